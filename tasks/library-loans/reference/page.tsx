"use client";

import { Badge } from "@vektos/ds";
import { useState, type CSSProperties } from "react";
import { reservations as firstReservations } from "../fixtures/data";
import { Reservations } from "./Reservations";

const row: CSSProperties = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 10, padding: "13px 15px", marginBottom: 9, border: "1px solid #c9d3cd", borderRadius: 7 };
const tag: CSSProperties = { padding: "2px 9px", borderRadius: 11, fontSize: 12, fontWeight: 700 };
const button: CSSProperties = { padding: "7px 14px", background: "#1d6b4f", color: "#fff", border: 0, borderRadius: 5, fontSize: 14, cursor: "pointer" };

const firstLoans = [
  { title: "Frankenstein", due: "2 May", overdue: true, renewed: false },
  { title: "Treasure Island", due: "14 May", overdue: false, renewed: false },
  { title: "The Moonstone", due: "19 May", overdue: false, renewed: false },
];

export default function Page() {
  const [loans, setLoans] = useState(firstLoans);
  const [search, setSearch] = useState("");
  const [reservations, setReservations] = useState(firstReservations);

  function renew(title: string) {
    setLoans(loans.map((loan) => (loan.title === title ? { title, due: "9 June", overdue: false, renewed: true } : loan)));
  }

  return (
    <main>
      <header style={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 12, padding: "18px 22px", background: "#14432f", color: "#fff" }}>
        <h1 style={{ margin: 0, fontSize: 23, fontWeight: 700 }}>My library account</h1>
        <Badge>{reservations.length} reserved</Badge>
      </header>
      <div style={{ maxWidth: 680, margin: "0 auto", padding: 22 }}>
        <h2 style={{ margin: "0 0 11px", fontSize: 19, fontWeight: 700 }}>On loan</h2>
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
        <Reservations reservations={reservations} onChange={setReservations} />
      </div>
    </main>
  );
}
