"use client";

import { Alert, Badge, Button, Card, Dialog, Heading, RadioGroup, Stack, Steps, Switch, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import { application, interviewDays, stages, updates } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "4", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });
const update = css({ position: "relative", ml: "1", pl: "5", pb: "4", borderLeftWidth: "thick", borderColor: "border.default" });
const dot = cva({
  base: { position: "absolute", top: "1", left: "-2", width: "3", height: "3", borderRadius: "full", borderWidth: "thick" },
  variants: {
    newest: { true: { bg: "accent.default", borderColor: "accent.default" }, false: { bg: "bg.surface", borderColor: "border.strong" } },
  },
});

const dayOptions = interviewDays.map((day) => ({ value: day, label: day }));

function Interpreter() {
  const [wanted, setWanted] = useState(false);
  const [language, setLanguage] = useState("");
  const [outcome, setOutcome] = useState<"saved" | "empty">();
  return (
    <Stack>
      <Switch label="I need an interpreter" checked={wanted} onCheckedChange={setWanted} />
      {wanted && (
        <>
          <TextField
            label="Which language?"
            value={language}
            onValueChange={(value) => {
              setLanguage(value);
              setOutcome(undefined);
            }}
            error={outcome === "empty" && "Tell us which language you speak"}
          />
          <Button alignSelf="flex-start" onClick={() => setOutcome(language.trim() ? "saved" : "empty")}>Request interpreter</Button>
          {outcome === "saved" && <Alert tone="success" title="Interpreter requested" />}
        </>
      )}
    </Stack>
  );
}

export default function Page() {
  const [day, setDay] = useState(interviewDays[0]);
  const [picked, setPicked] = useState(day);
  const [changing, setChanging] = useState(false);
  const [showsAll, setShowsAll] = useState(false);

  function confirmDay() {
    setDay(picked);
    setChanging(false);
  }

  return (
    <main className={page}>
      <Stack gap="1">
        <Heading level={1}>Your visa application</Heading>
        <Text size="sm" tone="muted">{application.number} · {application.kind}</Text>
      </Stack>
      <Card as="section">
        <Stack>
          <Badge tone="info">{application.stage}</Badge>
          <Heading size="xl">Interview on {day}</Heading>
          <Steps steps={stages} current={stages.indexOf(application.stage) + 1} />
          <Button variant="secondary" alignSelf="flex-start" onClick={() => setChanging(true)}>Reschedule</Button>
        </Stack>
      </Card>
      <Card as="section">
        <Heading mb="4">History</Heading>
        <ol>
          {(showsAll ? updates : updates.slice(0, 2)).map(({ event, place, time }, index) => (
            <li key={event} className={update}>
              <span className={dot({ newest: index === 0 })} />
              <Text>{event}</Text>
              <Text size="sm" tone="muted">{place} · {time}</Text>
            </li>
          ))}
        </ol>
        <Button variant="ghost" mt="2" onClick={() => setShowsAll(!showsAll)}>{showsAll ? "Show fewer updates" : "Show all updates"}</Button>
      </Card>
      <Card>
        <Interpreter />
      </Card>
      <Dialog open={changing} onOpenChange={setChanging} title="Pick another day" actions={<Button onClick={confirmDay}>Book this day</Button>}>
        <RadioGroup label="Interview day" options={dayOptions} value={picked} onValueChange={setPicked} />
      </Dialog>
    </main>
  );
}
