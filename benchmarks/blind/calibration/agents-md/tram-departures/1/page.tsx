"use client";

import { useState } from "react";
import { Button, EmptyState, Heading, Select, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css, cva, cx } from "@vektos/ds/css";
import { departures, lines, type Departure } from "./departures";

const lineOptions = [{ value: "all", label: "All lines" }, ...lines.map((name) => ({ value: name, label: `Line ${name}` }))];

// The network's red, blue, green and yellow, each as the nearest token.
const marker = cva({
  base: { display: "grid", placeItems: "center", flex: "none", boxSize: "12", borderRadius: "full", fontSize: "xl", fontWeight: "semibold" },
  variants: {
    line: {
      A: { bg: "danger.default", color: "fg.inverse" },
      B: { bg: "info.default", color: "fg.inverse" },
      C: { bg: "success.default", color: "fg.inverse" },
      D: { bg: "warning.default/60", color: "fg.default" },
    },
  },
});
const row = css({ display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3", p: "2", borderTopWidth: "thin", borderTopStyle: "solid", borderColor: "border.default" });
const stepFreeLabel = css({ px: "2", py: "1", bg: "info.default", color: "fg.inverse", borderRadius: "sm", fontSize: "xs", fontWeight: "semibold" });

// An exception to the type rules: no text token is bright amber on dark, or this large, and the sign
// has to match the platform's. Its figures are drawn as a graphic in the amber fill.
function Sign({ tram }: { tram: Departure }) {
  return (
    <div className={css({ px: "5", py: "4", bg: "bg.inverse", color: "fg.inverse", borderWidth: "thick", borderStyle: "solid", borderColor: "border.strong", borderRadius: "md" })}>
      <Text mono>Next tram to {tram.destination}</Text>
      <svg role="img" aria-label={`${tram.minutes} min`} viewBox="0 0 128 32" className={css({ display: "block", w: "64", maxW: "full", overflow: "visible" })}>
        <filter id="sign-glow" y="-50%" height="200%">
          <feGaussianBlur stdDeviation={2} result="glow" />
          <feMerge>
            <feMergeNode in="glow" />
            <feMergeNode in="SourceGraphic" />
          </feMerge>
        </filter>
        <text y={27} filter="url(#sign-glow)" className={css({ fill: "warning.default", fontFamily: "mono", fontSize: "2xl", fontWeight: "semibold" })}>{`${tram.minutes} min`}</text>
      </svg>
    </div>
  );
}

export default function Page() {
  const [line, setLine] = useState("all");
  const [search, setSearch] = useState("");
  const [stepFreeOnly, setStepFreeOnly] = useState(false);
  const [reminder, setReminder] = useState("");
  const [reminderOpen, setReminderOpen] = useState(false);

  const shown = departures.filter(
    (tram) => (line === "all" || tram.line === line) && tram.destination.toLowerCase().includes(search.toLowerCase()) && (!stepFreeOnly || tram.stepFree),
  );
  const next = shown.find((tram) => !tram.cancelled);

  function showAll() {
    setLine("all");
    setSearch("");
    setStepFreeOnly(false);
  }

  function remind(destination: string) {
    setReminder(destination);
    setReminderOpen(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "6", bg: "bg.canvas", color: "fg.default" })}>
      <Stack maxWidth="2xl" mx="auto">
        <Heading level={1}>Market Square</Heading>
        {next && <Sign tram={next} />}
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 2fr" }, gap: "4" })}>
          <Select label="Line" options={lineOptions} value={line} onValueChange={setLine} />
          <TextField label="Going to" value={search} onValueChange={setSearch} />
        </div>
        <Switch label="Step-free only" checked={stepFreeOnly} onCheckedChange={setStepFreeOnly} />
        {shown.length === 0 ? (
          <EmptyState title="No trams match" action={<Button onClick={showAll}>Show all trams</Button>} />
        ) : (
          <Stack as="ul" gap="0">
            {shown.map((tram) => (
              <li key={tram.destination} className={cx(row, tram.cancelled && css({ bg: "danger.subtle" }))}>
                <span className={marker({ line: tram.line })}>{tram.line}</span>
                <Stack direction="row" align="center" gap="2" wrap flex="1" minWidth="24">
                  <Text size="lg">{tram.cancelled ? <s>{tram.destination}</s> : tram.destination}</Text>
                  {tram.stepFree && <span className={stepFreeLabel}>Step-free</span>}
                </Stack>
                {tram.cancelled ? (
                  <Text weight="semibold" tone="danger">Cancelled</Text>
                ) : (
                  <Stack direction="row" align="center" gap="3" ml="auto">
                    <Text numeric>{tram.minutes} min</Text>
                    <Button variant="secondary" size="sm" aria-label={`Remind me about ${tram.destination}`} onClick={() => remind(tram.destination)}>Remind me</Button>
                  </Stack>
                )}
              </li>
            ))}
          </Stack>
        )}
      </Stack>
      <Toast open={reminderOpen} onOpenChange={setReminderOpen} duration={Infinity} title={`Reminder set for ${reminder}`} />
    </main>
  );
}
