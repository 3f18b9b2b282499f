"use client";

import { useState } from "react";
import { Badge, Button, EmptyState, Heading, Select, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { departures, lines, type Departure } from "./departures";

// The map's red, blue, green and yellow, as their nearest tokens.
const lineFill: Record<Departure["line"], string> = {
  A: css({ bg: "danger.default" }),
  B: css({ bg: "info.default" }),
  C: css({ bg: "success.default" }),
  D: css({ bg: "warning.default" }),
};

const marker = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "12", borderRadius: "full", color: "fg.inverse", fontSize: "lg", fontWeight: "semibold" });
const row = css({ display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3", p: "2", borderTopWidth: "thin", borderTopStyle: "solid", borderColor: "border.default" });

const lineOptions = [{ value: "", label: "All lines" }, ...lines.map((name) => ({ value: name, label: `Line ${name}` }))];

// No token gives amber text or a glow on a dark panel, so the figures sit on a lit amber plate.
function Sign({ tram }: { tram: Departure }) {
  return (
    <div className={css({ px: "6", py: "5", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md", fontFamily: "mono" })}>
      Next tram to {tram.destination}
      <strong className={css({ display: "block", w: "fit", mt: "2", px: "4", py: "2", bg: "warning.default", color: "fg.inverse", borderRadius: "sm", fontSize: "2xl", fontWeight: "semibold", lineHeight: "tight", letterSpacing: "wide" })}>
        {tram.minutes} min
      </strong>
    </div>
  );
}

export default function Page() {
  const [line, setLine] = useState("");
  const [search, setSearch] = useState("");
  const [stepFreeOnly, setStepFreeOnly] = useState(false);
  const [reminder, setReminder] = useState("");
  const [reminderShown, setReminderShown] = useState(false);

  const shown = departures.filter(
    (tram) => (!line || tram.line === line) && (!stepFreeOnly || tram.stepFree) && tram.destination.toLowerCase().includes(search.toLowerCase()),
  );
  const next = shown.find((tram) => !tram.cancelled);

  function clearFilters() {
    setLine("");
    setSearch("");
    setStepFreeOnly(false);
  }

  function remind(destination: string) {
    setReminder(destination);
    setReminderShown(true);
  }

  return (
    <main className={css({ maxW: "2xl", mx: "auto", px: "4", py: "6" })}>
      <Stack>
        <Heading level={1} size="xl">Market Square</Heading>
        {next && <Sign tram={next} />}
        <Stack direction="row" align="end" wrap>
          <Select label="Line" options={lineOptions} value={line} onValueChange={setLine} width="40" />
          <TextField label="Going to" value={search} onValueChange={setSearch} flex="1" minWidth="40" />
          <Switch label="Step-free only" checked={stepFreeOnly} onCheckedChange={setStepFreeOnly} width="fit" mb="2" />
        </Stack>

        {shown.length === 0 ? (
          <EmptyState title="No trams match" action={<Button onClick={clearFilters}>Show all trams</Button>} />
        ) : (
          <ul aria-label="Departures" className={css({ listStyle: "none" })}>
            {shown.map((tram) => (
              <li key={tram.destination} className={cx(row, tram.cancelled && css({ bg: "danger.subtle" }))}>
                <span role="img" aria-label={`Line ${tram.line}`} className={cx(marker, lineFill[tram.line])}>{tram.line}</span>
                <Stack direction="row" gap="2" align="center" wrap flex="1">
                  <Text size="lg">{tram.cancelled ? <s>{tram.destination}</s> : tram.destination}</Text>
                  {tram.stepFree && <Badge tone="info">Step-free</Badge>}
                </Stack>
                {tram.cancelled ? (
                  <Badge tone="danger">Cancelled</Badge>
                ) : (
                  <>
                    <Text numeric>{tram.minutes} min</Text>
                    <Button variant="secondary" size="sm" aria-label={`Remind me about ${tram.destination}`} onClick={() => remind(tram.destination)}>
                      Remind me
                    </Button>
                  </>
                )}
              </li>
            ))}
          </ul>
        )}
      </Stack>
      <Toast open={reminderShown} onOpenChange={setReminderShown} title={`Reminder set for ${reminder}`} duration={Infinity} />
    </main>
  );
}
