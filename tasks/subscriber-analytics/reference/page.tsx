"use client";

import { Badge, Button, Card, Dialog, Heading, Link, RadioGroup, Select, Stack, Table, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type ReactNode } from "react";
import { courses, periods, reports } from "../fixtures/data";
import { Cohorts, Funnel, Ring } from "./charts";

const page = css({ display: "flex", flexDirection: "column", gap: "3", maxWidth: "6xl", mx: "auto", p: "4" });
const entry = css({ py: "2", borderBottomWidth: "thick", borderColor: "transparent", "&:has([aria-current])": { borderColor: "accent.default" } });
const four = css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr", lg: "repeat(4, 1fr)" }, gap: "3" });
const three = css({ display: "grid", gridTemplateColumns: { base: "1fr", lg: "repeat(3, 1fr)" }, gap: "3" });
const track = css({ width: "16", height: "2", overflow: "hidden", bg: "bg.subtle", borderRadius: "full" });
const fill = css({ height: "full", bg: "accent.default" });

const tones = { Rising: "success", Steady: "neutral", Falling: "danger" } as const;
const optionsOf = (labels: string[]) => labels.map((label) => ({ value: label, label }));

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm">
      <Heading size="md" mb="2">{title}</Heading>
      {children}
    </Card>
  );
}

function Courses() {
  const [order, setOrder] = useState("Learners");
  const [showsAll, setShowsAll] = useState(false);
  const by = order === "Learners" ? "learners" : "completion";
  const sorted = courses.toSorted((one, other) => other[by] - one[by]);
  return (
    <Stack as="section" gap="2">
      <Stack direction="row" justify="between" align="end">
        <Heading size="md">Top courses</Heading>
        <Select label="Sort by" options={optionsOf(["Learners", "Completion"])} value={order} onValueChange={setOrder} />
      </Stack>
      <Table
        caption="Top courses"
        rows={showsAll ? sorted : sorted.slice(0, 4)}
        rowKey={({ name }) => name}
        columns={[
          { header: "Course", cell: ({ name }) => name },
          { header: "Learners", cell: ({ learners }) => learners, align: "end" },
          {
            header: "Completion",
            cell: ({ completion }) => (
              <Stack direction="row" gap="2" align="center">
                <div className={track}>
                  <div className={fill} style={{ width: `${completion}%` }} />
                </div>
                {completion}%
              </Stack>
            ),
          },
          { header: "Trend", cell: ({ trend }) => <Badge tone={tones[trend]}>{trend}</Badge> },
        ]}
      />
      <Button variant="ghost" size="sm" alignSelf="flex-start" onClick={() => setShowsAll(!showsAll)}>{showsAll ? "Show fewer courses" : "Show all courses"}</Button>
    </Stack>
  );
}

function Share() {
  const [open, setOpen] = useState(false);
  const [email, setEmail] = useState("");
  const [wrong, setWrong] = useState(false);
  const [sent, setSent] = useState(false);

  function send() {
    const isValid = email.includes("@");
    setWrong(!isValid);
    setOpen(!isValid);
    setSent(isValid);
  }

  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>Share report</Button>
      <Dialog open={open} onOpenChange={setOpen} title="Share this report" actions={<Button onClick={send}>Send report</Button>}>
        <TextField label="Email" type="email" value={email} onValueChange={setEmail} error={wrong && "Enter an email address"} />
      </Dialog>
      <Toast open={sent} onOpenChange={setSent} title="Report sent" />
    </>
  );
}

export default function Page() {
  const [period, setPeriod] = useState("30 days");
  const { figures, funnel } = periods[period as keyof typeof periods];
  return (
    <main className={page}>
      <Stack as="nav" direction="row" wrap aria-label="Reports">
        {reports.map(({ name, href }, index) => (
          <div key={href} className={entry}>
            <Link href={href} tone={index === 0 ? "accent" : "muted"} aria-current={index === 0 ? "page" : undefined}>{name}</Link>
          </div>
        ))}
      </Stack>
      <Stack direction="row" justify="between" align="center" wrap>
        <Heading level={1} size="xl">Subscriber growth</Heading>
        <Share />
      </Stack>
      <RadioGroup label="Period" orientation="horizontal" options={optionsOf(Object.keys(periods))} value={period} onValueChange={setPeriod} />
      <div className={four}>
        {figures.map(({ name, value, change, good }) => (
          <Card key={name} size="sm">
            <Text size="xs" tone="muted">{name}</Text>
            <Stack direction="row" justify="between" align="center">
              <Text size="xl" weight="semibold" numeric>{value}</Text>
              <Badge tone={good ? "success" : "danger"}>{change}</Badge>
            </Stack>
          </Card>
        ))}
      </div>
      <div className={three}>
        <Panel title="Sign-up funnel"><Funnel counts={funnel} /></Panel>
        <Panel title="Where they come from"><Ring /></Panel>
        <Panel title="Retention by cohort"><Cohorts /></Panel>
      </div>
      <Courses />
    </main>
  );
}
