"use client";

import { useState, type ReactNode } from "react";
import { Alert, Badge, Button, Card, Heading, Select, Stack, Switch, Table, Text, TextField, type TableColumn } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { incidents as firstIncidents, latency, log, rota, services, type Day } from "../fixtures/data";
import { LatencyChart, type Region } from "./LatencyChart";

type Incident = (typeof firstIncidents)[number];

const regions = Object.keys(latency).map((name) => ({ value: name, label: name }));
const severityTones = { Critical: "danger", Major: "warning", Minor: "info" } as const;

const dayColours: Record<Day, string> = {
  Healthy: css({ bg: "green.500" }),
  Degraded: css({ bg: "amber.400" }),
  Outage: css({ bg: "red.600" }),
};
const rotaColours = [css({ bg: "blue.700" }), css({ bg: "mint.700" }), css({ bg: "amber.700" })];
const budgetColours = [css({ bg: "blue.600" }), css({ bg: "red.500" }), css({ bg: "amber.400" }), css({ bg: "mint.500" }), css({ bg: "gray.600" })];
const levelColours = {
  ERROR: css({ color: "red.300" }),
  WARN: css({ color: "amber.300" }),
  INFO: css({ color: "blue.300" }),
  DEBUG: css({ color: "gray.400" }),
};

const styles = {
  page: css({ display: "flex", flexDirection: "column", gap: "[10px]", maxWidth: "[1320px]", mx: "auto", p: "3", color: "fg.default", fontFamily: "sans", fontSize: "xs" }),
  columns: css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) 290px" }, alignItems: "start", gap: "[10px]" }),
  column: css({ display: "flex", flexDirection: "column", gap: "[10px]" }),
  strip: css({ display: "flex", gap: "[2px]", height: "[22px]" }),
  sliver: css({ flex: "1", borderRadius: "[2px]" }),
  swatch: css({ flex: "none", boxSize: "2", borderRadius: "[2px]" }),
  circle: css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[28px]", borderRadius: "full", color: "fg.inverse", fontSize: "[11px]", fontWeight: "semibold" }),
  budget: css({ display: "flex", height: "4", overflow: "hidden", borderRadius: "sm" }),
  terminal: css({ display: "grid", alignContent: "start", gap: "1", minHeight: "32", p: "2", bg: "gray.900", color: "gray.100", borderRadius: "md", fontFamily: "mono", fontSize: "[11px]", overflowWrap: "anywhere" }),
  logTime: css({ color: "gray.400" }),
};

function Panel({ title, control, children }: { title: string; control?: ReactNode; children: ReactNode }) {
  return (
    <Card as="section" size="sm">
      <Stack gap="2">
        <Stack direction="row" align="start" justify="between" gap="2" wrap>
          <Heading size="md">{title}</Heading>
          {control}
        </Stack>
        {children}
      </Stack>
    </Card>
  );
}

function Uptime() {
  const [onlyOutages, setOnlyOutages] = useState(false);
  const shown = services.filter((service) => !onlyOutages || service.days.includes("Outage"));

  return (
    <Panel title="Uptime" control={<Switch label="Only with outages" checked={onlyOutages} onCheckedChange={setOnlyOutages} width="fit" />}>
      {shown.map(({ name, uptime, days }) => (
        <Stack key={name} gap="1">
          <Stack direction="row" justify="between">
            <Text size="xs" weight="medium">{name}</Text>
            <Text size="xs" tone="muted" numeric>{uptime}</Text>
          </Stack>
          <div
            className={styles.strip}
            role="img"
            aria-label={`Last 30 days: ${days.filter((day) => day === "Degraded").length} degraded, ${days.filter((day) => day === "Outage").length} with an outage`}
          >
            {days.map((day, index) => (
              <span key={index} className={cx(styles.sliver, dayColours[day])} title={day} />
            ))}
          </div>
        </Stack>
      ))}
      {shown.length === 0 && <Text size="xs" tone="muted">No outages in the last 30 days</Text>}
      <Stack as="ul" direction="row" gap="3" wrap>
        {Object.entries(dayColours).map(([day, colour]) => (
          <Stack key={day} as="li" direction="row" align="center" gap="1">
            <span className={cx(styles.swatch, colour)} />
            <Text as="span" size="xs" tone="muted">{day}</Text>
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}

function Latency() {
  const [region, setRegion] = useState<Region>("Europe");

  return (
    <Panel title="Latency" control={<Select label="Region" options={regions} value={region} onValueChange={(value) => setRegion(value as Region)} width="40" />}>
      <LatencyChart region={region} />
      <Text size="xs" weight="medium" aria-live="polite" aria-atomic>Peak {Math.max(...latency[region].p99)} ms</Text>
    </Panel>
  );
}

function LiveLog() {
  const [filter, setFilter] = useState("");
  const query = filter.trim().toLowerCase();
  const lines = log.filter(({ time, level, line }) => `${time} ${level} ${line}`.toLowerCase().includes(query));

  return (
    <Panel title="Live log">
      <TextField label="Filter log" value={filter} onValueChange={setFilter} />
      <div className={styles.terminal} role="log">
        {lines.map(({ time, level, line }) => (
          <div key={`${time} ${line}`}>
            <span className={styles.logTime}>{time}</span> <span className={levelColours[level]}>{level}</span> <span>{line}</span>
          </div>
        ))}
        {lines.length === 0 && <div>No matching lines</div>}
      </div>
    </Panel>
  );
}

export default function Page() {
  const [incidents, setIncidents] = useState(firstIncidents);
  const unowned = incidents.filter((incident) => incident.state === "Open").length;

  function acknowledge(id: string) {
    setIncidents(incidents.map((incident): Incident => (incident.id === id ? { ...incident, state: "Acknowledged" } : incident)));
  }

  const columns: TableColumn<Incident>[] = [
    { header: "ID", cell: ({ id }) => <Text size="xs" mono numeric>{id}</Text> },
    { header: "Summary", cell: ({ summary }) => <Text size="xs">{summary}</Text> },
    { header: "Severity", cell: ({ severity }) => <Badge tone={severityTones[severity]}>{severity}</Badge> },
    { header: "State", cell: ({ state }) => <Text size="xs">{state}</Text> },
    {
      header: "Action",
      align: "end",
      cell: ({ id, state }) =>
        state === "Open" && (
          <Button variant="secondary" size="sm" aria-label={`Acknowledge ${id}`} onClick={() => acknowledge(id)}>Acknowledge</Button>
        ),
    },
  ];

  return (
    <main className={styles.page}>
      <Heading level={1} size="xl">Service health</Heading>
      {unowned > 0 && <Alert tone="danger" title={unowned === 1 ? "1 incident needs an owner" : `${unowned} incidents need an owner`} />}

      <div className={styles.columns}>
        <div className={styles.column}>
          <Uptime />
          <Latency />
          <Panel title="Incidents">
            <Table caption="Incidents" columns={columns} rows={incidents} rowKey={(incident) => incident.id} />
          </Panel>
        </div>

        <div className={styles.column}>
          <Panel title="On call">
            <Stack as="ul" gap="2">
              {rota.map((person, index) => (
                <Stack key={person.role} as="li" direction="row" align="center" gap="2">
                  <span className={cx(styles.circle, rotaColours[index % rotaColours.length])}>{person.initials}</span>
                  <Text size="xs" weight="medium" flex="1">{person.role}</Text>
                  <Text size="xs" tone="muted">{person.until}</Text>
                </Stack>
              ))}
            </Stack>
          </Panel>
          <Panel title="Error budget">
            <div className={styles.budget} aria-hidden>
              {services.map((service, index) => (
                <span key={service.name} className={budgetColours[index % budgetColours.length]} style={{ width: `${service.budget}%` }} />
              ))}
            </div>
            <Stack as="ul" gap="1">
              {services.map((service, index) => (
                <Stack key={service.name} as="li" direction="row" align="center" gap="2">
                  <span className={cx(styles.swatch, budgetColours[index % budgetColours.length])} />
                  <Text size="xs" flex="1">{service.name}</Text>
                  <Text size="xs" tone="muted" numeric>{service.budget}%</Text>
                </Stack>
              ))}
            </Stack>
          </Panel>
          <LiveLog />
        </div>
      </div>
    </main>
  );
}
