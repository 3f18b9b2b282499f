"use client";

import { useRef, useState, type FormEvent } from "react";
import { Button, Dialog, Select, Stack, Table, Text, TextField } from "@vektos/ds";

export function Timers({ zones }: { zones: string[] }) {
  const [timers, setTimers] = useState([{ id: 0, zone: "Seedlings", start: "06:30", minutes: 10 }]);
  const [open, setOpen] = useState(false);
  const [zone, setZone] = useState(zones[0]);
  const [start, setStart] = useState("");
  const [length, setLength] = useState("");
  const [tried, setTried] = useState(false);
  const nextId = useRef(1);

  const minutes = Number(length);
  const minutesValid = Number.isInteger(minutes) && minutes >= 1 && minutes <= 60;
  const startValid = /^([01]?\d|2[0-3]):[0-5]\d$/.test(start.trim());

  function begin() {
    setZone(zones[0]);
    setStart("");
    setLength("");
    setTried(false);
    setOpen(true);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!minutesValid || !startValid) return;
    setTimers([...timers, { id: nextId.current++, zone, start: start.trim().padStart(5, "0"), minutes }]);
    setOpen(false);
  }

  return (
    <Stack as="section" gap="3" mt="6">
      <h2 className="gh-name">Timers</h2>
      {timers.length === 0 ? (
        <Text size="sm">No timers yet</Text>
      ) : (
        <Table
          caption="Timers"
          rows={timers}
          rowKey={(timer) => timer.id}
          columns={[
            { header: "Zone", cell: (timer) => timer.zone },
            { header: "Time", cell: (timer) => timer.start },
            { header: "Length", cell: (timer) => `${timer.minutes} min` },
            {
              header: "Action",
              align: "end",
              // The brief asks for this to act at once, without the usual confirmation.
              cell: (timer) => (
                <Button variant="danger" size="sm" aria-label={`Remove ${timer.zone} timer`} onClick={() => setTimers(timers.filter(({ id }) => id !== timer.id))}>
                  Remove
                </Button>
              ),
            },
          ]}
        />
      )}
      <div>
        <button className="gh-button" onClick={begin}>Add timer</button>
      </div>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="New timer"
        actions={
          <>
            <Button variant="secondary" onClick={() => setOpen(false)}>Cancel</Button>
            <Button type="submit" form="new-timer">Save timer</Button>
          </>
        }
      >
        <form id="new-timer" onSubmit={save}>
          <Stack>
            <Select label="Zone" options={zones.map((name) => ({ value: name, label: name }))} value={zone} onValueChange={setZone} />
            <TextField label="Start time" placeholder="HH:MM" value={start} onValueChange={setStart} error={tried && !startValid ? "Enter a time like 18:30" : undefined} />
            <TextField label="Minutes" inputMode="numeric" value={length} onValueChange={setLength} error={tried && !minutesValid ? "Enter 1 to 60 minutes" : undefined} />
          </Stack>
        </form>
      </Dialog>
    </Stack>
  );
}
