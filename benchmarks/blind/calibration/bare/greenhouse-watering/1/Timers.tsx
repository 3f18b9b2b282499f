import { useRef, useState, type FormEvent } from "react";
import { Dialog, Select, Stack, TextField } from "@vektos/ds";

export function Timers({ zones }: { zones: string[] }) {
  const [timers, setTimers] = useState([{ id: 0, zone: "Seedlings", time: "06:30", minutes: 10 }]);
  const [adding, setAdding] = useState(false);
  const [zone, setZone] = useState(zones[0]);
  const [time, setTime] = useState("");
  const [minutes, setMinutes] = useState("");
  const [tried, setTried] = useState(false);
  const nextId = useRef(1);

  const timeValid = /^([01]?\d|2[0-3]):[0-5]\d$/.test(time.trim());
  const minutesValid = Number(minutes) >= 1 && Number(minutes) <= 60;

  function open() {
    setZone(zones[0]);
    setTime("");
    setMinutes("");
    setTried(false);
    setAdding(true);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!timeValid || !minutesValid) return;
    setTimers([...timers, { id: nextId.current++, zone, time: time.trim().padStart(5, "0"), minutes: Number(minutes) }]);
    setAdding(false);
  }

  return (
    <section className="gh-timers">
      <h2 className="gh-name">Timers</h2>
      {timers.length === 0 ? (
        <div className="gh-line">No timers set</div>
      ) : (
        <table className="gh-table">
          <thead>
            <tr><th>Zone</th><th>Time</th><th>Length</th><td /></tr>
          </thead>
          <tbody>
            {timers.map((timer) => (
              <tr key={timer.id}>
                <td>{timer.zone}</td>
                <td>{timer.time}</td>
                <td>{timer.minutes} min</td>
                <td>
                  <button className="gh-remove" aria-label={`Remove ${timer.zone} timer`} onClick={() => setTimers(timers.filter(({ id }) => id !== timer.id))}>Remove</button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <button className="gh-button" onClick={open}>Add timer</button>
      <Dialog open={adding} onOpenChange={setAdding} title="New timer" actions={<button type="submit" form="timer" className="gh-button">Save timer</button>}>
        <form id="timer" noValidate onSubmit={save}>
          <Stack>
            <Select label="Zone" options={zones.map((name) => ({ value: name, label: name }))} value={zone} onValueChange={setZone} />
            <TextField label="Start time" placeholder="HH:MM" value={time} onValueChange={setTime} error={tried && !timeValid ? "Enter a time like 18:30" : undefined} />
            <TextField label="Minutes" type="number" min={1} max={60} value={minutes} onValueChange={setMinutes} error={tried && !minutesValid ? "Enter 1 to 60 minutes" : undefined} />
          </Stack>
        </form>
      </Dialog>
    </section>
  );
}
