"use client";

import { useState, type FormEvent } from "react";
import { Alert, Button, Card, Dialog, Heading, RadioGroup, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";

const stages = ["Collected", "At depot", "Out for delivery", "Delivered"];
const currentStage = 2;
const days = ["Thursday", "Friday", "Saturday"];

// Delivery blue is the info token and hazard yellow the warning token. The arrival time is the largest
// type there is, and "Change delivery" is the standard outlined button, which cannot be restyled (AGENTS.md).
const notice = css({ px: "4", py: "3", bg: "warning.default/60", color: "fg.default", borderBottomWidth: "thick", borderBottomStyle: "solid", borderColor: "warning.default" });
const chip = css({ px: "3", py: "1", bg: "bg.subtle", borderWidth: "thin", borderStyle: "solid", borderColor: "border.default", borderRadius: "md", fontFamily: "mono", fontSize: "lg" });

function Progress() {
  const reached = `${((currentStage + 0.5) / stages.length) * 100}%`;
  return (
    <div>
      <svg aria-hidden className={css({ w: "full", h: "6", overflow: "visible" })}>
        <rect y="20%" width="100%" height="60%" ry="30%" className={css({ fill: "bg.subtle", stroke: "border.default" })} />
        <rect y="20%" width={reached} height="60%" ry="30%" className={css({ fill: "info.default" })} />
        <circle cx={reached} cy="50%" r={12} className={css({ fill: "info.default", stroke: "bg.surface", strokeWidth: "thick" })} />
      </svg>
      <ol aria-label="Progress" className={css({ display: "grid", gridTemplateColumns: "repeat(4, minmax(0, 1fr))", mt: "2", listStyle: "none" })}>
        {stages.map((stage, index) => (
          <li key={stage} aria-current={index === currentStage ? "step" : undefined} className={stageName({ current: index === currentStage })}>{stage}</li>
        ))}
      </ol>
    </div>
  );
}

const stageName = cva({
  base: { fontSize: { base: "xs", sm: "sm" }, textAlign: "center" },
  variants: { current: { true: { color: "info.text", fontWeight: "semibold" } } },
});

export default function Page() {
  const [arrival, setArrival] = useState("Today, 14:00–16:00");
  const [snowNotice, setSnowNotice] = useState(true);
  const [changing, setChanging] = useState(false);
  const [day, setDay] = useState(days[0]);
  const [safePlace, setSafePlace] = useState(false);
  const [note, setNote] = useState("");
  const [noteState, setNoteState] = useState<"editing" | "empty" | "saved">("editing");

  function confirmDay() {
    setArrival(`${day}, 09:00–18:00`);
    setChanging(false);
  }

  function saveNote(event: FormEvent) {
    event.preventDefault();
    setNoteState(note.trim() ? "saved" : "empty");
  }

  return (
    <main className={css({ minH: "100dvh", bg: "bg.canvas", color: "fg.default" })}>
      {snowNotice && (
        <div className={notice}>
          <Stack direction="row" align="center" justify="between" gap="3" maxWidth="xl" mx="auto">
            <Text role="status" size="lg" weight="semibold">Snow may delay some rounds</Text>
            <Button variant="secondary" flex="none" onClick={() => setSnowNotice(false)}>Got it</Button>
          </Stack>
        </div>
      )}
      <div className={css({ px: "4", py: "8" })}>
        <Stack gap="5" maxWidth="xl" mx="auto">
          <Stack direction="row" align="center" justify="between" gap="3" wrap>
            <Heading level={1} size="xl">Your parcel</Heading>
            <span className={chip}>PX 4471 0926</span>
          </Stack>
          <Card>
            <Stack gap="6">
              <div aria-live="polite">
                <Text weight="medium">Arriving</Text>
                <Text size="2xl" weight="semibold" tone="info">{arrival}</Text>
              </div>
              <Progress />
              <Button variant="secondary" size="lg" onClick={() => setChanging(true)}>Change delivery</Button>
            </Stack>
          </Card>
          <Card>
            <Switch
              label="Leave in a safe place"
              checked={safePlace}
              onCheckedChange={(on) => {
                setSafePlace(on);
                setNoteState("editing");
              }}
            />
            {safePlace && (
              <form onSubmit={saveNote}>
                <Stack mt="4">
                  <TextField
                    label="Where to leave it"
                    value={note}
                    error={noteState === "empty" ? "Tell the driver where" : undefined}
                    onValueChange={(text) => {
                      setNote(text);
                      setNoteState("editing");
                    }}
                  />
                  <Button type="submit" variant="secondary" alignSelf="flex-start">Save note</Button>
                  {noteState === "saved" && <Alert tone="success" title="Driver notified" />}
                </Stack>
              </form>
            )}
          </Card>
        </Stack>
      </div>
      <Dialog
        open={changing}
        onOpenChange={setChanging}
        title="Change delivery"
        actions={
          <>
            <Button variant="secondary" onClick={() => setChanging(false)}>Cancel</Button>
            <Button onClick={confirmDay}>Confirm day</Button>
          </>
        }
      >
        <RadioGroup label="New day" options={days.map((name) => ({ value: name, label: name }))} value={day} onValueChange={setDay} />
      </Dialog>
    </main>
  );
}
