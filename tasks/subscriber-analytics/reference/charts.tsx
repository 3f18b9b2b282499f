import { Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { channels, cohorts, funnelStages } from "../fixtures/data";

const bar = css({ height: "6", mx: "auto", borderRadius: "sm" });
const dot = css({ width: "2", height: "2", borderRadius: "full" });
const cohort = css({ display: "grid", gridTemplateColumns: "2fr repeat(5, minmax(0, 1fr))", alignItems: "center", gap: "1", fontSize: "xs" });
const cell = css({ display: "grid", placeItems: "center", height: "8", borderRadius: "sm" });
const shades = [css({ bg: "info.default/10" }), css({ bg: "info.default/25" }), css({ bg: "info.default/40" }), css({ bg: "info.default/60" }), css({ bg: "info.default", color: "fg.inverse" })];
const colours = [
  css({ bg: "info.default", stroke: "info.default" }),
  css({ bg: "accent.default", stroke: "accent.default" }),
  css({ bg: "warning.default", stroke: "warning.default" }),
  css({ bg: "danger.default", stroke: "danger.default" }),
  css({ bg: "success.default", stroke: "success.default" }),
  css({ bg: "bg.inverse/50", stroke: "border.strong" }),
];

export function Funnel({ counts }: { counts: number[] }) {
  return (
    <Stack as="ol" gap="1">
      {counts.map((count, index) => (
        <li key={funnelStages[index]}>
          <Text size="xs" align="center">{funnelStages[index]} · {count}</Text>
          <div className={cx(bar, shades[index])} style={{ width: `${(100 * count) / Math.max(...counts)}%` }} />
        </li>
      ))}
    </Stack>
  );
}

export function Ring() {
  return (
    <Stack direction="row" align="center" wrap>
      <svg viewBox="0 0 100 100" className={css({ width: "40" })} fill="none" strokeWidth={16} aria-hidden>
        {channels.map(({ name, share }, index) => {
          const before = channels.slice(0, index).reduce((sum, channel) => sum + channel.share, 0);
          return <circle key={name} cx={50} cy={50} r={40} pathLength={100} strokeDasharray={`${share} 100`} strokeDashoffset={-before} className={colours[index]} />;
        })}
      </svg>
      <Stack as="ul" gap="1">
        {channels.map(({ name, share }, index) => (
          <Stack as="li" key={name} direction="row" gap="2" align="center">
            <span className={cx(dot, colours[index])} />
            <Text size="xs">{name} {share}%</Text>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}

export function Cohorts() {
  const [showsCounts, setShowsCounts] = useState(false);
  return (
    <Stack gap="1">
      <Switch label="Show head counts" checked={showsCounts} onCheckedChange={setShowsCounts} />
      <div className={cohort}>
        <span>Month</span>
        {cohorts.map(({ month }, index) => <span key={month} className={cell}>{index}</span>)}
      </div>
      {cohorts.map(({ month, people, stayed }) => (
        <div key={month} className={cohort}>
          <span>{month}</span>
          {stayed.map((percent, index) => (
            <span key={index} className={cx(cell, shades[Math.min(Math.floor(percent / 20), 4)])}>{showsCounts ? (people * percent) / 100 : `${percent}%`}</span>
          ))}
        </div>
      ))}
    </Stack>
  );
}
