import { useRef, useState, type FormEvent } from "react";
import { Button, Dialog, EmptyState, Heading, Select, Stack, Table, TextField } from "@vektos/ds";

interface Timer {
  id: number;
  zone: string;
  time: string;
  minutes: number;
}

export function Timers({ zones }: { zones: string[] }) {
  const blank = { zone: zones[0], time: "", minutes: "" };
  const [timers, setTimers] = useState<Timer[]>([{ id: 0, zone: "Seedlings", time: "06:30", minutes: 10 }]);
  const [open, setOpen] = useState(false);
  const [draft, setDraft] = useState(blank);
  const [tried, setTried] = useState(false);
  const nextId = useRef(1);

  const clock = /^([01]?\d|2[0-3])[:.]?([0-5]\d)$/.exec(draft.time.trim());
  const minutes = Number(draft.minutes);
  const minutesValid = minutes >= 1 && minutes <= 60;

  function startAdding() {
    setDraft(blank);
    setTried(false);
    setOpen(true);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!clock || !minutesValid) return;
    setTimers([...timers, { id: nextId.current++, zone: draft.zone, time: `${clock[1].padStart(2, "0")}:${clock[2]}`, minutes }]);
    setOpen(false);
  }

  return (
    <Stack as="section" gap="3" mt="8">
      <Stack direction="row" align="center" justify="between">
        <Heading size="lg">Timers</Heading>
        <Button onClick={startAdding}>Add timer</Button>
      </Stack>
      {timers.length === 0 ? (
        <EmptyState headingLevel={3} title="Nothing scheduled" />
      ) : (
        <Table
          caption="Watering timers"
          rows={timers}
          rowKey={(timer) => timer.id}
          columns={[
            { header: "Zone", cell: (timer) => timer.zone },
            { header: "Time", cell: (timer) => timer.time },
            { header: "Length", cell: (timer) => `${timer.minutes} min` },
            {
              header: "Action",
              align: "end",
              cell: (timer) => (
                <Button variant="danger" size="sm" aria-label={`Remove ${timer.zone} timer`} onClick={() => setTimers(timers.filter(({ id }) => id !== timer.id))}>
                  Remove
                </Button>
              ),
            },
          ]}
        />
      )}
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="New timer"
        actions={
          <>
            <Button variant="secondary" onClick={() => setOpen(false)}>Cancel</Button>
            <Button type="submit" form="timer-form">Save timer</Button>
          </>
        }
      >
        <form id="timer-form" noValidate onSubmit={save}>
          <Stack>
            <Select label="Zone" options={zones.map((zone) => ({ value: zone, label: zone }))} value={draft.zone} onValueChange={(zone) => setDraft({ ...draft, zone })} />
            <TextField
              label="Start time"
              placeholder="HH:MM"
              value={draft.time}
              onValueChange={(time) => setDraft({ ...draft, time })}
              error={tried && !clock ? "Enter a 24-hour time, like 18:45" : undefined}
            />
            <TextField
              label="Minutes"
              type="number"
              min={1}
              max={60}
              value={draft.minutes}
              onValueChange={(value) => setDraft({ ...draft, minutes: value })}
              error={tried && !minutesValid ? "Enter 1 to 60 minutes" : undefined}
            />
          </Stack>
        </form>
      </Dialog>
    </Stack>
  );
}
