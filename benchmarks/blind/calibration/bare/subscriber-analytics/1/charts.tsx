import { Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { channels, cohorts, funnelStages } from "../fixtures/data";

const shades = [
  css({ bg: "blue.100", color: "blue.900" }),
  css({ bg: "blue.200", color: "blue.900" }),
  css({ bg: "blue.400", color: "gray.900" }),
  css({ bg: "blue.700", color: "blue.50" }),
  css({ bg: "blue.900", color: "blue.50" }),
];
const channelColours = [css({ color: "blue.600" }), css({ color: "amber.400" }), css({ color: "green.700" }), css({ color: "red.500" }), css({ color: "mint.300" }), css({ color: "gray.500" })];

export function Funnel({ counts }: { counts: number[] }) {
  return (
    <Stack as="ol" gap="1">
      {funnelStages.map((stage, index) => (
        <Stack as="li" key={stage} direction="row" gap="2" align="center">
          <Text size="xs" width="24">{stage}</Text>
          <div className={css({ flex: "1" })}>
            <div className={cx(css({ h: "[26px]", mx: "auto", borderRadius: "sm" }), shades[index])} style={{ width: `${(counts[index] / counts[0]) * 100}%` }} />
          </div>
          <Text size="xs" weight="semibold" align="end" width="8" numeric>{counts[index]}</Text>
        </Stack>
      ))}
    </Stack>
  );
}

export function ChannelRing() {
  return (
    <Stack direction="row" gap="5" align="center" justify="center" wrap>
      <svg width={150} height={150} viewBox="0 0 150 150" fill="none" strokeWidth={26} aria-hidden>
        {channels.map(({ name, share }, index) => {
          const start = channels.slice(0, index).reduce((sum, channel) => sum + channel.share, 0);
          return <circle key={name} cx={75} cy={75} r={62} pathLength={100} stroke="currentColor" strokeDasharray={`${share} 100`} strokeDashoffset={-start} transform="rotate(-90 75 75)" className={channelColours[index]} />;
        })}
      </svg>
      <Stack as="ul" gap="1" minWidth="40">
        {channels.map(({ name, share }, index) => (
          <Stack as="li" key={name} direction="row" gap="2" align="center">
            <span className={cx(css({ boxSize: "2", bg: "currentColor", borderRadius: "full" }), channelColours[index])} />
            <Text size="xs" flex="1">{name}</Text>
            <Text size="xs" weight="semibold" numeric>{share}%</Text>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}

export function Retention({ headCounts }: { headCounts: boolean }) {
  const header = css({ color: "fg.muted", fontWeight: "medium" });
  return (
    <table className={css({ w: "full", tableLayout: "fixed", borderCollapse: "separate", borderSpacing: "1", fontSize: "xs", textAlign: "center" })}>
      <caption className={header}>Months since joining</caption>
      <thead>
        <tr>
          <th scope="col" className={cx(header, css({ w: "16" }))}>Cohort</th>
          {cohorts[0].stayed.map((_, months) => <th key={months} scope="col" className={header}>{months}</th>)}
        </tr>
      </thead>
      <tbody>
        {cohorts.map(({ month, people, stayed }) => (
          <tr key={month}>
            <th scope="row" className={header}>{month}</th>
            {stayed.map((percent, months) => (
              <td key={months} className={cx(css({ py: "2", borderRadius: "sm" }), shades[Math.min(4, Math.floor(percent / 20))])}>
                {headCounts ? Math.round((people * percent) / 100) : `${percent}%`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
