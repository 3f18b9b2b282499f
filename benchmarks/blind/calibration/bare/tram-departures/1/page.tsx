"use client";

import { useState } from "react";
import { Badge, Button, EmptyState, Heading, Select, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { departures, lines } from "./departures";

const lineOptions = [{ value: "", label: "All lines" }, ...lines.map((name) => ({ value: name, label: `Line ${name}` }))];

// The lines, the sign and the access label copy the maps and platforms, so their colours do not follow the theme.
const lineColours = {
  A: css({ bg: "[#d7192d]", color: "[#fff]" }),
  B: css({ bg: "[#0057b8]", color: "[#fff]" }),
  C: css({ bg: "[#00803e]", color: "[#fff]" }),
  D: css({ bg: "[#ffc20e]", color: "[#101010]" }),
};
const sign = css({ px: "6", py: "5", bg: "[#101010]", color: "[#ffb000]", border: "[5px solid #3a3a3a]", borderRadius: "md", fontFamily: "mono" });
const signFigures = css({ display: "block", fontSize: "[54px]", fontWeight: "semibold", lineHeight: "tight", textShadow: "[0 0 12px #ff8c00]" });
const stepFreeLabel = css({ px: "2", py: "1", bg: "[#005EB8]", color: "[#fff]", borderRadius: "sm", fontSize: "xs", fontWeight: "semibold" });

const marker = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[44px]", borderRadius: "full", fontSize: "xl", fontWeight: "semibold" });
const row = css({ display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3", p: "2", borderTopWidth: "thin", borderTopStyle: "solid", borderTopColor: "border.default" });

export default function Page() {
  const [line, setLine] = useState("");
  const [search, setSearch] = useState("");
  const [stepFreeOnly, setStepFreeOnly] = useState(false);
  const [reminder, setReminder] = useState("");

  const shown = departures.filter((tram) => (!line || tram.line === line) && (!stepFreeOnly || tram.stepFree) && tram.destination.toLowerCase().includes(search.toLowerCase()));
  const next = shown.find((tram) => !tram.cancelled);

  function clearFilters() {
    setLine("");
    setSearch("");
    setStepFreeOnly(false);
  }

  return (
    <main className={css({ maxW: "2xl", mx: "auto", px: "4", py: "6" })}>
      <Stack>
        <Heading level={1}>Market Square</Heading>
        {next && (
          <div className={sign}>
            Next tram to {next.destination}
            <strong className={signFigures}>{next.minutes} min</strong>
          </div>
        )}
        <Stack direction="row" wrap>
          <Select label="Line" width="40" options={lineOptions} value={line} onValueChange={setLine} />
          <TextField label="Going to" flexGrow={1} flexBasis="40" value={search} onValueChange={setSearch} />
        </Stack>
        <Switch label="Step-free only" checked={stepFreeOnly} onCheckedChange={setStepFreeOnly} />
        {shown.length === 0 ? (
          <EmptyState title="No trams match" action={<Button onClick={clearFilters}>Show all trams</Button>} />
        ) : (
          <Stack as="ul" gap="0" aria-label="Departures">
            {shown.map((tram) => (
              <li key={tram.destination} className={cx(row, tram.cancelled && css({ bg: "danger.subtle" }))}>
                <span className={cx(marker, lineColours[tram.line])}>{tram.line}</span>
                <Text size="lg" flex="1">{tram.cancelled ? <s>{tram.destination}</s> : tram.destination}</Text>
                {tram.stepFree && <span className={stepFreeLabel}>Step-free</span>}
                {tram.cancelled ? (
                  <Badge tone="danger">Cancelled</Badge>
                ) : (
                  <>
                    <Text numeric>{tram.minutes} min</Text>
                    <Button variant="secondary" size="sm" aria-label={`Remind me about ${tram.destination}`} onClick={() => setReminder(tram.destination)}>Remind me</Button>
                  </>
                )}
              </li>
            ))}
          </Stack>
        )}
      </Stack>
      <Toast open={reminder !== ""} onOpenChange={() => setReminder("")} duration={Infinity} title={`Reminder set for ${reminder}`} />
    </main>
  );
}
