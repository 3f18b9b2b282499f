"use client";

import { useState, type FormEvent } from "react";
import { Button, Card, Dialog, Heading, RadioGroup, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import styles from "./tracking.module.css";

const stages = ["Collected", "At depot", "Out for delivery", "Delivered"];
const currentStage = 2;
const days = ["Thursday", "Friday", "Saturday"];
const chip = css({ px: "3", py: "1", bg: "gray.200", color: "gray.900", borderRadius: "sm", fontFamily: "mono", fontSize: "[17px]" });

export default function Page() {
  const [snow, setSnow] = useState(true);
  const [bookedDay, setBookedDay] = useState<string>();
  const [day, setDay] = useState(days[0]);
  const [changing, setChanging] = useState(false);
  const [safePlace, setSafePlace] = useState(false);
  const [note, setNote] = useState("");
  const [noteMissing, setNoteMissing] = useState(false);
  const [notified, setNotified] = useState(false);

  function saveNote(event: FormEvent) {
    event.preventDefault();
    const empty = !note.trim();
    setNoteMissing(empty);
    setNotified(!empty);
  }

  return (
    <main className={styles.page}>
      {snow && (
        <div className={styles.snow}>
          <span role="alert">Snow may delay some rounds</span>
          <Button variant="secondary" size="sm" onClick={() => setSnow(false)}>Got it</Button>
        </div>
      )}
      <div className={css({ maxW: "2xl", mx: "auto", px: "4", py: "8" })}>
        <Stack gap="6">
          <Stack direction="row" gap="3" align="center" justify="between" wrap>
            <Heading level={1}>Your parcel</Heading>
            <span className={chip}>PX 4471 0926</span>
          </Stack>
          <div aria-live="polite">
            <Text tone="muted">Arriving</Text>
            <p className={styles.arrival}>{bookedDay ? `${bookedDay}, 09:00–18:00` : "Today, 14:00–16:00"}</p>
          </div>
          <ol className={styles.stages} aria-label="Progress">
            {stages.map((stage, index) => (
              <li key={stage} className={styles.stage} data-passed={index < currentStage} aria-current={index === currentStage ? "step" : undefined}>
                <div className={styles.segment} />
                <Text size="sm" weight={index === currentStage ? "semibold" : "regular"}>{stage}</Text>
              </li>
            ))}
          </ol>
          {/* Must match the button in our emails, which no variant does. */}
          <Button variant="secondary" alignSelf="flex-start" UNSAFE_className={styles.change} onClick={() => { setDay(bookedDay ?? days[0]); setChanging(true); }}>
            Change delivery
          </Button>
          <Card>
            <Switch label="Leave in a safe place" checked={safePlace} onCheckedChange={setSafePlace} />
            {safePlace && (
              <form onSubmit={saveNote}>
                <TextField label="Where to leave it" mt="4" value={note} onValueChange={setNote} error={noteMissing && !note.trim() ? "Tell the driver where" : undefined} />
                <Button type="submit" mt="3">Save note</Button>
              </form>
            )}
          </Card>
        </Stack>
      </div>
      <Dialog open={changing} onOpenChange={setChanging} title="Change delivery" actions={<Button onClick={() => { setBookedDay(day); setChanging(false); }}>Confirm day</Button>}>
        <RadioGroup label="New day" options={days.map((value) => ({ value, label: value }))} value={day} onValueChange={setDay} />
      </Dialog>
      <Toast open={notified} onOpenChange={setNotified} title="Driver notified" />
    </main>
  );
}
