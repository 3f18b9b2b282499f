import { Button, Dialog, Heading, Select, Stack, Table, TextField } from "@vektos/ds";
import { useState } from "react";

const first = { zone: "Seedlings", start: "06:30", minutes: "10" };

export function Timers({ zones }: { zones: string[] }) {
  const [timers, setTimers] = useState([first]);
  const [draft, setDraft] = useState(first);
  const [adding, setAdding] = useState(false);
  const [checked, setChecked] = useState(false);

  const startError = !/^([01]\d|2[0-3]):[0-5]\d$/.test(draft.start) && "Enter a time such as 06:30";
  const minutesError = !(Number(draft.minutes) >= 1 && Number(draft.minutes) <= 60) && "Enter 1 to 60 minutes";

  function save() {
    setChecked(true);
    if (startError || minutesError) return;
    setTimers([...timers, { ...draft }]);
    setAdding(false);
  }

  return (
    <Stack as="section" gap="3" mt="8">
      <Heading>Timers</Heading>
      <Table
        caption="Timers"
        rows={timers}
        columns={[
          { header: "Zone", cell: (timer) => timer.zone },
          { header: "Time", cell: (timer) => timer.start },
          { header: "Length", cell: (timer) => `${timer.minutes} min` },
          {
            header: "Action",
            align: "end",
            cell: (timer) => (
              <Button variant="danger" size="sm" aria-label={`Remove ${timer.zone} timer`} onClick={() => setTimers(timers.filter((each) => each !== timer))}>
                Remove
              </Button>
            ),
          },
        ]}
      />
      <Button alignSelf="start" onClick={() => setAdding(true)}>Add timer</Button>
      <Dialog open={adding} onOpenChange={setAdding} title="New timer" actions={<Button onClick={save}>Save timer</Button>}>
        <Select label="Zone" options={zones.map((zone) => ({ value: zone, label: zone }))} value={draft.zone} onValueChange={(zone) => setDraft({ ...draft, zone })} />
        <TextField label="Start time" value={draft.start} onValueChange={(start) => setDraft({ ...draft, start })} error={checked && startError} />
        <TextField label="Minutes" inputMode="numeric" value={draft.minutes} onValueChange={(minutes) => setDraft({ ...draft, minutes })} error={checked && minutesError} />
      </Dialog>
    </Stack>
  );
}
