import { Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { channels, cohorts, funnelStages } from "../fixtures/data";

/** Palest first. */
const shades = [
  css({ bg: "blue.100", color: "blue.900" }),
  css({ bg: "blue.200", color: "blue.900" }),
  css({ bg: "blue.300", color: "blue.900" }),
  css({ bg: "blue.600", color: "fg.inverse" }),
  css({ bg: "blue.800", color: "fg.inverse" }),
];

const channelColours = [
  css({ color: "blue.600" }),
  css({ color: "amber.400" }),
  css({ color: "mint.400" }),
  css({ color: "red.500" }),
  css({ color: "green.800" }),
  css({ color: "gray.400" }),
];

const styles = {
  stage: css({ display: "grid", gridTemplateColumns: "80px 1fr 36px", alignItems: "center", gap: "2" }),
  stageBar: css({ height: "[26px]", mx: "auto", borderRadius: "sm" }),
  swatch: css({ flex: "none", boxSize: "[10px]", bg: "currentColor", borderRadius: "full" }),
  scroller: css({ overflowX: "auto" }),
  triangle: css({ width: "full", borderCollapse: "separate", borderSpacing: "[3px]", fontSize: "xs", fontVariantNumeric: "tabular-nums" }),
  monthHead: css({ color: "fg.muted", fontSize: "[11px]", fontWeight: "regular", textAlign: "center" }),
  cohortHead: css({ pr: "2", fontSize: "[11px]", fontWeight: "medium", textAlign: "start" }),
  cell: css({ width: "[16%]", py: "2", borderRadius: "sm", textAlign: "center" }),
};

export function Funnel({ counts }: { counts: number[] }) {
  return (
    <Stack as="ol" gap="2">
      {funnelStages.map((stage, index) => (
        <li key={stage} className={styles.stage}>
          <Text as="span" size="xs">{stage}</Text>
          <div className={cx(styles.stageBar, shades[index])} style={{ width: `${(counts[index] / counts[0]) * 100}%` }} />
          <Text as="span" size="xs" weight="semibold" align="end" numeric>{counts[index]}</Text>
        </li>
      ))}
    </Stack>
  );
}

export function ChannelRing() {
  const radius = 62;
  const percent = (2 * Math.PI * radius) / 100;

  return (
    <Stack direction="row" align="center" justify="center" gap="6" wrap>
      <svg width={150} height={150} viewBox="0 0 150 150" role="img" aria-label="Share of subscribers by channel">
        {channels.map(({ name, share }, index) => (
          <circle
            key={name}
            className={channelColours[index]}
            cx={75}
            cy={75}
            r={radius}
            fill="none"
            stroke="currentColor"
            strokeWidth={26}
            strokeDasharray={`${share * percent} ${(100 - share) * percent}`}
            strokeDashoffset={-channels.slice(0, index).reduce((sum, channel) => sum + channel.share, 0) * percent}
            transform="rotate(-90 75 75)"
          />
        ))}
      </svg>
      <Stack as="ul" gap="2" flexGrow={1} minWidth="40">
        {channels.map(({ name, share }, index) => (
          <Stack key={name} as="li" direction="row" align="center" gap="2">
            <span className={cx(styles.swatch, channelColours[index])} />
            <Text as="span" size="xs" flex="1">{name}</Text>
            <Text as="span" size="xs" weight="semibold" numeric>{share}%</Text>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}

const months = Array.from({ length: Math.max(...cohorts.map((cohort) => cohort.stayed.length)) }, (_, month) => month);

/** A heat map needs whole cells coloured, which the design system's Table does not do. */
export function Retention({ headCounts }: { headCounts: boolean }) {
  return (
    <div className={styles.scroller}>
      <table className={styles.triangle} aria-label="Retention by months since joining">
        <thead>
          <tr>
            <th scope="col" className={styles.cohortHead}>Joined</th>
            {months.map((month) => (
              <th key={month} scope="col" className={styles.monthHead}>Month {month}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cohorts.map(({ month, people, stayed }) => (
            <tr key={month}>
              <th scope="row" className={styles.cohortHead}>{month}</th>
              {stayed.map((share, index) => (
                <td key={index} className={cx(styles.cell, shades[Math.min(shades.length - 1, Math.floor(share / 20))])}>
                  {headCounts ? Math.round((people * share) / 100) : `${share}%`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
