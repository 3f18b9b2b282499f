"use client";

import { useState } from "react";
import { Badge, Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { inspection, jobs as firstJobs, today, trades, weekCount } from "../fixtures/data";

type Job = (typeof firstJobs)[number];

// The theme has five hues, so the sixth trade takes the neutral. The two greens are kept well apart.
const tradeLook = {
  Demolition: { tone: "danger", fill: css({ fill: "danger.default" }) },
  Plumbing: { tone: "accent", fill: css({ fill: "accent.default" }) },
  Electrics: { tone: "warning", fill: css({ fill: "warning.default" }) },
  Plastering: { tone: "neutral", fill: css({ fill: "bg.inverse" }) },
  Joinery: { tone: "info", fill: css({ fill: "info.default" }) },
  Decorating: { tone: "success", fill: css({ fill: "success.default" }) },
} as const;

const weeks = Array.from({ length: weekCount }, (_, index) => index + 1);
const across = (weeksIn: number) => `${(weeksIn / weekCount) * 100}%`;

const row = css({ display: "flex", alignItems: "center" });
const nameColumn = css({ flex: "none", w: "40" });
const lane = css({ display: "block", flex: "1", minW: "0", h: "10" });
const diamond = css({ fill: "bg.inverse" });

function WeekLines() {
  return (
    <g className={css({ stroke: "border.default", strokeWidth: "thin" })}>
      {weeks.map((week) => <line key={week} x1={across(week - 1)} x2={across(week - 1)} y2="100%" />)}
    </g>
  );
}

function TodayLine() {
  return <line x1={across(today)} x2={across(today)} y2="100%" className={css({ stroke: "fg.default", strokeWidth: "thick" })} />;
}

function JobLane({ job }: { job: Job }) {
  const length = job.to - job.from + 1;
  return (
    <svg role="img" aria-label={`${job.trade}, week ${job.from} to week ${job.to}, ${job.done}% complete`} className={lane}>
      <WeekLines />
      <g className={tradeLook[job.trade].fill}>
        <rect x={across(job.from - 1)} y="27%" width={across(length)} height="46%" ry="23%" fillOpacity={0.3} />
        <rect x={across(job.from - 1)} y="27%" width={across((length * job.done) / 100)} height="46%" ry="23%" />
      </g>
      <TodayLine />
    </svg>
  );
}

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [hideFinished, setHideFinished] = useState(false);
  const [pickedName, setPickedName] = useState<string>();

  const shown = jobs.filter((job) => !hideFinished || job.done < 100);
  const picked = shown.find((job) => job.name === pickedName);

  function change(changes: Partial<Job>) {
    setJobs(jobs.map((job) => (job === picked ? { ...job, ...changes } : job)));
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="5" maxWidth="5xl" mx="auto">
        <Heading level={1}>Renovation schedule</Heading>
        <Stack direction="row" align="center" justify="between" wrap>
          <Text role="status" size="lg" weight="semibold">Finishes in week {Math.max(...jobs.map((job) => job.to))}</Text>
          <Switch label="Hide finished jobs" checked={hideFinished} onCheckedChange={setHideFinished} />
        </Stack>

        <Card size="sm">
          <div role="region" aria-label="Chart" tabIndex={0} className={css({ overflowX: "auto" })}>
            <div className={css({ minW: "2xl", p: "1" })}>
              <div className={row}>
                <div className={nameColumn} />
                <svg textAnchor="middle" className={cx(lane, css({ fontSize: "xs" }))}>
                  {weeks.map((week) => <text key={week} x={across(week - 0.5)} y="35%" className={css({ fill: "fg.muted" })}>{`W${week}`}</text>)}
                  <text x={across(today)} y="88%" className={css({ fill: "fg.default", fontWeight: "semibold" })}>Today</text>
                </svg>
              </div>
              {shown.map((job) => (
                <div key={job.name} className={cx(row, job === picked && css({ bg: "accent.subtle", borderRadius: "sm" }))}>
                  <div className={nameColumn}>
                    <Button variant="ghost" size="sm" aria-pressed={job === picked} onClick={() => setPickedName(job.name)}>{job.name}</Button>
                  </div>
                  <JobLane job={job} />
                </div>
              ))}
              <div className={row}>
                <div className={nameColumn}>
                  <Text size="sm" ml="3">{inspection.name}</Text>
                </div>
                <svg role="img" aria-label={`In week ${inspection.week}`} className={lane}>
                  <WeekLines />
                  <svg x={across(inspection.week - 0.5)} y="50%" overflow="visible">
                    <path d="M0 -8L8 0L0 8L-8 0z" className={diamond} />
                  </svg>
                  <TodayLine />
                </svg>
              </div>
            </div>
          </div>
          <Stack as="ul" direction="row" wrap mt="4" aria-label="Key">
            {trades.map((trade) => (
              <Stack as="li" key={trade} direction="row" align="center" gap="2">
                <svg aria-hidden className={css({ boxSize: "3", borderRadius: "sm" })}>
                  <rect width="100%" height="100%" className={tradeLook[trade].fill} />
                </svg>
                <Text size="sm">{trade}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>

        <Card aria-live="polite">
          {picked ? (
            <Stack gap="3">
              <Stack direction="row" align="center" gap="3" wrap>
                <Heading size="lg">{picked.name}</Heading>
                <Badge tone={tradeLook[picked.trade].tone}>{picked.trade}</Badge>
              </Stack>
              <Text>{picked.note}</Text>
              <Stack direction="row">
                <Text weight="medium">Weeks {picked.from} to {picked.to}</Text>
                <Text weight="medium">{picked.done}% done</Text>
              </Stack>
              <Stack direction="row" gap="2" wrap>
                <Button variant="secondary" disabled={picked.to >= weekCount} onClick={() => change({ from: picked.from + 1, to: picked.to + 1 })}>Delay a week</Button>
                <Button disabled={picked.done === 100} onClick={() => change({ done: 100 })}>Mark finished</Button>
              </Stack>
            </Stack>
          ) : (
            <Text tone="muted">Pick a job to see its details</Text>
          )}
        </Card>
      </Stack>
    </main>
  );
}
