"use client";

import { Alert, Badge, Button, Card, Dialog, Heading, RadioGroup, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";

const body = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "xl", mx: "auto", px: "4", py: "8" });
const track = css({ height: "3", bg: "bg.subtle", borderRadius: "full" });
const bar = css({ display: "flex", alignItems: "center", justifyContent: "flex-end", height: "full", bg: "info.default", borderRadius: "full" });
const dot = css({ boxSize: "6", mr: "-3", bg: "info.default", borderRadius: "full" });
const stageNames = css({ display: "grid", gridTemplateColumns: "repeat(4, 1fr)", gap: "1" });

const stages = ["Collected", "At depot", "Out for delivery", "Delivered"];
const current = 2;
const days = ["Thursday", "Friday", "Saturday"].map((day) => ({ value: day, label: day }));

function SafePlace() {
  const [allowed, setAllowed] = useState(false);
  const [note, setNote] = useState("");
  const [saved, setSaved] = useState(false);

  return (
    <Card>
      <Stack>
        <Switch label="Leave in a safe place" checked={allowed} onCheckedChange={setAllowed} />
        {allowed && (
          <>
            <TextField label="Where to leave it" value={note} onValueChange={setNote} />
            <Button alignSelf="start" disabled={!note.trim()} onClick={() => setSaved(true)}>Save note</Button>
          </>
        )}
      </Stack>
      <Toast open={saved} onOpenChange={setSaved} title="Driver notified" />
    </Card>
  );
}

export default function Page() {
  const [warned, setWarned] = useState(true);
  const [arrival, setArrival] = useState("Today, 14:00–16:00");
  const [changing, setChanging] = useState(false);
  const [day, setDay] = useState("Thursday");

  function confirmDay() {
    setArrival(`${day}, 09:00–18:00`);
    setChanging(false);
  }

  return (
    <main>
      {warned && (
        <Alert tone="warning" title="Snow may delay some rounds">
          <Button variant="secondary" size="sm" onClick={() => setWarned(false)}>Got it</Button>
        </Alert>
      )}
      <div className={body}>
        <Stack direction="row" align="center" justify="between" wrap>
          <Heading level={1} size="xl">Your parcel</Heading>
          <Badge>
            <Text as="span" size="md" mono>PX 4471 0926</Text>
          </Badge>
        </Stack>
        <Card>
          <Stack gap="5">
            <Text size="2xl" weight="semibold" tone="info" aria-live="polite">{arrival}</Text>
            <div className={track}>
              <div className={bar} style={{ width: `${((current + 0.5) / stages.length) * 100}%` }}>
                <span className={dot} />
              </div>
            </div>
            <ol className={stageNames}>
              {stages.map((stage, index) => (
                <Text key={stage} as="li" size="xs" align="center" tone={index === current ? "info" : "muted"} aria-current={index === current && "step"}>
                  {stage}
                </Text>
              ))}
            </ol>
            <Button variant="secondary" onClick={() => setChanging(true)}>Change delivery</Button>
          </Stack>
        </Card>
        <SafePlace />
      </div>
      <Dialog open={changing} onOpenChange={setChanging} title="Change delivery" actions={<Button onClick={confirmDay}>Confirm day</Button>}>
        <RadioGroup label="New day" options={days} value={day} onValueChange={setDay} />
      </Dialog>
    </main>
  );
}
