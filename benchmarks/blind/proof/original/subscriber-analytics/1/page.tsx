"use client";

import { useState } from "react";
import { Badge, Button, Card, Heading, RadioGroup, Select, Stack, Switch, Table, Text, type TableColumn } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import NextLink from "next/link";
import { courses, periods, reports } from "../fixtures/data";
import { ChannelRing, Funnel, Retention } from "./charts";
import { ShareReport } from "./ShareReport";

type Period = keyof typeof periods;
type Order = "learners" | "completion";

const periodOptions = Object.keys(periods).map((name) => ({ value: name, label: name }));
const orderOptions = [
  { value: "learners", label: "Learners" },
  { value: "completion", label: "Completion" },
];
const trendTones = { Rising: "success", Steady: "neutral", Falling: "danger" } as const;
const topCount = 4;

const styles = {
  page: css({ display: "flex", flexDirection: "column", gap: "[14px]", boxSizing: "border-box", maxWidth: "[1180px]", mx: "auto", p: "4", color: "fg.default", fontFamily: "sans" }),
  tabs: css({ display: "flex", flexWrap: "wrap", columnGap: "5", borderBottomWidth: "thin", borderBottomStyle: "solid", borderBottomColor: "border.default" }),
  tab: css({
    py: "2",
    borderBottomWidth: "[3px]",
    borderBottomStyle: "solid",
    borderBottomColor: "transparent",
    color: "fg.muted",
    fontSize: "sm",
    fontWeight: "medium",
    textDecoration: "none",
    _hover: { color: "fg.default" },
    _currentPage: { color: "fg.default", borderBottomColor: "accent.default" },
  }),
  figures: css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "repeat(2, 1fr)", lg: "repeat(4, 1fr)" }, gap: "[14px]" }),
  panels: css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "repeat(2, minmax(0, 1fr))" }, gap: "[14px]" }),
  caption: css({ m: "0", color: "fg.muted", fontSize: "[11px]" }),
  track: css({ flex: "none", width: "16", height: "[6px]", overflow: "hidden", bg: "gray.200", borderRadius: "full" }),
  fill: css({ height: "full", bg: "blue.600" }),
};

const courseColumns: TableColumn<(typeof courses)[number]>[] = [
  { header: "Course", cell: (course) => course.name },
  { header: "Learners", align: "end", cell: (course) => course.learners },
  {
    header: "Completion",
    cell: (course) => (
      <Stack direction="row" align="center" gap="2">
        <div className={styles.track} aria-hidden>
          <div className={styles.fill} style={{ width: `${course.completion}%` }} />
        </div>
        <Text as="span" size="xs" numeric>{course.completion}%</Text>
      </Stack>
    ),
  },
  { header: "Trend", cell: (course) => <Badge tone={trendTones[course.trend]}>{course.trend}</Badge> },
];

export default function Page() {
  const [period, setPeriod] = useState<Period>("30 days");
  const [headCounts, setHeadCounts] = useState(false);
  const [order, setOrder] = useState<Order>("learners");
  const [showAll, setShowAll] = useState(false);

  const { figures, funnel } = periods[period];
  const ranked = [...courses].sort((a, b) => b[order] - a[order]);

  return (
    <main className={styles.page}>
      <nav className={styles.tabs} aria-label="Reports">
        {reports.map((report, index) => (
          <NextLink key={report.href} href={report.href} className={styles.tab} aria-current={index === 0 ? "page" : undefined}>
            {report.name}
          </NextLink>
        ))}
      </nav>

      <Stack as="header" direction="row" align="center" justify="between" wrap>
        <Heading level={1} size="xl">Subscriber growth</Heading>
        <ShareReport />
      </Stack>
      <RadioGroup label="Period" orientation="horizontal" options={periodOptions} value={period} onValueChange={(value) => setPeriod(value as Period)} />

      <div className={styles.figures}>
        {figures.map((figure) => (
          <Card key={figure.name} size="sm">
            <p className={styles.caption}>{figure.name}</p>
            <Stack direction="row" align="center" justify="between" gap="2" mt="1">
              <Text size="xl" weight="semibold" numeric>{figure.value}</Text>
              <Badge tone={figure.good ? "success" : "danger"}>{figure.change}</Badge>
            </Stack>
          </Card>
        ))}
      </div>

      <div className={styles.panels}>
        <Card as="section" size="sm">
          <Heading size="md" mb="3">Sign-up funnel</Heading>
          <Funnel counts={funnel} />
        </Card>

        <Card as="section" size="sm">
          <Heading size="md" mb="3">Where they come from</Heading>
          <ChannelRing />
        </Card>

        <Card as="section" size="sm">
          <Stack direction="row" align="start" justify="between" gap="2" mb="3" wrap>
            <div>
              <Heading size="md">Retention by cohort</Heading>
              <p className={styles.caption}>Still subscribed, by months since joining</p>
            </div>
            <Switch label="Show head counts" checked={headCounts} onCheckedChange={setHeadCounts} width="fit" />
          </Stack>
          <Retention headCounts={headCounts} />
        </Card>

        <Card as="section" size="sm">
          <Stack direction="row" align="start" justify="between" gap="2" mb="3" wrap>
            <Heading size="md">Top courses</Heading>
            <Select label="Sort by" options={orderOptions} value={order} onValueChange={(value) => setOrder(value as Order)} width="40" />
          </Stack>
          <Table caption="Top courses" columns={courseColumns} rows={showAll ? ranked : ranked.slice(0, topCount)} rowKey={(course) => course.name} />
          <Button variant="ghost" size="sm" mt="2" onClick={() => setShowAll(!showAll)}>
            {showAll ? "Show top four" : "Show all courses"}
          </Button>
        </Card>
      </div>
    </main>
  );
}
