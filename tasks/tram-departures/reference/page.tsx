"use client";

import { Badge, Button, EmptyState, Heading, Select, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import { departures, lines, type Departure } from "./departures";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "2xl", mx: "auto", px: "4", py: "6" });
const sign = css({ display: "grid", justifyItems: "start", gap: "2", p: "5", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md" });
const figures = css({ px: "3", bg: "warning.subtle" });
const row = cva({
  base: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3", p: "2", borderTopWidth: "thin", borderColor: "border.default" },
  variants: { cancelled: { true: { bg: "danger.subtle" } } },
});
const marker = cva({
  base: { display: "grid", placeItems: "center", boxSize: "10", color: "fg.inverse", borderRadius: "full", fontWeight: "semibold" },
  variants: { line: { A: { bg: "danger.default" }, B: { bg: "info.default" }, C: { bg: "success.default" }, D: { bg: "warning.default" } } },
});

const lineOptions = lines.map((line) => ({ value: line, label: `Line ${line}` }));
const noFilters = { line: "", search: "", stepFree: false };

function Row({ tram, onRemind }: { tram: Departure; onRemind: () => void }) {
  return (
    <li className={row({ cancelled: tram.cancelled })}>
      <span className={marker({ line: tram.line })}>{tram.line}</span>
      <Text size="lg" flexGrow={1}>{tram.cancelled ? <s>{tram.destination}</s> : tram.destination}</Text>
      {tram.stepFree && <Badge tone="info">Step-free</Badge>}
      {tram.cancelled ? (
        <Text tone="danger" weight="semibold">Cancelled</Text>
      ) : (
        <>
          <Text numeric>{tram.minutes} min</Text>
          <Button variant="secondary" size="sm" aria-label={`Remind me about ${tram.destination}`} onClick={onRemind}>Remind me</Button>
        </>
      )}
    </li>
  );
}

export default function Page() {
  const [filters, setFilters] = useState(noFilters);
  const [reminder, setReminder] = useState("");

  const shown = departures
    .filter((tram) => !filters.line || tram.line === filters.line)
    .filter((tram) => !filters.stepFree || tram.stepFree)
    .filter((tram) => tram.destination.toLowerCase().includes(filters.search.toLowerCase()));
  const next = shown.find((tram) => !tram.cancelled);

  return (
    <main className={page}>
      <Heading level={1}>Market Square</Heading>
      {next && (
        <div className={sign}>
          <Text mono>Next tram to {next.destination}</Text>
          <div className={figures}>
            <Text size="2xl" weight="semibold" tone="warning" mono>{next.minutes} min</Text>
          </div>
        </div>
      )}
      <Stack direction="row" wrap>
        <Select label="Line" placeholder="All lines" options={lineOptions} value={filters.line} onValueChange={(line) => setFilters({ ...filters, line })} />
        <TextField label="Going to" value={filters.search} onValueChange={(search) => setFilters({ ...filters, search })} />
      </Stack>
      <Switch label="Step-free only" checked={filters.stepFree} onCheckedChange={(stepFree) => setFilters({ ...filters, stepFree })} />
      {shown.length === 0 ? (
        <EmptyState title="No trams match" action={<Button onClick={() => setFilters(noFilters)}>Show all trams</Button>} />
      ) : (
        <ul>
          {shown.map((tram) => (
            <Row key={tram.destination} tram={tram} onRemind={() => setReminder(tram.destination)} />
          ))}
        </ul>
      )}
      <Toast open={reminder !== ""} onOpenChange={() => setReminder("")} title={`Reminder set for ${reminder}`} />
    </main>
  );
}
