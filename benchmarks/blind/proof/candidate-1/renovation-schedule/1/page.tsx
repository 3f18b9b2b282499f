"use client";

import { useState } from "react";
import { Badge, Button, Card, EmptyState, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { inspection, jobs as firstJobs, today, trades, weekCount } from "../fixtures/data";

type Job = (typeof firstJobs)[number];

// The six trades take the accent, the four statuses and neutral. Each bar is also captioned with its
// trade, because the accent and success are both greens.
const looks = {
  Demolition: { tone: "danger", light: css({ bg: "danger.subtle", borderColor: "danger.default" }), strong: css({ bg: "danger.default" }) },
  Plumbing: { tone: "info", light: css({ bg: "info.subtle", borderColor: "info.default" }), strong: css({ bg: "info.default" }) },
  Electrics: { tone: "warning", light: css({ bg: "warning.subtle", borderColor: "warning.default" }), strong: css({ bg: "warning.default" }) },
  Plastering: { tone: "accent", light: css({ bg: "accent.subtle", borderColor: "accent.default" }), strong: css({ bg: "accent.default" }) },
  Joinery: { tone: "neutral", light: css({ bg: "bg.subtle", borderColor: "border.strong" }), strong: css({ bg: "bg.inverse" }) },
  Decorating: { tone: "success", light: css({ bg: "success.subtle", borderColor: "success.default" }), strong: css({ bg: "success.default" }) },
} as const;

const weeks = Array.from({ length: weekCount }, (_, index) => index + 1);
const across = (weeksIn: number) => `${(weeksIn / weekCount) * 100}%`;

const row = css({ display: "flex", alignItems: "center", minH: "12" });
const nameColumn = css({ flex: "none", w: "40" });
const timeline = css({ position: "relative", flex: "1" });
const overlay = css({ position: "absolute", inset: "0", display: "flex", pointerEvents: "none" });
const diamond = css({ display: "block", boxSize: "3", bg: "bg.inverse", transform: "rotate(45deg)" });

function Bar({ trade, done }: Pick<Job, "trade" | "done">) {
  return (
    <div className={cx(css({ h: "4", borderWidth: "thin", borderStyle: "solid", borderRadius: "full", overflow: "hidden" }), looks[trade].light)}>
      <div className={cx(css({ h: "full" }), looks[trade].strong)} style={{ width: `${done}%` }} />
    </div>
  );
}

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [hideFinished, setHideFinished] = useState(false);
  const [pickedName, setPickedName] = useState<string | null>(null);

  const picked = jobs.find((job) => job.name === pickedName);

  function changePicked(changes: Partial<Job>) {
    setJobs(jobs.map((job) => (job.name === pickedName ? { ...job, ...changes } : job)));
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="5" maxWidth="5xl" mx="auto">
        <Heading level={1}>Renovation schedule</Heading>
        <Stack direction="row" align="center" justify="between" wrap>
          <Text size="lg" weight="medium" aria-live="polite">{`Finishes in week ${Math.max(...jobs.map((job) => job.to))}`}</Text>
          <Switch label="Hide finished jobs" checked={hideFinished} onCheckedChange={setHideFinished} width="fit" />
        </Stack>

        <Card>
          <div role="region" aria-label="Schedule chart" tabIndex={0} className={css({ overflowX: "auto" })}>
            <div className={css({ position: "relative", minW: "3xl", pt: "6" })}>
              <div className={css({ display: "flex", pb: "2", borderBottomWidth: "thin", borderBottomStyle: "solid", borderColor: "border.default" })}>
                <div className={nameColumn} />
                {weeks.map((week) => (
                  <Text key={week} size="xs" tone="muted" align="center" flex="1">W{week}</Text>
                ))}
              </div>

              <div className={css({ position: "relative" })}>
                <div aria-hidden className={overlay}>
                  <div className={nameColumn} />
                  {weeks.map((week) => (
                    <div key={week} className={css({ flex: "1", borderLeftWidth: "thin", borderLeftStyle: "solid", borderColor: "border.default" })} />
                  ))}
                </div>
                {jobs
                  .filter((job) => !hideFinished || job.done < 100)
                  .map((job) => (
                    <div key={job.name} className={cx(row, job === picked && css({ bg: "accent.subtle" }))}>
                      <div className={nameColumn}>
                        <Button variant={job === picked ? "secondary" : "ghost"} size="sm" ml="1" aria-pressed={job === picked} onClick={() => setPickedName(job.name)}>
                          {job.name}
                        </Button>
                      </div>
                      <div className={timeline}>
                        <div
                          role="img"
                          aria-label={`${job.trade}, weeks ${job.from} to ${job.to}, ${job.done}% done`}
                          style={{ marginLeft: across(job.from - 1), width: across(job.to - job.from + 1) }}
                        >
                          <Text size="xs" tone="muted" ml="1">{job.trade}</Text>
                          <Bar trade={job.trade} done={job.done} />
                        </div>
                      </div>
                    </div>
                  ))}
                <div className={row}>
                  <div className={nameColumn}>
                    <Text size="sm" weight="medium" ml="4">{inspection.name}</Text>
                  </div>
                  <div className={timeline}>
                    <div className={css({ display: "grid", placeItems: "center" })} style={{ marginLeft: across(inspection.week - 1), width: across(1) }}>
                      <span role="img" aria-label={`Week ${inspection.week}`} className={diamond} />
                    </div>
                  </div>
                </div>
                <div className={overlay}>
                  <div className={nameColumn} />
                  <div className={timeline}>
                    <div className={css({ position: "absolute", insetY: "0", borderLeftWidth: "thick", borderLeftStyle: "solid", borderColor: "danger.default" })} style={{ left: across(today) }}>
                      <div className={css({ position: "absolute", top: "-12", transform: "translateX(-50%)" })}>
                        <Text size="xs" weight="semibold" tone="danger">Today</Text>
                      </div>
                    </div>
                  </div>
                </div>
              </div>
            </div>
          </div>

          <Stack as="ul" direction="row" wrap mt="5" aria-label="Key">
            {trades.map((trade) => (
              <Stack as="li" key={trade} direction="row" gap="2" align="center">
                <div aria-hidden className={css({ w: "8" })}>
                  <Bar trade={trade} done={50} />
                </div>
                <Text size="sm">{trade}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>

        <section aria-label="Job details" aria-live="polite">
          {picked ? (
            <Card>
              <Stack gap="3">
                <Stack direction="row" gap="3" align="center" wrap>
                  <Heading size="lg">{picked.name}</Heading>
                  <Badge tone={looks[picked.trade].tone}>{picked.trade}</Badge>
                </Stack>
                <Text tone="muted">{picked.note}</Text>
                <Stack direction="row" gap="6">
                  <Text weight="medium">{`Weeks ${picked.from} to ${picked.to}`}</Text>
                  <Text weight="medium">{`${picked.done}% done`}</Text>
                </Stack>
                <Stack direction="row" gap="2" wrap>
                  <Button variant="secondary" disabled={picked.to >= weekCount} onClick={() => changePicked({ from: picked.from + 1, to: picked.to + 1 })}>Delay a week</Button>
                  <Button disabled={picked.done === 100} onClick={() => changePicked({ done: 100 })}>Mark finished</Button>
                </Stack>
              </Stack>
            </Card>
          ) : (
            <EmptyState title="Pick a job to see its details" />
          )}
        </section>
      </Stack>
    </main>
  );
}
