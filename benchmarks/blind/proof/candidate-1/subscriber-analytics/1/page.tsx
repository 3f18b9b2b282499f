"use client";

import { useState, type FormEvent } from "react";
import { Badge, Button, Card, Dialog, Heading, Link, RadioGroup, Select, Stack, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { courses, periods, reports } from "../fixtures/data";
import { Channels, Funnel, Retention } from "./charts";

type Period = keyof typeof periods;

const trendTone = { Rising: "success", Steady: "neutral", Falling: "danger" } as const;
const topCount = 4;
const asOptions = (names: string[]) => names.map((name) => ({ value: name, label: name }));

function TopCourses() {
  const [sortBy, setSortBy] = useState("Learners");
  const [showAll, setShowAll] = useState(false);
  const sorted = [...courses].sort((a, b) => (sortBy === "Learners" ? b.learners - a.learners : b.completion - a.completion));

  return (
    <Stack as="section" gap="2">
      <Stack direction="row" align="end" justify="between" wrap>
        <Heading size="md">Top courses</Heading>
        <Select label="Sort by" width="40" options={asOptions(["Learners", "Completion"])} value={sortBy} onValueChange={setSortBy} />
      </Stack>
      <Table
        caption="Top courses"
        rows={showAll ? sorted : sorted.slice(0, topCount)}
        rowKey={({ name }) => name}
        columns={[
          { header: "Course", cell: ({ name }) => name },
          { header: "Learners", align: "end", cell: ({ learners }) => learners },
          {
            header: "Completion",
            cell: ({ completion }) => (
              <Stack direction="row" gap="2" align="center">
                <div aria-hidden className={css({ w: "20", h: "2", bg: "bg.subtle", borderRadius: "full" })}>
                  <div className={css({ h: "full", bg: "accent.default", borderRadius: "full" })} style={{ width: `${completion}%` }} />
                </div>
                <Text size="xs" numeric>{completion}%</Text>
              </Stack>
            ),
          },
          { header: "Trend", cell: ({ trend }) => <Badge tone={trendTone[trend]}>{trend}</Badge> },
        ]}
      />
      <Button variant="ghost" size="sm" alignSelf="flex-start" onClick={() => setShowAll(!showAll)}>
        {showAll ? "Show fewer courses" : "Show all courses"}
      </Button>
    </Stack>
  );
}

function ShareReport() {
  const [open, setOpen] = useState(false);
  const [email, setEmail] = useState("");
  const [tried, setTried] = useState(false);
  const [sent, setSent] = useState(false);
  const valid = email.includes("@");

  function start() {
    setEmail("");
    setTried(false);
    setSent(false);
    setOpen(true);
  }

  function send(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!valid) return;
    setOpen(false);
    setSent(true);
  }

  return (
    <div>
      <Button onClick={start}>Share report</Button>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="Share this report"
        actions={
          <>
            <Button variant="secondary" onClick={() => setOpen(false)}>Cancel</Button>
            <Button type="submit" form="share-form">Send report</Button>
          </>
        }
      >
        <form id="share-form" noValidate onSubmit={send}>
          <TextField label="Email" type="email" value={email} onValueChange={setEmail} error={tried && !valid ? "Enter an email address" : undefined} />
        </form>
      </Dialog>
      <Toast open={sent} onOpenChange={setSent} title="Report sent" />
    </div>
  );
}

export default function Page() {
  const [period, setPeriod] = useState<Period>("30 days");
  const { figures, funnel } = periods[period];

  return (
    <main className={css({ minH: "100dvh", p: "4", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="4" maxWidth="6xl" mx="auto">
        <nav aria-label="Reports" className={css({ borderBottomWidth: "thin", borderBottomStyle: "solid", borderColor: "border.default" })}>
          <ul className={css({ display: "flex", flexWrap: "wrap", columnGap: "5", fontSize: "sm", listStyle: "none" })}>
            {reports.map(({ name, href }, index) => (
              <li key={href} className={css({ py: "2", borderBottomWidth: "thick", borderBottomStyle: "solid", borderColor: index === 0 ? "accent.default" : "transparent" })}>
                <Link href={href} tone={index === 0 ? "accent" : "muted"} aria-current={index === 0 ? "page" : undefined}>{name}</Link>
              </li>
            ))}
          </ul>
        </nav>

        <Stack as="header" direction="row" align="center" justify="between" wrap>
          <Heading level={1} size="xl">Subscriber growth</Heading>
          <ShareReport />
        </Stack>
        <RadioGroup label="Period" orientation="horizontal" options={asOptions(Object.keys(periods))} value={period} onValueChange={(value) => setPeriod(value as Period)} />

        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "repeat(2, 1fr)", lg: "repeat(4, 1fr)" }, gap: "4" })}>
          {figures.map(({ name, value, change, good }) => (
            <Card key={name} size="sm">
              <Text size="xs" tone="muted">{name}</Text>
              <Stack direction="row" gap="2" align="center" justify="between" wrap>
                <Text size="xl" weight="semibold" numeric>{value}</Text>
                <Badge tone={good ? "success" : "danger"}>{change}</Badge>
              </Stack>
            </Card>
          ))}
        </div>

        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "repeat(2, 1fr)" }, gap: "4" })}>
          <Funnel counts={funnel} />
          <Channels />
        </div>
        <Retention />
        <TopCourses />
      </Stack>
    </main>
  );
}
