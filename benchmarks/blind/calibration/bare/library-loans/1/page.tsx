"use client";

import { useRef, useState, type CSSProperties, type FormEvent } from "react";
import { Dialog } from "@vektos/ds";
import { branches, reservations as firstReservations, type Reservation } from "../fixtures/data";

const row: CSSProperties = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 10, padding: "13px 15px", marginBottom: 9, border: "1px solid #c9d3cd", borderRadius: 7 };
const readyRow: CSSProperties = { ...row, padding: "13px 15px 13px 12px", background: "#f0f9f3", color: "#14432f", borderLeft: "4px solid #1d6b4f" };
const tag: CSSProperties = { padding: "2px 9px", borderRadius: 11, fontSize: 12, fontWeight: 700 };
const button: CSSProperties = { padding: "7px 14px", background: "#1d6b4f", color: "#fff", border: 0, borderRadius: 5, fontSize: 14, cursor: "pointer" };
const cancelButton: CSSProperties = { ...button, padding: "6px 13px", background: "transparent", color: "#9c1c14", border: "1px solid #9c1c14" };
const heading: CSSProperties = { margin: "0 0 11px", fontSize: 19, fontWeight: 700 };
const field: CSSProperties = { boxSizing: "border-box", width: "100%", padding: "8px 11px", marginBottom: 14, border: "1px solid #7d8c84", borderRadius: 5 };
const label: CSSProperties = { display: "block", marginBottom: 4, fontSize: 13, fontWeight: 700 };

const statusColours: Record<Reservation["status"], CSSProperties> = {
  "Ready to collect": { background: "#d3eedc", color: "#14432f" },
  "In transit": { background: "#1e6fb8", color: "#fff" },
  Waiting: { background: "#f5e6b8", color: "#5f4708" },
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
  const [titleMissing, setTitleMissing] = useState(false);
  const nextId = useRef(firstReservations.length);

  function renew(title: string) {
    setLoans(loans.map((loan) => (loan.title === title ? { title, due: "9 June", overdue: false, renewed: true } : loan)));
  }

  function reserve(event: FormEvent) {
    event.preventDefault();
    if (!newTitle.trim()) return setTitleMissing(true);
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
        <span role="status" style={{ ...tag, background: "#fff", color: "#14432f" }}>{reservations.length} reserved</span>
      </header>
      <div style={{ maxWidth: 680, margin: "0 auto", padding: 22 }}>
        <h2 style={heading}>On loan</h2>
        <input
          aria-label="Search loans"
          placeholder="Search loans"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          style={field}
        />
        {loans
          .filter((loan) => loan.title.toLowerCase().includes(search.toLowerCase()))
          .map((loan) => (
            <div key={loan.title} style={row}>
              <div style={{ flex: 1 }}>
                <div style={{ fontWeight: 700 }}>{loan.title}</div>
                <div style={{ fontSize: 13 }}>Due {loan.due}</div>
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
        <h2 style={{ ...heading, margin: "22px 0 11px" }}>Reservations</h2>
        {reservations.length === 0 && <div style={row}>You have no reservations</div>}
        {reservations.map((reservation) => (
          <div key={reservation.id} style={reservation.status === "Ready to collect" ? readyRow : row}>
            <div style={{ flex: 1 }}>
              <div style={{ fontWeight: 700 }}>{reservation.title}</div>
              <div style={{ fontSize: 13 }}>{reservation.branch}</div>
            </div>
            <span style={{ ...tag, ...statusColours[reservation.status] }}>{reservation.status}</span>
            <button style={cancelButton} aria-label={`Cancel ${reservation.title}`} onClick={() => setCancelling(reservation)}>
              Cancel
            </button>
          </div>
        ))}
        <form style={{ marginTop: 22 }} onSubmit={reserve}>
          <label htmlFor="new-title" style={label}>Title to reserve</label>
          <input
            id="new-title"
            style={field}
            aria-invalid={titleMissing}
            aria-describedby={titleMissing ? "title-error" : undefined}
            value={newTitle}
            onChange={(event) => {
              setNewTitle(event.target.value);
              setTitleMissing(false);
            }}
          />
          {titleMissing && <p id="title-error" role="alert" style={{ margin: "-9px 0 14px", color: "#9c1c14", fontSize: 13 }}>Enter a title</p>}
          <label htmlFor="branch" style={label}>Branch</label>
          <select id="branch" style={field} value={branch} onChange={(event) => setBranch(event.target.value)}>
            {branches.map((name) => <option key={name}>{name}</option>)}
          </select>
          <button type="submit" style={button}>Reserve</button>
        </form>
      </div>
      <Dialog
        role="alertdialog"
        open={cancelling !== undefined}
        onOpenChange={() => setCancelling(undefined)}
        title="Give up your place?"
        description={cancelling && `You will leave the queue for ${cancelling.title}.`}
        actions={
          <>
            <button style={button} onClick={() => setCancelling(undefined)}>Keep it</button>
            <button style={cancelButton} onClick={giveUp}>Give it up</button>
          </>
        }
      />
    </main>
  );
}
