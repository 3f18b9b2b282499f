import { useState } from "react";
import { Card, Heading, Stack, Switch, Table, Text, type TableColumn } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { channels, cohorts, funnelStages } from "../fixtures/data";

// Five shades, palest first: the accent at rising opacity. The middle ones stay light enough for default text.
const shades = [
  css({ bg: "accent.default", opacity: 0.12 }),
  css({ bg: "accent.default", opacity: 0.25 }),
  css({ bg: "accent.default", opacity: 0.38 }),
  css({ bg: "accent.default", opacity: 0.52 }),
  css({ bg: "accent.default" }),
];
const deepest = shades.length - 1;

// The two greens, accent and success, are kept apart on the ring.
const channelStrokes = [
  css({ stroke: "accent.default" }),
  css({ stroke: "info.default" }),
  css({ stroke: "warning.default" }),
  css({ stroke: "success.default" }),
  css({ stroke: "danger.default" }),
  css({ stroke: "border.strong" }),
];

export function Funnel({ counts }: { counts: number[] }) {
  return (
    <Card as="section">
      <Heading size="md" mb="3">Sign-up funnel</Heading>
      <Stack as="ol" gap="2">
        {funnelStages.map((stage, index) => (
          <Stack as="li" key={stage} direction="row" gap="2" align="center">
            <Text size="xs" width="20" flex="none">{stage}</Text>
            <div className={css({ flex: "1" })}>
              <div className={cx(css({ h: "6", mx: "auto", borderRadius: "sm" }), shades[index])} style={{ width: `${(counts[index] / counts[0]) * 100}%` }} />
            </div>
            <Text size="xs" weight="semibold" align="end" numeric width="8" flex="none">{counts[index]}</Text>
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}

export function Channels() {
  return (
    <Card as="section">
      <Heading size="md" mb="3">Where they come from</Heading>
      <Stack direction="row" gap="6" align="center" justify="center" wrap>
        <svg aria-hidden viewBox="0 0 40 40" className={css({ flex: "none", boxSize: "40" })}>
          {channels.map(({ name, share }, index) => (
            <circle
              key={name}
              cx={20}
              cy={20}
              r={16}
              fill="none"
              strokeWidth={7}
              pathLength={100}
              strokeDasharray={`${share} ${100 - share}`}
              strokeDashoffset={-channels.slice(0, index).reduce((sum, channel) => sum + channel.share, 0)}
              transform="rotate(-90 20 20)"
              className={channelStrokes[index]}
            />
          ))}
        </svg>
        <Stack as="ul" gap="2" flex="1" minWidth="32">
          {channels.map(({ name, share }, index) => (
            <Stack as="li" key={name} direction="row" gap="2" align="center">
              <svg aria-hidden viewBox="0 0 12 12" className={css({ flex: "none", boxSize: "3" })}>
                <circle cx={6} cy={6} r={4} fill="none" strokeWidth={4} className={channelStrokes[index]} />
              </svg>
              <Text size="xs" flex="1">{name}</Text>
              <Text size="xs" weight="semibold" numeric>{share}%</Text>
            </Stack>
          ))}
        </Stack>
      </Stack>
    </Card>
  );
}

function RetentionCell({ percent, label }: { percent: number; label: string }) {
  const shade = Math.min(deepest, Math.floor(percent / 20));
  return (
    <div className={css({ position: "relative", minW: "12", py: "1", fontSize: "xs", fontWeight: "medium", textAlign: "center", color: shade === deepest ? "fg.onAccent" : "fg.default" })}>
      <span className={cx(css({ position: "absolute", inset: "0", borderRadius: "sm" }), shades[shade])} />
      <span className={css({ position: "relative" })}>{label}</span>
    </div>
  );
}

type Cohort = (typeof cohorts)[number];

export function Retention() {
  const [headCounts, setHeadCounts] = useState(false);
  const monthCount = Math.max(...cohorts.map(({ stayed }) => stayed.length));

  const months = Array.from({ length: monthCount }, (_, month): TableColumn<Cohort> => ({
    header: `Month ${month}`,
    cell: ({ stayed, people }) => {
      const percent = stayed.at(month);
      if (percent === undefined) return null;
      return <RetentionCell percent={percent} label={headCounts ? String(Math.round((people * percent) / 100)) : `${percent}%`} />;
    },
  }));

  return (
    <Stack as="section" gap="2">
      <Stack direction="row" align="center" justify="between" wrap>
        <Heading size="md">Retention by cohort</Heading>
        <Switch label="Show head counts" checked={headCounts} onCheckedChange={setHeadCounts} width="fit" />
      </Stack>
      <Table<Cohort> caption="Retention by cohort" rows={cohorts} rowKey={({ month }) => month} columns={[{ header: "Joined", cell: ({ month }) => month }, ...months]} />
      <Text size="xs" tone="muted">Months since joining. The deeper the shade, the more people stayed.</Text>
    </Stack>
  );
}
