"use client";

import { useState, type FormEvent } from "react";
import { Badge, Button, Card, Dialog, Heading, RadioGroup, Select, Stack, Switch, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { courses, periods, reports } from "../fixtures/data";
import { ChannelRing, Funnel, Retention } from "./charts";

type Period = keyof typeof periods;

const trendTones = { Rising: "success", Steady: "neutral", Falling: "danger" } as const;
const sortOptions = ["Learners", "Completion"].map((value) => ({ value, label: value }));

const page = css({ display: "flex", flexDirection: "column", gap: "[14px]", boxSizing: "border-box", maxW: "[1180px]", mx: "auto", p: "4" });
const tab = css({
  py: "2", color: "fg.muted", fontSize: "sm", fontWeight: "medium", textDecoration: "none", borderBottomWidth: "[3px]", borderBottomStyle: "solid", borderBottomColor: "transparent",
  _hover: { color: "fg.default" },
  _currentPage: { color: "fg.default", borderBottomColor: "accent.default" },
});

export default function Page() {
  const [period, setPeriod] = useState<Period>("30 days");
  const [headCounts, setHeadCounts] = useState(false);
  const [sortBy, setSortBy] = useState("Learners");
  const [showAll, setShowAll] = useState(false);
  const [sharing, setSharing] = useState(false);
  const [email, setEmail] = useState("");
  const [tried, setTried] = useState(false);
  const [sent, setSent] = useState(false);

  const { figures, funnel } = periods[period];
  const sorted = [...courses].sort((a, b) => (sortBy === "Learners" ? b.learners - a.learners : b.completion - a.completion));

  function sendReport(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!email.includes("@")) return;
    setSharing(false);
    setSent(true);
  }

  return (
    <main className={page}>
      <nav aria-label="Reports" className={css({ display: "flex", flexWrap: "wrap", columnGap: "4" })}>
        {reports.map(({ name, href }, index) => <a key={href} href={href} className={tab} aria-current={index === 0 ? "page" : undefined}>{name}</a>)}
      </nav>
      <Stack direction="row" align="end" wrap>
        <Heading level={1} size="xl" mr="auto">Subscriber growth</Heading>
        <RadioGroup label="Period" orientation="horizontal" options={Object.keys(periods).map((value) => ({ value, label: value }))} value={period} onValueChange={(value) => setPeriod(value as Period)} />
        <Button size="sm" onClick={() => { setEmail(""); setTried(false); setSharing(true); }}>Share report</Button>
      </Stack>
      <div className={css({ display: "grid", gridTemplateColumns: { sm: "repeat(2, 1fr)", lg: "repeat(4, 1fr)" }, gap: "[14px]" })}>
        {figures.map(({ name, value, change, good }) => (
          <Card key={name} size="sm">
            <Text size="xs" tone="muted">{name}</Text>
            <Stack direction="row" gap="2" align="center" justify="between">
              <Text size="2xl" weight="semibold" numeric>{value}</Text>
              <Badge tone={good ? "success" : "danger"}>{change}</Badge>
            </Stack>
          </Card>
        ))}
      </div>
      <div className={css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "repeat(2, minmax(0, 1fr))" }, gap: "[14px]" })}>
        <Card as="section" size="sm">
          <Heading size="md" mb="3">Sign-up funnel</Heading>
          <Funnel counts={funnel} />
        </Card>
        <Card as="section" size="sm">
          <Heading size="md" mb="3">Where they come from</Heading>
          <ChannelRing />
        </Card>
        <Card as="section" size="sm">
          <Stack direction="row" gap="2" align="center" justify="between" wrap mb="3">
            <Heading size="md">Retention by cohort</Heading>
            <Switch label="Show head counts" checked={headCounts} onCheckedChange={setHeadCounts} />
          </Stack>
          <Retention headCounts={headCounts} />
        </Card>
        <Card as="section" size="sm">
          <Stack direction="row" gap="2" align="start" justify="between" mb="3">
            <Heading size="md">Top courses</Heading>
            <Select label="Sort by" width="40" options={sortOptions} value={sortBy} onValueChange={setSortBy} />
          </Stack>
          <Table
            caption="Top courses"
            rows={showAll ? sorted : sorted.slice(0, 4)}
            rowKey={(row) => row.name}
            columns={[
              { header: "Course", cell: (row) => row.name },
              { header: "Learners", align: "end", cell: (row) => row.learners },
              {
                header: "Completion",
                cell: (row) => (
                  <Stack direction="row" gap="2" align="center">
                    <div className={css({ w: "16", h: "1", bg: "border.default", borderRadius: "full", overflow: "hidden" })} aria-hidden>
                      <div className={css({ h: "full", bg: "blue.600" })} style={{ width: `${row.completion}%` }} />
                    </div>
                    <Text size="xs" numeric>{row.completion}%</Text>
                  </Stack>
                ),
              },
              { header: "Trend", cell: (row) => <Badge tone={trendTones[row.trend]}>{row.trend}</Badge> },
            ]}
          />
          <Button variant="ghost" size="sm" mt="2" onClick={() => setShowAll(!showAll)}>{showAll ? "Show top four" : "Show all courses"}</Button>
        </Card>
      </div>
      <Dialog open={sharing} onOpenChange={setSharing} title="Share report" actions={<Button type="submit" form="share">Send report</Button>}>
        <form id="share" noValidate onSubmit={sendReport}>
          <TextField label="Email" type="email" value={email} onValueChange={setEmail} error={tried && !email.includes("@") ? "Enter an email address" : undefined} />
        </form>
      </Dialog>
      <Toast open={sent} onOpenChange={setSent} title="Report sent" />
    </main>
  );
}
