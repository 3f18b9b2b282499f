import { useState, type FormEvent } from "react";
import { Dialog, Select, Stack, TextField } from "@vektos/ds";

export interface Timer {
  zone: string;
  time: string;
  minutes: number;
}

interface TimerDialogProps {
  open: boolean;
  zones: string[];
  onClose: () => void;
  onSave: (timer: Timer) => void;
}

/** Reads "6:30", "06.30" or "0630" as "06:30". */
function parseTime(text: string) {
  const match = /^([01]?\d|2[0-3])[:.]?([0-5]\d)$/.exec(text.trim());
  return match ? `${match[1].padStart(2, "0")}:${match[2]}` : null;
}

export function TimerDialog({ open, zones, onClose, onSave }: TimerDialogProps) {
  const [zone, setZone] = useState(zones[0]);
  const [start, setStart] = useState("");
  const [length, setLength] = useState("");
  const [tried, setTried] = useState(false);

  const time = parseTime(start);
  const minutes = Number(length);
  const minutesValid = minutes >= 1 && minutes <= 60;

  function close() {
    setZone(zones[0]);
    setStart("");
    setLength("");
    setTried(false);
    onClose();
  }

  function save(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!time || !minutesValid) return;
    onSave({ zone, time, minutes });
    close();
  }

  return (
    <Dialog
      open={open}
      onOpenChange={(next) => {
        if (!next) close();
      }}
      title="New timer"
      actions={<button className="gh-button" type="submit" form="timer-form">Save timer</button>}
    >
      <form id="timer-form" noValidate onSubmit={save}>
        <Stack>
          <Select label="Zone" options={zones.map((name) => ({ value: name, label: name }))} value={zone} onValueChange={setZone} />
          <TextField label="Start time" placeholder="HH:MM" value={start} onValueChange={setStart} error={tried && !time ? "Enter a time like 06:30" : undefined} />
          <TextField label="Minutes" type="number" min={1} max={60} value={length} onValueChange={setLength} error={tried && !minutesValid ? "Enter 1 to 60 minutes" : undefined} />
        </Stack>
      </form>
    </Dialog>
  );
}
