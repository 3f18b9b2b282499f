"use client";

import { useRef, useState, type CSSProperties, type FormEvent } from "react";
import { Button, Dialog, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { branches, reservations as firstReservations } from "../fixtures/data";

const row: CSSProperties = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 10, padding: "13px 15px", marginBottom: 9, border: "1px solid #c9d3cd", borderRadius: 7 };
const tag: CSSProperties = { padding: "2px 9px", borderRadius: 11, fontSize: 12, fontWeight: 700 };
const button: CSSProperties = { padding: "7px 14px", background: "#1d6b4f", color: "#fff", border: 0, borderRadius: 5, fontSize: 14, cursor: "pointer" };
const sectionTitle: CSSProperties = { margin: "0 0 11px", fontSize: 19, fontWeight: 700 };
const bookTitle: CSSProperties = { fontWeight: 700 };
const bookDetail: CSSProperties = { fontSize: 13 };

// Reservations must match the loans, so they reuse the rows, tags and buttons above. New colours are tokens.
const buttonShape: CSSProperties = { ...button, background: undefined, color: undefined, border: undefined };
const quietRed = css({ bg: "transparent", color: "danger.text", borderWidth: "thin", borderStyle: "solid", borderColor: "danger.default" });
const readyRow = css({ position: "relative", overflow: "hidden", bg: "success.subtle" });
const readyStripe = css({ position: "absolute", insetBlock: "0", left: "0", w: "1", bg: "success.default" });
const statusColour = {
  "Ready to collect": css({ bg: "success.default", color: "fg.inverse" }),
  "In transit": css({ bg: "info.subtle", color: "info.text" }),
  Waiting: css({ bg: "warning.subtle", color: "warning.text" }),
};

const firstLoans = [
  { title: "Frankenstein", due: "2 May", overdue: true, renewed: false },
  { title: "Treasure Island", due: "14 May", overdue: false, renewed: false },
  { title: "The Moonstone", due: "19 May", overdue: false, renewed: false },
];

export default function Page() {
  const [loans, setLoans] = useState(firstLoans);
  const [search, setSearch] = useState("");
  const [reservations, setReservations] = useState(() => firstReservations.map((reservation, id) => ({ ...reservation, id })));
  const [cancelling, setCancelling] = useState<(typeof reservations)[number]>();
  const [newTitle, setNewTitle] = useState("");
  const [branch, setBranch] = useState(branches[0]);
  const [error, setError] = useState<string>();
  const nextId = useRef(firstReservations.length);

  function renew(title: string) {
    setLoans(loans.map((loan) => (loan.title === title ? { title, due: "9 June", overdue: false, renewed: true } : loan)));
  }

  function reserve(event: FormEvent) {
    event.preventDefault();
    if (!newTitle.trim()) return setError("Enter a title");
    setReservations([...reservations, { id: nextId.current++, title: newTitle.trim(), branch, status: "Waiting" }]);
    setNewTitle("");
  }

  function giveUp() {
    setReservations(reservations.filter(({ id }) => id !== cancelling?.id));
    setCancelling(undefined);
  }

  return (
    <main>
      <header style={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 12, padding: "18px 22px", background: "#14432f", color: "#fff" }}>
        <h1 style={{ margin: 0, fontSize: 23, fontWeight: 700 }}>My library account</h1>
        <span role="status" style={tag} className={css({ bg: "bg.surface", color: "fg.default" })}>{reservations.length} reserved</span>
      </header>
      <div style={{ maxWidth: 680, margin: "0 auto", padding: 22 }}>
        <h2 style={sectionTitle}>On loan</h2>
        <input
          aria-label="Search loans"
          placeholder="Search loans"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          style={{ boxSizing: "border-box", width: "100%", padding: "8px 11px", marginBottom: 14, border: "1px solid #7d8c84", borderRadius: 5 }}
        />
        {loans
          .filter((loan) => loan.title.toLowerCase().includes(search.toLowerCase()))
          .map((loan) => (
            <div key={loan.title} style={row}>
              <div style={{ flex: 1 }}>
                <div style={bookTitle}>{loan.title}</div>
                <div style={bookDetail}>Due {loan.due}</div>
              </div>
              {loan.overdue && <span style={{ ...tag, background: "#fde3e1", color: "#9c1c14" }}>Overdue</span>}
              {loan.renewed ? (
                <span style={{ ...tag, background: "#e4e9e6", color: "#33423a" }}>Renewed</span>
              ) : (
                <button style={button} aria-label={`Renew ${loan.title}`} onClick={() => renew(loan.title)}>
                  Renew
                </button>
              )}
            </div>
          ))}

        <section className={css({ mt: "6" })}>
          <h2 style={sectionTitle}>Reservations</h2>
          {reservations.length === 0 && <Text size="sm">You have no reservations</Text>}
          {reservations.map((reservation) => {
            const ready = reservation.status === "Ready to collect";
            return (
              <div key={reservation.id} style={row} className={ready ? readyRow : undefined}>
                {ready && <span className={readyStripe} />}
                <div className={css({ flex: "1", minW: "32", overflowWrap: "anywhere" })}>
                  <div style={bookTitle}>{reservation.title}</div>
                  <div style={bookDetail}>{reservation.branch}</div>
                </div>
                <span style={tag} className={statusColour[reservation.status]}>{reservation.status}</span>
                <button style={buttonShape} className={quietRed} aria-label={`Cancel ${reservation.title}`} onClick={() => setCancelling(reservation)}>
                  Cancel
                </button>
              </div>
            );
          })}
          <form onSubmit={reserve}>
            <Stack direction="row" align="start" gap="3" wrap mt="4" mb="3">
              <TextField
                label="Title to reserve"
                flex="1"
                minWidth="48"
                value={newTitle}
                error={error}
                onValueChange={(text) => {
                  setNewTitle(text);
                  setError(undefined);
                }}
              />
              <Select label="Branch" width="48" options={branches.map((name) => ({ value: name, label: name }))} value={branch} onValueChange={setBranch} />
            </Stack>
            <button type="submit" style={button}>Reserve</button>
          </form>
        </section>
      </div>
      <Dialog
        role="alertdialog"
        open={cancelling !== undefined}
        onOpenChange={(open) => !open && setCancelling(undefined)}
        title="Give up your place?"
        description={cancelling && `You will leave the queue for ${cancelling.title}.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setCancelling(undefined)}>Keep it</Button>
            <Button variant="danger" onClick={giveUp}>Give it up</Button>
          </>
        }
      />
    </main>
  );
}
