import { Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { channels, cohorts, funnelStages } from "../fixtures/data";

const funnelFills = [css({ fill: "accent.default/25" }), css({ fill: "accent.default/42" }), css({ fill: "accent.default/60" }), css({ fill: "accent.default/80" }), css({ fill: "accent.default" })];

export function Funnel({ counts }: { counts: number[] }) {
  return (
    <Stack as="ol" gap="2">
      {funnelStages.map((stage, index) => {
        const width = (counts[index] / counts[0]) * 100;
        return (
          <Stack as="li" key={stage} direction="row" align="center" gap="2">
            <Text size="xs" width="20" flex="none">{stage}</Text>
            <svg aria-hidden className={css({ flex: "1", w: "full", minW: "0", h: "6" })}>
              <rect x={`${(100 - width) / 2}%`} width={`${width}%`} height="100%" ry="15%" className={funnelFills[index]} />
            </svg>
            <Text size="xs" weight="semibold" align="end" numeric width="8" flex="none">{counts[index]}</Text>
          </Stack>
        );
      })}
    </Stack>
  );
}

// The theme has five hues, so "Other" takes the neutral.
const channelStrokes = [css({ stroke: "accent.default" }), css({ stroke: "info.default" }), css({ stroke: "warning.default" }), css({ stroke: "success.default" }), css({ stroke: "danger.default" }), css({ stroke: "border.strong" })];

export function Channels() {
  return (
    <Stack direction="row" align="center" justify="center" gap="6" wrap>
      <svg aria-hidden viewBox="0 0 100 100" fill="none" strokeWidth={18} className={css({ flex: "none", boxSize: "40" })}>
        {channels.map(({ name, share }, index) => (
          <circle
            key={name}
            cx={50}
            cy={50}
            r={40}
            pathLength={100}
            strokeDasharray={`${share} ${100 - share}`}
            strokeDashoffset={-channels.slice(0, index).reduce((sum, channel) => sum + channel.share, 0)}
            transform="rotate(-90 50 50)"
            className={channelStrokes[index]}
          />
        ))}
      </svg>
      <Stack as="ul" gap="2" flex="1" minWidth="40">
        {channels.map(({ name, share }, index) => (
          <Stack as="li" key={name} direction="row" align="center" gap="2">
            <svg aria-hidden viewBox="0 0 4 4" className={css({ boxSize: "3" })}>
              <line x2={4} y1={2} y2={2} strokeWidth={4} className={channelStrokes[index]} />
            </svg>
            <Text size="xs" flex="1">{name}</Text>
            <Text size="xs" weight="semibold" numeric>{share}%</Text>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}

const shades = [
  css({ bg: "accent.default/10" }),
  css({ bg: "accent.default/28" }),
  css({ bg: "accent.default/48" }),
  css({ bg: "accent.default/75", color: "fg.onAccent" }),
  css({ bg: "accent.default", color: "fg.onAccent" }),
];
const cohortRow = css({ display: "flex", alignItems: "center", gap: "1" });
const cohortName = css({ flex: "none", w: "16", color: "fg.muted" });
const cell = css({ flex: "1", minW: "0", py: "2", borderRadius: "sm", textAlign: "center", fontVariantNumeric: "tabular-nums" });
const months = Array.from({ length: Math.max(...cohorts.map(({ stayed }) => stayed.length)) }, (_, month) => month);

export function Retention({ headCounts }: { headCounts: boolean }) {
  return (
    <div role="table" aria-label="Subscribers remaining, by months since joining" className={css({ display: "grid", gap: "1", fontSize: "xs" })}>
      <div role="row" className={cohortRow}>
        <span role="columnheader" className={cohortName}>Joined</span>
        {months.map((month) => <span key={month} role="columnheader" className={cx(cell, css({ color: "fg.muted" }))}>Month {month}</span>)}
      </div>
      {cohorts.map(({ month: joined, people, stayed }) => (
        <div key={joined} role="row" className={cohortRow}>
          <span role="rowheader" className={cohortName}>{joined}</span>
          {months.map((month) =>
            month < stayed.length ? (
              <span key={month} role="cell" className={cx(cell, shades[Math.min(4, Math.floor(stayed[month] / 20))])}>
                {headCounts ? Math.round((people * stayed[month]) / 100) : `${stayed[month]}%`}
              </span>
            ) : (
              <span key={month} role="cell" className={cell} />
            ),
          )}
        </div>
      ))}
    </div>
  );
}
