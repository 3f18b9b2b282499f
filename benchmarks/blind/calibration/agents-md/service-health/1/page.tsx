"use client";

import { useState, type ReactNode } from "react";
import { Alert, Badge, Button, Card, Heading, Stack, Switch, Table, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { incidents as firstIncidents, log, rota, services } from "../fixtures/data";
import { Latency } from "./Latency";

const dayFills = { Healthy: css({ fill: "success.default" }), Degraded: css({ fill: "warning.default" }), Outage: css({ fill: "danger.default" }) };
const serviceFills = [css({ fill: "accent.default" }), css({ fill: "info.default" }), css({ fill: "warning.default" }), css({ fill: "bg.inverse" }), css({ fill: "danger.default" })];
const rotaColours = [css({ bg: "info.subtle", color: "info.text" }), css({ bg: "warning.subtle", color: "warning.text" }), css({ bg: "accent.subtle", color: "accent.text" })];
const severityTone = { Critical: "danger", Major: "warning", Minor: "info" } as const;
// Levels are tags, because the coloured text tokens are not made for the dark panel.
const levelTone = { ERROR: "danger", WARN: "warning", INFO: "info", DEBUG: "neutral" } as const;

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm">
      <div className={css({ display: "flex", flexDirection: "column", gap: "2", fontSize: "xs" })}>
        <Heading size="md">{title}</Heading>
        {children}
      </div>
    </Card>
  );
}

function KeyEntry({ fill, children }: { fill: string; children: ReactNode }) {
  return (
    <Stack as="li" direction="row" align="center" gap="1">
      <svg aria-hidden className={css({ flex: "none", boxSize: "2" })}><rect width="100%" height="100%" className={fill} /></svg>
      {children}
    </Stack>
  );
}

function Uptime() {
  const [onlyOutages, setOnlyOutages] = useState(false);
  return (
    <Panel title="Uptime">
      <Switch label="Only with outages" checked={onlyOutages} onCheckedChange={setOnlyOutages} />
      {services
        .filter(({ days }) => !onlyOutages || days.includes("Outage"))
        .map(({ name, uptime, days }) => (
          <div key={name}>
            <Stack direction="row" justify="between">
              <Text weight="medium">{name}</Text>
              <Text numeric>{uptime}</Text>
            </Stack>
            <svg role="img" aria-label={`Last ${days.length} days: ${days.filter((day) => day === "Degraded").length} degraded, ${days.filter((day) => day === "Outage").length} down`} className={css({ display: "block", w: "full", h: "6" })}>
              {days.map((day, index) => (
                <rect key={index} x={`${(index / days.length) * 100}%`} width={`${100 / days.length}%`} height="100%" className={cx(dayFills[day], css({ stroke: "bg.surface", strokeWidth: "thick" }))} />
              ))}
            </svg>
          </div>
        ))}
      <Stack as="ul" direction="row" gap="3">
        {Object.entries(dayFills).map(([name, fill]) => <KeyEntry key={name} fill={fill}>{name}</KeyEntry>)}
      </Stack>
    </Panel>
  );
}

function LiveLog() {
  const [filter, setFilter] = useState("");
  const lines = log.filter(({ time, level, line }) => `${time} ${level} ${line}`.toLowerCase().includes(filter.trim().toLowerCase()));
  return (
    <Panel title="Live log">
      <TextField label="Filter log" type="search" value={filter} onValueChange={setFilter} />
      <div role="log" className={css({ display: "grid", gap: "2", p: "3", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md", fontFamily: "mono" })}>
        {lines.length === 0 && <Text>No matching lines</Text>}
        {lines.map(({ time, level, line }) => (
          <Text key={time}>{time} <Badge tone={levelTone[level]}>{level}</Badge> <span>{line}</span></Text>
        ))}
      </div>
    </Panel>
  );
}

export default function Page() {
  const [incidents, setIncidents] = useState(firstIncidents);
  const unowned = incidents.filter(({ state }) => state === "Open").length;

  function acknowledge(id: string) {
    setIncidents(incidents.map((incident) => (incident.id === id ? { ...incident, state: "Acknowledged" } : incident)));
  }

  return (
    <main className={css({ display: "flex", flexDirection: "column", gap: "3", minH: "100dvh", p: "3", bg: "bg.canvas", color: "fg.default" })}>
      {unowned > 0 && <Alert tone="danger" title={unowned === 1 ? "1 incident needs an owner" : `${unowned} incidents need an owner`} />}
      <Heading level={1} size="xl">Service health</Heading>
      <div className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, gap: "3" })}>
        <Stack gap="3" flex="1" minWidth="0">
          <Uptime />
          <Panel title="Latency"><Latency /></Panel>
          <Panel title="Incidents">
            <Table
              caption="Incidents"
              rows={incidents}
              rowKey={(row) => row.id}
              columns={[
                { header: "ID", cell: (row) => <Text size="xs" mono numeric>{row.id}</Text> },
                { header: "Summary", cell: (row) => <Text size="xs">{row.summary}</Text> },
                { header: "Severity", cell: (row) => <Badge tone={severityTone[row.severity]}>{row.severity}</Badge> },
                { header: "State", cell: (row) => <Text size="xs">{row.state}</Text> },
                {
                  header: "Action",
                  align: "end",
                  cell: (row) => row.state === "Open" && <Button variant="secondary" size="sm" aria-label={`Acknowledge ${row.id}`} onClick={() => acknowledge(row.id)}>Acknowledge</Button>,
                },
              ]}
            />
          </Panel>
        </Stack>

        <Stack gap="3" flex="none" width={{ lg: "xs" }}>
          <Panel title="On call">
            <Stack as="ul" gap="2">
              {rota.map(({ role, initials, until }, index) => (
                <Stack as="li" key={role} direction="row" align="center" gap="2">
                  <span className={cx(css({ display: "grid", placeItems: "center", boxSize: "8", borderRadius: "full", fontWeight: "semibold" }), rotaColours[index % rotaColours.length])}>{initials}</span>
                  <Text weight="medium" flex="1">{role}</Text>
                  <Text tone="muted">{until}</Text>
                </Stack>
              ))}
            </Stack>
          </Panel>
          <Panel title="Error budget">
            <svg aria-hidden className={css({ w: "full", h: "3", borderRadius: "full" })}>
              {services.map(({ name, budget }, index) => (
                <rect key={name} x={`${services.slice(0, index).reduce((sum, service) => sum + service.budget, 0)}%`} width={`${budget}%`} height="100%" className={serviceFills[index]} />
              ))}
            </svg>
            <Stack as="ul" gap="1">
              {services.map(({ name, budget }, index) => <KeyEntry key={name} fill={serviceFills[index]}>{name} · {budget}%</KeyEntry>)}
            </Stack>
          </Panel>
          <LiveLog />
        </Stack>
      </div>
    </main>
  );
}
