"use client";

import { useState } from "react";
import { Button, EmptyState, Heading, Select, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { departures, lines, type Departure } from "./departures";

const lineOptions = [{ value: "", label: "All lines" }, ...lines.map((name) => ({ value: name, label: `Line ${name}` }))];

// These match the maps and the trams, so they stay exact rather than taking the nearest token.
const lineColours: Record<Departure["line"], string> = {
  A: css({ bg: "[#d7192d]", color: "[#ffffff]" }),
  B: css({ bg: "[#0057b8]", color: "[#ffffff]" }),
  C: css({ bg: "[#00803e]", color: "[#ffffff]" }),
  D: css({ bg: "[#ffc20e]", color: "[#101010]" }),
};

const styles = {
  page: css({ maxWidth: "[640px]", mx: "auto", px: "4", py: "6", color: "fg.default", fontFamily: "sans" }),
  // A likeness of the sign on the platform.
  sign: css({ px: "6", py: "4", bg: "[#101010]", color: "[#ffb000]", border: "[5px solid #3a3a3a]", borderRadius: "md", fontFamily: "[Courier New, monospace]" }),
  signFigures: css({ display: "block", fontSize: "[54px]", fontWeight: "[700]", lineHeight: "[1.1]", textShadow: "[0 0 12px #ff8c00]" }),
  list: css({ m: "0", p: "0", listStyle: "none" }),
  departure: css({ display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3", p: "2", borderTopWidth: "thin", borderTopStyle: "solid", borderTopColor: "border.default" }),
  cancelled: css({ bg: "danger.subtle" }),
  marker: css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[44px]", borderRadius: "full", fontSize: "lg", fontWeight: "[700]" }),
  stepFree: css({ px: "2", py: "[2px]", bg: "[#005EB8]", color: "[#ffffff]", borderRadius: "sm", fontSize: "xs", fontWeight: "semibold", whiteSpace: "nowrap" }),
};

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
    <main className={styles.page}>
      <Stack>
        <Heading level={1}>Market Square</Heading>
        {next && (
          <div className={styles.sign}>
            Next tram to {next.destination}
            <strong className={styles.signFigures}>{next.minutes} min</strong>
          </div>
        )}
        <Stack direction="row" align="end" wrap>
          <Select label="Line" options={lineOptions} value={line} onValueChange={setLine} width="40" />
          <TextField label="Going to" value={search} onValueChange={setSearch} flex="1" minWidth="40" />
        </Stack>
        <Switch label="Step-free only" checked={stepFreeOnly} onCheckedChange={setStepFreeOnly} width="fit" />

        {shown.length === 0 ? (
          <EmptyState title="No trams match" action={<Button variant="secondary" onClick={clearFilters}>Show all trams</Button>} />
        ) : (
          <ul className={styles.list}>
            {shown.map((tram) => (
              <li key={tram.destination} className={cx(styles.departure, tram.cancelled && styles.cancelled)}>
                <span className={cx(styles.marker, lineColours[tram.line])} role="img" aria-label={`Line ${tram.line}`}>{tram.line}</span>
                <Stack direction="row" align="center" gap="2" flex="1" wrap>
                  <Text as="span" size="lg">{tram.cancelled ? <s>{tram.destination}</s> : tram.destination}</Text>
                  {tram.stepFree && <span className={styles.stepFree}>Step-free</span>}
                </Stack>
                {tram.cancelled ? (
                  <Text as="span" tone="danger" weight="semibold">Cancelled</Text>
                ) : (
                  <>
                    <Text as="span" numeric>{tram.minutes} min</Text>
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
