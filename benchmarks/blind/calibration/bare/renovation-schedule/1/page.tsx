"use client";

import { useState } from "react";
import { Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { inspection, jobs as firstJobs, today, trades, weekCount } from "../fixtures/data";

type Job = (typeof firstJobs)[number];

// Mint is too close to green for a sixth trade, so Decorating has a purple of its own.
const colours: Record<Job["trade"], { light: string; strong: string }> = {
  Demolition: { light: css({ bg: "red.200" }), strong: css({ bg: "red.600" }) },
  Plumbing: { light: css({ bg: "blue.200" }), strong: css({ bg: "blue.600" }) },
  Electrics: { light: css({ bg: "amber.200" }), strong: css({ bg: "amber.500" }) },
  Plastering: { light: css({ bg: "gray.300" }), strong: css({ bg: "gray.600" }) },
  Joinery: { light: css({ bg: "green.200" }), strong: css({ bg: "green.600" }) },
  Decorating: { light: css({ bg: "[#DCC8F7]" }), strong: css({ bg: "[#7B3FC9]" }) },
};

const weeks = Array.from({ length: weekCount }, (_, index) => index + 1);
const across = (weeksIn: number) => `${(weeksIn / weekCount) * 100}%`;

const row = css({ display: "grid", gridTemplateColumns: "170px 1fr", alignItems: "center", minH: "10", "&[data-picked=true]": { bg: "accent.subtle" } });
const overlay = css({ position: "absolute", top: "5", bottom: "0", left: "[170px]", right: "0", display: "flex", pointerEvents: "none" });
const weekLine = css({ flex: "1", borderLeftWidth: "thin", borderLeftStyle: "solid", borderLeftColor: "border.default" });
const bar = css({ position: "relative", h: "[18px]", borderRadius: "full", overflow: "hidden" });
const diamond = css({ position: "relative", boxSize: "3", bg: "fg.default", transform: "translateX(-50%) rotate(45deg)" });
const tag = css({ px: "2", py: "1", color: "gray.900", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [hideFinished, setHideFinished] = useState(false);
  const [pickedName, setPickedName] = useState<string>();

  const shown = jobs.filter((job) => !hideFinished || job.done < 100);
  const picked = jobs.find((job) => job.name === pickedName);

  function update(changes: Partial<Job>) {
    setJobs(jobs.map((job) => (job === picked ? { ...job, ...changes } : job)));
  }

  return (
    <main className={css({ maxW: "5xl", mx: "auto", px: "4", py: "8" })}>
      <Stack gap="5">
        <Heading level={1}>Renovation schedule</Heading>
        <Stack direction="row" align="center" justify="between" wrap>
          <Text size="lg" weight="medium" role="status">Finishes in week {Math.max(...jobs.map((job) => job.to))}</Text>
          <Switch label="Hide finished jobs" checked={hideFinished} onCheckedChange={setHideFinished} />
        </Stack>
        <Card>
          <div role="region" aria-label="Chart" tabIndex={0} className={css({ overflowX: "auto" })}>
            <div className={css({ position: "relative", minW: "2xl", pt: "5" })}>
              <div className={overlay} aria-hidden>
                {weeks.map((week) => <div key={week} className={weekLine} />)}
              </div>
              <div className={row}>
                <span />
                <Stack direction="row" gap="0">
                  {weeks.map((week) => <Text key={week} size="xs" tone="muted" align="center" flex="1">W{week}</Text>)}
                </Stack>
              </div>
              {shown.map((job) => (
                <div key={job.name} className={row} data-picked={job === picked}>
                  <Button variant="ghost" size="sm" justifySelf="start" aria-pressed={job === picked} onClick={() => setPickedName(job.name)}>{job.name}</Button>
                  <div>
                    <div role="img" aria-label={`${job.trade}, weeks ${job.from} to ${job.to}, ${job.done}% done`} className={cx(bar, colours[job.trade].light)} style={{ left: across(job.from - 1), width: across(job.to - job.from + 1) }}>
                      <div className={cx(css({ h: "full" }), colours[job.trade].strong)} style={{ width: `${job.done}%` }} />
                    </div>
                  </div>
                </div>
              ))}
              <div className={row}>
                <Text size="sm" ml="3">{inspection.name}</Text>
                <div>
                  <div role="img" aria-label={`Week ${inspection.week}`} className={diamond} style={{ left: across(inspection.week - 0.5) }} />
                </div>
              </div>
              <div className={overlay}>
                <div className={css({ position: "relative", w: "[2px]", bg: "fg.default" })} style={{ left: across(today) }}>
                  <span className={css({ position: "absolute", top: "-5", transform: "translateX(-50%)", fontSize: "xs", fontWeight: "semibold" })}>Today</span>
                </div>
              </div>
            </div>
          </div>
          <Stack as="ul" direction="row" wrap mt="4" aria-label="Trades">
            {trades.map((trade) => (
              <Stack as="li" key={trade} direction="row" gap="2" align="center">
                <span className={cx(css({ w: "6", h: "3", borderRadius: "full", overflow: "hidden" }), colours[trade].light)}>
                  <span className={cx(css({ display: "block", w: "1/2", h: "full" }), colours[trade].strong)} />
                </span>
                <Text size="sm">{trade}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>
        <Card aria-live="polite">
          {picked ? (
            <Stack gap="3">
              <Stack direction="row" gap="3" align="center" wrap>
                <Heading size="lg">{picked.name}</Heading>
                <span className={cx(tag, colours[picked.trade].light)}>{picked.trade}</span>
              </Stack>
              <Text>{picked.note}</Text>
              <Stack direction="row">
                <Text tone="muted">Weeks {picked.from} to {picked.to}</Text>
                <Text tone="muted">{picked.done}% done</Text>
              </Stack>
              <Stack direction="row" gap="2" wrap>
                <Button variant="secondary" disabled={picked.to >= weekCount} onClick={() => update({ from: picked.from + 1, to: picked.to + 1 })}>Delay a week</Button>
                <Button disabled={picked.done === 100} onClick={() => update({ done: 100 })}>Mark finished</Button>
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
