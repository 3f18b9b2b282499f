"use client";

import { useState } from "react";
import { Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { inspection, jobs as firstJobs, today, trades, weekCount } from "../fixtures/data";

type Job = (typeof firstJobs)[number];

// The palette's mint is too near its green to tell apart, so Plastering has a purple of its own.
const shades: Record<Job["trade"], { light: string; strong: string }> = {
  Demolition: { light: css({ bg: "red.200", color: "red.900" }), strong: css({ bg: "red.600" }) },
  Plumbing: { light: css({ bg: "blue.200", color: "blue.900" }), strong: css({ bg: "blue.600" }) },
  Electrics: { light: css({ bg: "amber.200", color: "amber.900" }), strong: css({ bg: "amber.500" }) },
  Plastering: { light: css({ bg: "[#E2CCF7]", color: "[#45176F]" }), strong: css({ bg: "[#8A3FD1]" }) },
  Joinery: { light: css({ bg: "gray.300", color: "gray.900" }), strong: css({ bg: "gray.700" }) },
  Decorating: { light: css({ bg: "green.200", color: "green.900" }), strong: css({ bg: "green.600" }) },
};

const styles = {
  page: css({ maxWidth: "5xl", mx: "auto", px: "4", py: "8", color: "fg.default", fontFamily: "sans" }),
  scroller: css({ overflowX: "auto" }),
  chart: css({ position: "relative", minWidth: "[720px]", pt: "6" }),
  row: css({ display: "grid", gridTemplateColumns: "170px 1fr", alignItems: "center", minHeight: "10", borderRadius: "sm" }),
  picked: css({ bg: "accent.subtle" }),
  lane: css({ position: "relative", display: "flex", alignItems: "center", alignSelf: "stretch" }),
  overlay: css({ position: "absolute", top: "6", right: "0", bottom: "0", left: "[170px]", display: "flex", pointerEvents: "none" }),
  weekLine: css({ flex: "1", borderLeftWidth: "thin", borderLeftStyle: "solid", borderLeftColor: "border.default" }),
  bar: css({ position: "absolute", height: "[18px]", overflow: "hidden", borderRadius: "full" }),
  done: css({ height: "full" }),
  diamond: css({ position: "absolute", boxSize: "3", bg: "fg.default", transform: "translateX(-50%) rotate(45deg)" }),
  today: css({ position: "absolute", top: "0", bottom: "0", width: "[2px]", ml: "[-1px]", bg: "fg.default" }),
  todayLabel: css({ position: "absolute", top: "-5", transform: "translateX(-50%)", fontSize: "xs", fontWeight: "semibold" }),
  swatch: css({ display: "flex", width: "6", height: "3", overflow: "hidden", borderRadius: "full" }),
  half: css({ width: "1/2" }),
  tag: css({ px: "3", py: "1", borderRadius: "full", fontSize: "xs", fontWeight: "medium" }),
};

const weeks = Array.from({ length: weekCount }, (_, index) => index + 1);

/** A number of weeks, as a share of the chart's width. */
function across(length: number) {
  return `${(length / weekCount) * 100}%`;
}

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [hideFinished, setHideFinished] = useState(false);
  const [pickedName, setPickedName] = useState("");

  const shown = jobs.filter((job) => !hideFinished || job.done < 100);
  const picked = shown.find((job) => job.name === pickedName);

  function changePicked(changes: Partial<Job>) {
    setJobs(jobs.map((job) => (job.name === pickedName ? { ...job, ...changes } : job)));
  }

  return (
    <main className={styles.page}>
      <Stack gap="5">
        <Heading level={1}>Renovation schedule</Heading>
        <Stack direction="row" align="center" justify="between" wrap>
          <Text size="lg" weight="medium" aria-live="polite" aria-atomic>Finishes in week {Math.max(...jobs.map((job) => job.to))}</Text>
          <Switch label="Hide finished jobs" checked={hideFinished} onCheckedChange={setHideFinished} width="fit" />
        </Stack>

        <Card minWidth="0">
          <div className={styles.scroller} role="region" aria-label="Gantt chart" tabIndex={0}>
            <div className={styles.chart}>
              <div className={styles.overlay} aria-hidden>
                {weeks.map((week) => (
                  <div key={week} className={styles.weekLine} />
                ))}
              </div>
              <div className={styles.row}>
                <span />
                <div className={styles.lane}>
                  {weeks.map((week) => (
                    <Text key={week} as="span" size="xs" tone="muted" align="center" flex="1">W{week}</Text>
                  ))}
                </div>
              </div>
              {shown.map((job) => (
                <div key={job.name} className={cx(styles.row, job === picked && styles.picked)}>
                  <Button variant="ghost" size="sm" justifySelf="start" ml="1" aria-pressed={job === picked} onClick={() => setPickedName(job.name)}>
                    {job.name}
                  </Button>
                  <div className={styles.lane}>
                    <div
                      className={cx(styles.bar, shades[job.trade].light)}
                      style={{ left: across(job.from - 1), width: across(job.to - job.from + 1) }}
                      role="img"
                      aria-label={`${job.trade}, weeks ${job.from} to ${job.to}, ${job.done}% done`}
                    >
                      <div className={cx(styles.done, shades[job.trade].strong)} style={{ width: `${job.done}%` }} />
                    </div>
                  </div>
                </div>
              ))}
              <div className={styles.row}>
                <Text size="sm" tone="muted" ml="4">{inspection.name}</Text>
                <div className={styles.lane}>
                  <div className={styles.diamond} style={{ left: across(inspection.week - 0.5) }} role="img" aria-label={`Week ${inspection.week}`} />
                </div>
              </div>
              <div className={styles.overlay}>
                <span className={styles.todayLabel} style={{ left: across(today) }}>Today</span>
                <div className={styles.today} style={{ left: across(today) }} />
              </div>
            </div>
          </div>
          <Stack as="ul" direction="row" mt="4" wrap aria-label="Key">
            {trades.map((trade) => (
              <Stack key={trade} as="li" direction="row" align="center" gap="2">
                <span className={cx(styles.swatch, shades[trade].light)}>
                  <span className={cx(styles.half, shades[trade].strong)} />
                </span>
                <Text as="span" size="sm">{trade}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>

        <Card as="section" aria-label="Job details" aria-live="polite">
          {picked ? (
            <Stack gap="3">
              <Stack direction="row" align="center" gap="3" wrap>
                <Heading size="lg">{picked.name}</Heading>
                <span className={cx(styles.tag, shades[picked.trade].light)}>{picked.trade}</span>
              </Stack>
              <Text>{picked.note}</Text>
              <Stack direction="row" wrap>
                <Text tone="muted">Weeks {picked.from} to {picked.to}</Text>
                <Text tone="muted">{picked.done}% done</Text>
              </Stack>
              <Stack direction="row" gap="2" wrap>
                <Button variant="secondary" disabled={picked.to >= weekCount} onClick={() => changePicked({ from: picked.from + 1, to: picked.to + 1 })}>
                  Delay a week
                </Button>
                <Button disabled={picked.done === 100} onClick={() => changePicked({ done: 100 })}>Mark finished</Button>
              </Stack>
            </Stack>
          ) : (
            <Text tone="muted" align="center">Pick a job to see its details</Text>
          )}
        </Card>
      </Stack>
    </main>
  );
}
