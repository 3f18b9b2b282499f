import { useState } from "react";
import { Pager, Select, Switch, Toast } from "@acme/ui";

const years = Array.from({ length: 60 }, (_, index) => `Year ${index + 1}`);

export default function Page() {
  const [year, setYear] = useState("");
  const [page, setPage] = useState(1);
  const [speed, setSpeed] = useState("");
  return (
    <main style={{ display: "grid", gap: 16 }}>
      <Switch label="Alerts" />
      <label>Year of birth <input /></label>
      <Select label="Year" options={years} onPick={setYear} />
      <button aria-haspopup="dialog">Speed up</button>
      <fieldset>
        <legend>Speed</legend>
        <button aria-pressed={speed === "fast"} onClick={() => setSpeed("fast")}>Instant</button>
      </fieldset>
      <p>Chose {year}, {speed}.</p>
      <Pager onPage={setPage} />
      <button>7</button>
      {page === 5 && <Toast>On the fifth</Toast>}
    </main>
  );
}
