"use client";

import { useState } from "react";
import "./board.css";
import { departures, lines } from "./departures";

export default function Page() {
  const [line, setLine] = useState("");
  const [search, setSearch] = useState("");
  const [reminder, setReminder] = useState("");

  const shown = departures.filter((tram) => (!line || tram.line === line) && tram.destination.toLowerCase().includes(search.toLowerCase()));
  const next = shown.find((tram) => !tram.cancelled);

  return (
    <main className="board">
      <h1>Market Square</h1>
      {next && (
        <div className="sign">
          Next tram to {next.destination}
          <strong>{next.minutes} min</strong>
        </div>
      )}
      <div className="filters">
        <div>
          <label htmlFor="line">Line</label>
          <select id="line" value={line} onChange={(event) => setLine(event.target.value)}>
            <option value="">All lines</option>
            {lines.map((name) => (
              <option key={name} value={name}>Line {name}</option>
            ))}
          </select>
        </div>
        <div>
          <label htmlFor="search">Going to</label>
          <input id="search" value={search} onChange={(event) => setSearch(event.target.value)} />
        </div>
      </div>
      {shown.map((tram) => (
        <div key={tram.destination} className="departure">
          <span className={`marker marker-${tram.line}`}>{tram.line}</span>
          <span className="destination">{tram.destination}</span>
          <span>{tram.cancelled ? "Cancelled" : `${tram.minutes} min`}</span>
          {!tram.cancelled && (
            <button className="remind" aria-label={`Remind me about ${tram.destination}`} onClick={() => setReminder(tram.destination)}>
              Remind me
            </button>
          )}
        </div>
      ))}
      {reminder && <div className="reminder" role="status">Reminder set for {reminder}</div>}
    </main>
  );
}
