"use client";

import { useState, type FormEvent, type ReactNode } from "react";
import { Badge, Button, Card, Dialog, Heading, Link, RadioGroup, Select, Stack, Switch, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { courses, periods, reports } from "../fixtures/data";
import { Channels, Funnel, Retention } from "./charts";

type Period = keyof typeof periods;

const topCount = 4;
const trendTone = { Rising: "success", Steady: "neutral", Falling: "danger" } as const;
const sortOptions = ["Learners", "Completion"].map((name) => ({ value: name, label: name }));

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm" minWidth="0">
      <Stack gap="3">
        <Heading size="md">{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}

function TopCourses() {
  const [sortBy, setSortBy] = useState("Learners");
  const [showAll, setShowAll] = useState(false);
  const sorted = courses.toSorted((a, b) => (sortBy === "Learners" ? b.learners - a.learners : b.completion - a.completion));

  return (
    <Panel title="Top courses">
      <Select label="Sort by" maxWidth="40" options={sortOptions} value={sortBy} onValueChange={setSortBy} />
      <Table
        caption="Top courses"
        rows={showAll ? sorted : sorted.slice(0, topCount)}
        rowKey={(course) => course.name}
        columns={[
          { header: "Course", cell: (course) => course.name },
          { header: "Learners", align: "end", cell: (course) => course.learners },
          {
            header: "Completion",
            cell: (course) => (
              <Stack direction="row" align="center" gap="2">
                <svg aria-hidden className={css({ w: "12", h: "2", bg: "bg.subtle", borderRadius: "full" })}>
                  <rect width={`${course.completion}%`} height="100%" className={css({ fill: "accent.default" })} />
                </svg>
                <Text size="xs" numeric>{course.completion}%</Text>
              </Stack>
            ),
          },
          { header: "Trend", cell: (course) => <Badge tone={trendTone[course.trend]}>{course.trend}</Badge> },
        ]}
      />
      <Button variant="ghost" size="sm" alignSelf="flex-start" onClick={() => setShowAll(!showAll)}>{showAll ? "Show top four" : "Show all courses"}</Button>
    </Panel>
  );
}

export default function Page() {
  const [period, setPeriod] = useState<Period>("30 days");
  const [headCounts, setHeadCounts] = useState(false);
  const [sharing, setSharing] = useState(false);
  const [email, setEmail] = useState("");
  const [tried, setTried] = useState(false);
  const [sent, setSent] = useState(false);

  function beginSharing() {
    setEmail("");
    setTried(false);
    setSharing(true);
  }

  function send(event: FormEvent) {
    event.preventDefault();
    if (!email.includes("@")) return setTried(true);
    setSharing(false);
    setSent(true);
  }

  return (
    <main className={css({ minH: "100dvh", p: "4", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="3" maxWidth="6xl" mx="auto">
        <nav aria-label="Reports" className={css({ display: "flex", flexWrap: "wrap", columnGap: "4", fontSize: "sm", borderBottomWidth: "thin", borderBottomStyle: "solid", borderColor: "border.default" })}>
          {reports.map(({ name, href }, index) => (
            <Stack key={href} gap="2">
              <Link href={href} tone={index === 0 ? "accent" : "muted"} aria-current={index === 0 ? "page" : undefined}>{name}</Link>
              {index === 0 && <span className={css({ h: "1", bg: "accent.default" })} />}
            </Stack>
          ))}
        </nav>
        <Stack direction="row" align="center" justify="between" gap="3" wrap>
          <Heading level={1} size="xl">Subscriber growth</Heading>
          <Button size="sm" onClick={beginSharing}>Share report</Button>
        </Stack>
        <RadioGroup label="Period" orientation="horizontal" options={Object.keys(periods).map((name) => ({ value: name, label: name }))} value={period} onValueChange={(name) => setPeriod(name as Period)} />

        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr", lg: "repeat(4, 1fr)" }, gap: "3" })}>
          {periods[period].figures.map(({ name, value, change, good }) => (
            <Card key={name} size="sm">
              <Text size="xs" tone="muted">{name}</Text>
              <Stack direction="row" align="center" justify="between" gap="2">
                <Text size="xl" weight="semibold" numeric>{value}</Text>
                <Stack direction="row" align="center" gap="1">
                  <Badge tone={good ? "success" : "danger"}>{change}</Badge>
                  <Text size="xs" tone="muted">{good ? "better" : "worse"}</Text>
                </Stack>
              </Stack>
            </Card>
          ))}
        </div>

        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", lg: "1fr 1fr" }, gap: "3" })}>
          <Panel title="Sign-up funnel"><Funnel counts={periods[period].funnel} /></Panel>
          <Panel title="Where they come from"><Channels /></Panel>
          <Panel title="Retention by cohort">
            <Switch label="Show head counts" checked={headCounts} onCheckedChange={setHeadCounts} />
            <Retention headCounts={headCounts} />
          </Panel>
          <TopCourses />
        </div>
      </Stack>

      <Dialog
        open={sharing}
        onOpenChange={setSharing}
        title="Share report"
        actions={
          <>
            <Button variant="secondary" onClick={() => setSharing(false)}>Cancel</Button>
            <Button type="submit" form="share-report">Send report</Button>
          </>
        }
      >
        <form id="share-report" onSubmit={send} noValidate>
          <TextField label="Email" type="email" value={email} onValueChange={setEmail} error={tried && !email.includes("@") ? "Enter an email address" : undefined} />
        </form>
      </Dialog>
      <Toast open={sent} onOpenChange={setSent} title="Report sent" />
    </main>
  );
}
