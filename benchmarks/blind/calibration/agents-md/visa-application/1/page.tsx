"use client";

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Card, Dialog, Heading, RadioGroup, Stack, Steps, Switch, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { application, interviewDays, stages, updates } from "../fixtures/data";

const recentCount = 2;

// The mock's values are mapped to the nearest tokens (AGENTS.md). Its pink and purple are the theme's accent here.
const dot = cva({
  base: { flex: "none", boxSize: "3", mt: "1", borderWidth: "thick", borderStyle: "solid", borderRadius: "full" },
  variants: { newest: { true: { bg: "accent.default", borderColor: "accent.default" }, false: { bg: "bg.subtle", borderColor: "border.default" } } },
});
const line = css({ flex: "1", mb: "-1", borderLeftWidth: "thick", borderLeftStyle: "solid", borderColor: "border.default" });

function History() {
  const [showAll, setShowAll] = useState(false);
  const shown = showAll ? updates : updates.slice(0, recentCount);

  return (
    <Card as="section">
      <Heading size="lg" mb="4">History</Heading>
      <Stack as="ol" gap="0">
        {shown.map(({ event, place, time }, index) => (
          <Stack as="li" key={time} direction="row" gap="3">
            <Stack align="center" gap="0" aria-hidden>
              <span className={dot({ newest: index === 0 })} />
              {index < shown.length - 1 && <span className={line} />}
            </Stack>
            <Stack gap="0" mb="4">
              <Text>{event}</Text>
              <Text size="sm" tone="muted">{place} · {time}</Text>
            </Stack>
          </Stack>
        ))}
      </Stack>
      <Button variant="ghost" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>{showAll ? "Show fewer updates" : "Show all updates"}</Button>
    </Card>
  );
}

function Interpreter() {
  const [needed, setNeeded] = useState(false);
  const [language, setLanguage] = useState("");
  const [outcome, setOutcome] = useState<"missing" | "requested">();

  function request(event: FormEvent) {
    event.preventDefault();
    setOutcome(language.trim() ? "requested" : "missing");
  }

  return (
    <Card>
      <Switch
        label="I need an interpreter"
        checked={needed}
        onCheckedChange={(on) => {
          setNeeded(on);
          setOutcome(undefined);
        }}
      />
      {needed && (
        <form onSubmit={request}>
          <Stack mt="4">
            <TextField
              label="Which language?"
              value={language}
              error={outcome === "missing" ? "Tell us which language you speak" : undefined}
              onValueChange={(text) => {
                setLanguage(text);
                setOutcome(undefined);
              }}
            />
            <Button type="submit" alignSelf={{ sm: "flex-start" }}>Request interpreter</Button>
            {outcome === "requested" && <Alert tone="success" title="Interpreter requested" />}
          </Stack>
        </form>
      )}
    </Card>
  );
}

export default function Page() {
  const [booked, setBooked] = useState(interviewDays[0]);
  const [choice, setChoice] = useState(booked);
  const [rescheduling, setRescheduling] = useState(false);

  function reschedule() {
    setChoice(booked);
    setRescheduling(true);
  }

  function book() {
    setBooked(choice);
    setRescheduling(false);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack maxWidth="xl" mx="auto">
        <header>
          <Heading level={1}>Your visa application</Heading>
          <Text size="sm" tone="muted" mt="1">{application.number} · {application.kind}</Text>
        </header>
        <Card as="section">
          <Stack>
            <Badge tone="accent" alignSelf="flex-start">{application.stage}</Badge>
            <Heading size="xl" aria-live="polite">Interview on {booked}</Heading>
            <Steps steps={stages} current={stages.indexOf(application.stage) + 1} />
            <Button variant="secondary" alignSelf={{ sm: "flex-start" }} onClick={reschedule}>Reschedule</Button>
          </Stack>
        </Card>
        <History />
        <Interpreter />
      </Stack>
      <Dialog
        open={rescheduling}
        onOpenChange={setRescheduling}
        title="Reschedule your interview"
        actions={
          <>
            <Button variant="secondary" onClick={() => setRescheduling(false)}>Cancel</Button>
            <Button onClick={book}>Book this day</Button>
          </>
        }
      >
        <RadioGroup label="Interview day" options={interviewDays.map((day) => ({ value: day, label: day }))} value={choice} onValueChange={setChoice} />
      </Dialog>
    </main>
  );
}
