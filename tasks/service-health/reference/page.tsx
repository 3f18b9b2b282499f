"use client";

import { Alert, Badge, Button, Card, Heading, Stack, Table, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState, type ReactNode } from "react";
import { incidents as given, log, rota } from "../fixtures/data";
import { Budget, Latency, Uptime } from "./charts";

const page = css({ display: "flex", flexDirection: "column", gap: "3", maxWidth: "6xl", mx: "auto", p: "3" });
const columns = css({ display: "flex", flexDirection: { base: "column", lg: "row" }, gap: "3" });
const circle = css({ display: "grid", placeItems: "center", width: "8", height: "8", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });
const terminal = css({ display: "grid", gap: "2", mt: "2", p: "3", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md", fontFamily: "mono", fontSize: "xs" });
const tints = [css({ bg: "info.subtle", color: "info.text" }), css({ bg: "accent.subtle", color: "accent.text" }), css({ bg: "warning.subtle", color: "warning.text" })];

const tones = { Critical: "danger", Major: "warning", Minor: "neutral", ERROR: "danger", WARN: "warning", INFO: "info", DEBUG: "neutral" } as const;

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm">
      <Heading size="md" mb="2">{title}</Heading>
      {children}
    </Card>
  );
}

function Log() {
  const [filter, setFilter] = useState("");
  const shown = log.filter(({ time, level, line }) => `${time} ${level} ${line}`.toLowerCase().includes(filter.toLowerCase()));
  return (
    <>
      <TextField label="Filter log" type="search" value={filter} onValueChange={setFilter} />
      <div role="log" className={terminal}>
        {shown.map(({ time, level, line }) => <p key={time}>{time} <Badge tone={tones[level]}>{level}</Badge> {line}</p>)}
        {shown.length === 0 && <p>No matching lines</p>}
      </div>
    </>
  );
}

export default function Page() {
  const [incidents, setIncidents] = useState(given);
  const open = incidents.filter(({ state }) => state === "Open").length;
  const acknowledge = (id: string) => setIncidents(incidents.map((incident) => (incident.id === id ? { ...incident, state: "Acknowledged" } : incident)));

  return (
    <main className={page}>
      <Heading level={1} size="xl">Service health</Heading>
      {open > 0 && <Alert tone="danger" title={open === 1 ? "1 incident needs an owner" : `${open} incidents need an owner`} />}
      <div className={columns}>
        <Stack gap="3" flex="1">
          <Panel title="Uptime"><Uptime /></Panel>
          <Panel title="Latency"><Latency /></Panel>
          <Heading size="md">Incidents</Heading>
          <Table
            caption="Incidents"
            rows={incidents}
            rowKey={({ id }) => id}
            columns={[
              { header: "Id", cell: ({ id }) => <Text mono numeric>{id}</Text> },
              { header: "Summary", cell: ({ summary }) => summary },
              { header: "Severity", cell: ({ severity }) => <Badge tone={tones[severity]}>{severity}</Badge> },
              { header: "State", cell: ({ state }) => state },
              { header: "Action", cell: ({ id, state }) => state === "Open" && <Button variant="secondary" size="sm" aria-label={`Acknowledge ${id}`} onClick={() => acknowledge(id)}>Acknowledge</Button> },
            ]}
          />
        </Stack>
        <Stack gap="3" width={{ lg: "xs" }}>
          <Panel title="On call">
            <Stack as="ul" gap="2">
              {rota.map(({ role, initials, until }, index) => (
                <Stack as="li" key={role} direction="row" gap="2" align="center">
                  <span className={cx(circle, tints[index])}>{initials}</span>
                  <Text size="sm" flex="1">{role}</Text>
                  <Text size="xs" tone="muted">{until}</Text>
                </Stack>
              ))}
            </Stack>
          </Panel>
          <Panel title="Error budget"><Budget /></Panel>
          <Panel title="Live log"><Log /></Panel>
        </Stack>
      </div>
    </main>
  );
}
