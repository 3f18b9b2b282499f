"use client";

import { useState, type ReactNode } from "react";
import { Alert, Badge, Button, Card, Heading, Select, Stack, Switch, Table, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { incidents as firstIncidents, latency, latencyTarget, log, rota, services } from "../fixtures/data";

type Region = keyof typeof latency;

const severityTones = { Critical: "danger", Major: "warning", Minor: "neutral" } as const;
const dayColours = { Healthy: css({ color: "green.500" }), Degraded: css({ color: "amber.400" }), Outage: css({ color: "red.600" }) };
const percentiles = [
  { name: "p50", colour: css({ color: "blue.300" }) },
  { name: "p95", colour: css({ color: "blue.500" }) },
  { name: "p99", colour: css({ color: "blue.800" }) },
] as const;
const targetColour = css({ color: "red.600" });
const budgetColours = [css({ color: "blue.600" }), css({ color: "red.500" }), css({ color: "amber.400" }), css({ color: "mint.600" }), css({ color: "gray.500" })];
const rotaColours = [css({ bg: "blue.200", color: "blue.900" }), css({ bg: "amber.200", color: "amber.900" }), css({ bg: "green.200", color: "green.900" })];
const levelColours = { ERROR: css({ color: "red.300" }), WARN: css({ color: "amber.300" }), INFO: css({ color: "blue.300" }), DEBUG: css({ color: "gray.400" }) };

const column = css({ display: "flex", flexDirection: "column", gap: "[10px]", minW: "0" });
const sliver = css({ flex: "1", bg: "currentColor" });
const initials = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[28px]", borderRadius: "full", fontWeight: "semibold" });

// Both regions share one scale, so that they can be compared.
const guides = [600, 400, 200, 0];
const chartHeight = 160;
const y = (ms: number) => chartHeight * (1 - ms / guides[0]);

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm">
      <Stack gap="2">
        <Heading size="md">{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}

function Key({ entries }: { entries: readonly { name: string; colour: string }[] }) {
  return (
    <Stack as="ul" direction="row" gap="3" wrap>
      {entries.map(({ name, colour }) => (
        <Stack as="li" key={name} direction="row" gap="1" align="center">
          <span className={cx(css({ boxSize: "2", bg: "currentColor" }), colour)} />
          <Text size="xs">{name}</Text>
        </Stack>
      ))}
    </Stack>
  );
}

export default function Page() {
  const [incidents, setIncidents] = useState(firstIncidents);
  const [outagesOnly, setOutagesOnly] = useState(false);
  const [region, setRegion] = useState<Region>("Europe");
  const [filter, setFilter] = useState("");

  const unowned = incidents.filter(({ state }) => state === "Open").length;
  const figures = latency[region];
  const lines = log.filter(({ time, level, line }) => `${time} ${level} ${line}`.toLowerCase().includes(filter.trim().toLowerCase()));

  function acknowledge(id: string) {
    setIncidents(incidents.map((incident) => (incident.id === id ? { ...incident, state: "Acknowledged" } : incident)));
  }

  return (
    <main className={cx(column, css({ p: "3", fontSize: "xs" }))}>
      {unowned > 0 && <Alert tone="danger" title={unowned === 1 ? "1 incident needs an owner" : `${unowned} incidents need an owner`} />}
      <Heading level={1} size="xl">Service health</Heading>
      <div className={css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) 290px" }, gap: "[10px]" })}>
        <div className={column}>
          <Panel title="Uptime">
            <Switch label="Only with outages" checked={outagesOnly} onCheckedChange={setOutagesOnly} />
            {services
              .filter(({ days }) => !outagesOnly || days.includes("Outage"))
              .map(({ name, uptime, days }) => (
                <div key={name}>
                  <Stack direction="row" justify="between">
                    <Text weight="medium">{name}</Text>
                    <Text numeric>{uptime}</Text>
                  </Stack>
                  <div role="img" aria-label={`Last 30 days: ${days.filter((day) => day === "Degraded").length} degraded, ${days.filter((day) => day === "Outage").length} with an outage`} className={css({ display: "flex", gap: "[2px]", h: "[22px]" })}>
                    {days.map((day, index) => <span key={index} title={day} className={cx(sliver, dayColours[day])} />)}
                  </div>
                </div>
              ))}
            <Key entries={Object.entries(dayColours).map(([name, colour]) => ({ name, colour }))} />
          </Panel>
          <Panel title="Latency">
            <Stack direction="row" align="end" justify="between">
              <Select label="Region" width="40" options={Object.keys(latency).map((value) => ({ value, label: value }))} value={region} onValueChange={(value) => setRegion(value as Region)} />
              <Text role="status" weight="medium">Peak {Math.max(...figures.p99)} ms</Text>
            </Stack>
            <div className={css({ pl: "8", py: "2" })}>
              <svg role="img" aria-label={`Latency in ${region} over the last eight hours`} width="100%" height={chartHeight} className={css({ display: "block", overflow: "visible" })}>
                {guides.map((ms) => (
                  <g key={ms}>
                    <line x2="100%" y1={y(ms)} y2={y(ms)} className={css({ stroke: "border.default" })} />
                    <text x={-6} y={y(ms) + 4} textAnchor="end" className={css({ fill: "fg.muted" })}>{ms}</text>
                  </g>
                ))}
                <line x2="100%" y1={y(latencyTarget)} y2={y(latencyTarget)} stroke="currentColor" strokeWidth={1.5} strokeDasharray="6 4" className={targetColour} />
                <svg viewBox={`0 0 ${figures.p99.length - 1} ${chartHeight}`} preserveAspectRatio="none">
                  {percentiles.map(({ name, colour }) => (
                    <polyline key={name} points={figures[name].map((ms, hour) => `${hour},${y(ms)}`).join(" ")} fill="none" stroke="currentColor" strokeWidth={2} vectorEffect="non-scaling-stroke" className={colour} />
                  ))}
                </svg>
              </svg>
            </div>
            <Key entries={[...percentiles, { name: `Target ${latencyTarget} ms`, colour: targetColour }]} />
          </Panel>
          <Panel title="Incidents">
            <Table
              caption="Incidents"
              rows={incidents}
              rowKey={(row) => row.id}
              columns={[
                { header: "ID", cell: (row) => <Text size="xs" mono numeric>{row.id}</Text> },
                { header: "Summary", cell: (row) => <Text size="xs">{row.summary}</Text> },
                { header: "Severity", cell: (row) => <Badge tone={severityTones[row.severity]}>{row.severity}</Badge> },
                { header: "State", cell: (row) => <Text size="xs">{row.state}</Text> },
                { header: "Action", cell: (row) => row.state === "Open" && <Button variant="secondary" size="sm" aria-label={`Acknowledge ${row.id}`} onClick={() => acknowledge(row.id)}>Acknowledge</Button> },
              ]}
            />
          </Panel>
        </div>
        <aside className={column}>
          <Panel title="On call">
            {rota.map((person, index) => (
              <Stack key={person.role} direction="row" gap="2" align="center">
                <span className={cx(initials, rotaColours[index % rotaColours.length])}>{person.initials}</span>
                <Text weight="medium" flex="1">{person.role}</Text>
                <Text tone="muted">{person.until}</Text>
              </Stack>
            ))}
          </Panel>
          <Panel title="Error budget">
            <div className={css({ display: "flex", h: "3", borderRadius: "full", overflow: "hidden" })} aria-hidden>
              {services.map(({ name, budget }, index) => <span key={name} className={cx(css({ bg: "currentColor" }), budgetColours[index])} style={{ width: `${budget}%` }} />)}
            </div>
            <Key entries={services.map(({ name, budget }, index) => ({ name: `${name} ${budget}%`, colour: budgetColours[index] }))} />
          </Panel>
          <Panel title="Live log">
            <TextField label="Filter log" type="search" value={filter} onValueChange={setFilter} />
            <div role="log" className={css({ minH: "32", p: "2", bg: "gray.900", color: "gray.100", borderRadius: "sm", fontFamily: "mono" })}>
              {lines.length === 0 && "No matching lines"}
              {lines.map(({ time, level, line }) => (
                <div key={time}>{time} <span className={levelColours[level]}>{level}</span> <span>{line}</span></div>
              ))}
            </div>
          </Panel>
        </aside>
      </div>
    </main>
  );
}
