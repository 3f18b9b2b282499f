"use client";

// Small print, gaps and the rail use the nearest tokens. Log levels are coded by a dot,
// because text on the dark panel has to be fg.inverse.

import { useState } from "react";
import { Alert, Badge, Button, Card, Heading, Stack, Switch, Table, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { incidents as firstIncidents, log, rota, services, type Day } from "../fixtures/data";
import { Latency } from "./Latency";

const fill = {
  accent: css({ bg: "accent.default", color: "fg.onAccent" }),
  info: css({ bg: "info.default", color: "fg.inverse" }),
  success: css({ bg: "success.default", color: "fg.inverse" }),
  warning: css({ bg: "warning.default", color: "fg.inverse" }),
  danger: css({ bg: "danger.default", color: "fg.inverse" }),
  neutral: css({ bg: "bg.inverse", color: "fg.inverse" }),
};
const dayFill: Record<Day, string> = { Healthy: fill.success, Degraded: fill.warning, Outage: fill.danger };
const levelFill = { ERROR: fill.danger, WARN: fill.warning, INFO: fill.info, DEBUG: css({ bg: "bg.subtle" }) };
const categories = [fill.accent, fill.info, fill.warning, fill.neutral, fill.danger];
const categoryFill = (index: number) => categories[index % categories.length];
const severityTone = { Critical: "danger", Major: "warning", Minor: "info" } as const;

const dot = css({ display: "inline-block", flex: "none", boxSize: "2", borderRadius: "full" });

function describeMonth(days: Day[]) {
  return Object.keys(dayFill).map((state) => `${state}: ${days.filter((day) => day === state).length}`).join(", ");
}

function Uptime() {
  const [onlyOutages, setOnlyOutages] = useState(false);
  return (
    <Card as="section" size="sm">
      <Stack gap="3">
        <Stack direction="row" align="center" justify="between" wrap>
          <Heading size="md">Uptime</Heading>
          <Switch label="Only with outages" checked={onlyOutages} onCheckedChange={setOnlyOutages} width="fit" />
        </Stack>
        <Stack as="ul" gap="2">
          {services
            .filter(({ days }) => !onlyOutages || days.includes("Outage"))
            .map(({ name, uptime, days }) => (
              <Stack as="li" key={name} gap="1">
                <Stack direction="row" justify="between">
                  <Text size="xs" weight="medium">{name}</Text>
                  <Text size="xs" numeric>{uptime}</Text>
                </Stack>
                <div role="img" aria-label={`Last 30 days. ${describeMonth(days)}`} className={css({ display: "flex", gap: "1", h: "6" })}>
                  {days.map((day, index) => (
                    <span key={index} className={cx(css({ flex: "1", borderRadius: "sm" }), dayFill[day])} />
                  ))}
                </div>
              </Stack>
            ))}
        </Stack>
        <Stack direction="row" gap="3" wrap>
          {Object.entries(dayFill).map(([state, colour]) => (
            <Stack key={state} direction="row" gap="1" align="center">
              <span className={cx(dot, colour)} />
              <Text size="xs" tone="muted">{state}</Text>
            </Stack>
          ))}
          <Text size="xs" tone="muted" ml="auto">Last 30 days</Text>
        </Stack>
      </Stack>
    </Card>
  );
}

function OnCall() {
  return (
    <Card as="section" size="sm">
      <Heading size="md" mb="2">On call</Heading>
      <Stack as="ul" gap="2">
        {rota.map(({ role, initials, until }, index) => (
          <Stack as="li" key={role} direction="row" gap="2" align="center">
            <span className={cx(css({ display: "grid", placeItems: "center", flex: "none", boxSize: "8", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" }), categoryFill(index))}>
              {initials}
            </span>
            <Text size="xs" weight="medium" flex="1">{role}</Text>
            <Text size="xs" tone="muted">{until}</Text>
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}

function ErrorBudget() {
  return (
    <Card as="section" size="sm">
      <Heading size="md">Error budget</Heading>
      <div aria-hidden className={css({ display: "flex", h: "3", my: "3", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })}>
        {services.map(({ name, budget }, index) => (
          <span key={name} className={categoryFill(index)} style={{ width: `${budget}%` }} />
        ))}
      </div>
      <Stack as="ul" gap="1">
        {services.map(({ name, budget }, index) => (
          <Stack as="li" key={name} direction="row" gap="2" align="center">
            <span className={cx(dot, categoryFill(index))} />
            <Text size="xs" flex="1">{name}</Text>
            <Text size="xs" tone="muted" numeric>{budget}%</Text>
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}

function LiveLog() {
  const [filter, setFilter] = useState("");
  const query = filter.trim().toLowerCase();
  const lines = log.filter(({ time, level, line }) => `${time} ${level} ${line}`.toLowerCase().includes(query));
  return (
    <Card as="section" size="sm">
      <Stack gap="2">
        <Heading size="md">Live log</Heading>
        <TextField label="Filter log" type="search" value={filter} onValueChange={setFilter} />
        <div role="log" aria-label="Log lines" className={css({ display: "grid", alignContent: "start", gap: "2", minH: "32", p: "3", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md", fontFamily: "mono", fontSize: "xs" })}>
          {lines.map(({ time, level, line }) => (
            <p key={time + line}>
              <time>{time}</time> <span className={cx(dot, levelFill[level])} /> <span className={css({ fontWeight: "semibold" })}>{level}</span> <span>{line}</span>
            </p>
          ))}
          {lines.length === 0 && <p>No matching lines</p>}
        </div>
      </Stack>
    </Card>
  );
}

export default function Page() {
  const [incidents, setIncidents] = useState(firstIncidents);
  const openCount = incidents.filter(({ state }) => state === "Open").length;

  function acknowledge(id: string) {
    setIncidents(incidents.map((incident) => (incident.id === id ? { ...incident, state: "Acknowledged" } : incident)));
  }

  return (
    <main className={css({ minH: "100dvh", p: "3", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="3" maxWidth="6xl" mx="auto">
        <Heading level={1} size="xl">Service health</Heading>
        {openCount > 0 && <Alert tone="danger" title={openCount === 1 ? "1 incident needs an owner" : `${openCount} incidents need an owner`} />}
        <div className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, gap: "3" })}>
          <Stack gap="3" flex="1" minWidth="0">
            <Uptime />
            <Latency />
            <Stack as="section" gap="2">
              <Heading size="md">Incidents</Heading>
              <Table
                caption="Incidents"
                rows={incidents}
                rowKey={({ id }) => id}
                columns={[
                  { header: "ID", cell: ({ id }) => <Text size="xs" mono numeric>{id}</Text> },
                  { header: "Summary", cell: ({ summary }) => <Text size="xs">{summary}</Text> },
                  { header: "Severity", cell: ({ severity }) => <Badge tone={severityTone[severity]}>{severity}</Badge> },
                  { header: "State", cell: ({ state }) => <Badge>{state}</Badge> },
                  {
                    header: "Action",
                    align: "end",
                    cell: ({ id, state }) =>
                      state === "Open" && (
                        <Button variant="secondary" size="sm" aria-label={`Acknowledge ${id}`} onClick={() => acknowledge(id)}>Acknowledge</Button>
                      ),
                  },
                ]}
              />
            </Stack>
          </Stack>
          <aside className={css({ display: "flex", flexDirection: "column", gap: "3", flex: "none", w: { base: "full", lg: "xs" } })}>
            <OnCall />
            <ErrorBudget />
            <LiveLog />
          </aside>
        </div>
      </Stack>
    </main>
  );
}
