"use client";

import { Badge, Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState, type ReactNode } from "react";
import { inspection, jobs as given, today, trades, weekCount } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "5xl", mx: "auto", px: "4", py: "10" });
const row = css({ display: "flex", minWidth: "2xl", "&[data-picked=true]": { bg: "bg.subtle" } });
const lane = css({ position: "relative", display: "flex", alignItems: "center", flex: "1", minHeight: "10" });
const week = css({ flex: "1", alignSelf: "stretch", borderLeftWidth: "thin", borderColor: "border.default" });
const bar = css({ position: "absolute", height: "4", overflow: "hidden", borderRadius: "full" });
const todayLine = css({ position: "absolute", insetY: "0", pl: "1", borderLeftWidth: "thick", borderColor: "danger.default", fontSize: "xs" });
const diamond = css({ position: "absolute", width: "3", height: "3", bg: "bg.inverse", transform: "translateX(-50%) rotate(45deg)" });
const swatch = css({ width: "3", height: "3", borderRadius: "full" });
const looks = {
  Demolition: { tone: "danger", light: css({ bg: "danger.default/35" }), strong: css({ bg: "danger.default" }) },
  Plumbing: { tone: "info", light: css({ bg: "info.default/35" }), strong: css({ bg: "info.default" }) },
  Electrics: { tone: "warning", light: css({ bg: "warning.default/35" }), strong: css({ bg: "warning.default" }) },
  Plastering: { tone: "neutral", light: css({ bg: "bg.inverse/35" }), strong: css({ bg: "bg.inverse" }) },
  Joinery: { tone: "success", light: css({ bg: "success.default/35" }), strong: css({ bg: "success.default" }) },
  Decorating: { tone: "accent", light: css({ bg: "accent.default/35" }), strong: css({ bg: "accent.default" }) },
} as const;

const weeks = Array.from({ length: weekCount }, (_, index) => index + 1);
const across = (count: number) => `${(100 * count) / weekCount}%`;

function Row({ label, picked, note, children }: { label?: ReactNode; picked?: boolean; note?: string; children?: ReactNode }) {
  return (
    <div className={row} data-picked={picked}>
      <Stack width="40" justify="center" align="start">{label}</Stack>
      <div className={lane}>
        {weeks.map((number) => <span key={number} className={week} />)}
        {children}
        <span className={todayLine} style={{ left: across(today) }}>{note}</span>
      </div>
    </div>
  );
}

export default function Page() {
  const [jobs, setJobs] = useState(given);
  const [hidesFinished, setHidesFinished] = useState(false);
  const [pickedName, setPickedName] = useState<string>();
  const picked = jobs.find(({ name }) => name === pickedName);
  const change = (changes: Partial<(typeof jobs)[number]>) => setJobs(jobs.map((job) => (job === picked ? { ...job, ...changes } : job)));

  return (
    <main className={page}>
      <Heading level={1}>Renovation schedule</Heading>
      <Stack direction="row" justify="between" align="center" wrap>
        <Text size="lg">Finishes in week {Math.max(...jobs.map(({ to }) => to))}</Text>
        <Switch label="Hide finished jobs" checked={hidesFinished} onCheckedChange={setHidesFinished} />
      </Stack>
      <Card>
        <div className={css({ overflowX: "auto" })}>
          <div className={row}>
            <span className={css({ width: "40" })} />
            {weeks.map((number) => <Text key={number} size="xs" tone="muted" align="center" flex="1">W{number}</Text>)}
          </div>
          <Row note="Today" />
          {jobs.filter(({ done }) => !hidesFinished || done < 100).map(({ name, trade, from, to, done }) => (
            <Row key={name} picked={name === pickedName} label={<Button variant="ghost" size="sm" aria-pressed={name === pickedName} onClick={() => setPickedName(name)}>{name}</Button>}>
              <div className={cx(bar, looks[trade].light)} style={{ left: across(from - 1), width: across(to - from + 1) }}>
                <div className={cx(css({ height: "full" }), looks[trade].strong)} style={{ width: `${done}%` }} />
              </div>
            </Row>
          ))}
          <Row label={<Text size="sm" ml="3">{inspection.name}</Text>}>
            <span className={diamond} role="img" aria-label={`Week ${inspection.week}`} style={{ left: across(inspection.week - 0.5) }} />
          </Row>
        </div>
        <Stack as="ul" direction="row" wrap mt="4">
          {trades.map((trade) => (
            <Stack as="li" key={trade} direction="row" gap="1" align="center">
              <span className={cx(swatch, looks[trade].strong)} />
              <Text size="xs">{trade}</Text>
            </Stack>
          ))}
        </Stack>
      </Card>
      <Card aria-live="polite">
        {picked ? (
          <Stack gap="3">
            <Heading>{picked.name}</Heading>
            <Badge tone={looks[picked.trade].tone}>{picked.trade}</Badge>
            <Text>{picked.note}</Text>
            <Text tone="muted">Weeks {picked.from} to {picked.to} · {picked.done}% done</Text>
            <Stack direction="row" gap="3" wrap>
              <Button variant="secondary" disabled={picked.to === weekCount} onClick={() => change({ from: picked.from + 1, to: picked.to + 1 })}>Delay a week</Button>
              <Button disabled={picked.done === 100} onClick={() => change({ done: 100 })}>Mark finished</Button>
            </Stack>
          </Stack>
        ) : (
          <Text tone="muted">Pick a job to see its details</Text>
        )}
      </Card>
    </main>
  );
}
