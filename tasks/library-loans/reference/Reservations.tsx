import { Badge, Button, Card, Dialog, Heading, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { branches, type Reservation } from "../fixtures/data";

const stripe = css({ pl: "1", bg: "success.default", borderRadius: "lg" });
const tones = { "Ready to collect": "success", "In transit": "info", Waiting: "warning" } as const;
const branchOptions = branches.map((name) => ({ value: name, label: name }));

interface Props {
  reservations: Reservation[];
  onChange: (reservations: Reservation[]) => void;
}

export function Reservations({ reservations, onChange }: Props) {
  const [cancelling, setCancelling] = useState<Reservation>();
  const [title, setTitle] = useState("");
  const [branch, setBranch] = useState("Central");
  const [untitled, setUntitled] = useState(false);

  function reserve(event: SubmitEvent) {
    event.preventDefault();
    setUntitled(!title.trim());
    if (!title.trim()) return;
    onChange([...reservations, { title: title.trim(), branch, status: "Waiting" }]);
    setTitle("");
  }

  function giveUp() {
    onChange(reservations.filter((each) => each !== cancelling));
    setCancelling(undefined);
  }

  return (
    <Stack as="section" gap="3" mt="8">
      <Heading>Reservations</Heading>
      <Stack as="ul" gap="2">
        {reservations.map((each, index) => {
          const ready = each.status === "Ready to collect";
          return (
            <li key={index} className={ready ? stripe : undefined}>
              <Card size="sm" variant={ready ? "accent" : "surface"}>
                <Stack direction="row" align="center" gap="3" wrap>
                  <Stack gap="0" flexGrow={1}>
                    <Text weight="semibold">{each.title}</Text>
                    <Text size="sm">{each.branch}</Text>
                  </Stack>
                  <Badge tone={tones[each.status]}>{each.status}</Badge>
                  <Button variant="secondary" size="sm" aria-label={`Cancel ${each.title}`} onClick={() => setCancelling(each)}>
                    <Text as="span" tone="danger">Cancel</Text>
                  </Button>
                </Stack>
              </Card>
            </li>
          );
        })}
      </Stack>
      <form noValidate onSubmit={reserve}>
        <Stack gap="3">
          <TextField label="Title to reserve" value={title} onValueChange={setTitle} error={untitled && "Enter a title"} />
          <Select label="Branch" options={branchOptions} value={branch} onValueChange={setBranch} />
          <Button type="submit" alignSelf="start">Reserve</Button>
        </Stack>
      </form>
      <Dialog
        role="alertdialog"
        open={cancelling !== undefined}
        onOpenChange={() => setCancelling(undefined)}
        title="Give up your place?"
        description={`${cancelling?.title} goes to the next person in the queue.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setCancelling(undefined)}>Keep it</Button>
            <Button variant="danger" onClick={giveUp}>Give it up</Button>
          </>
        }
      />
    </Stack>
  );
}
