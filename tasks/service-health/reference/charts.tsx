import { Select, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { latency, latencyTarget, services } from "../fixtures/data";

const strip = css({ display: "flex", gap: "1", height: "6" });
const sliver = css({ flex: "1", borderRadius: "sm" });
const dot = css({ width: "2", height: "2", borderRadius: "full" });
const split = css({ display: "flex", height: "3", overflow: "hidden", borderRadius: "full" });
const dayFills = { Healthy: css({ bg: "success.default" }), Degraded: css({ bg: "warning.default" }), Outage: css({ bg: "danger.default" }) };
const serviceFills = [css({ bg: "info.default" }), css({ bg: "warning.default" }), css({ bg: "accent.default" }), css({ bg: "bg.inverse" }), css({ bg: "danger.default" })];
const lineLooks = {
  p50: css({ bg: "info.default/35", stroke: "info.default/35" }),
  p95: css({ bg: "info.default/65", stroke: "info.default/65" }),
  p99: css({ bg: "info.default", stroke: "info.default" }),
};

const TOP_MS = 600;
const PERCENTILES = ["p50", "p95", "p99"] as const;
const regionOptions = Object.keys(latency).map((region) => ({ value: region, label: region }));

function Key({ entries }: { entries: [string, string | undefined][] }) {
  return (
    <Stack as="ul" direction="row" gap="3" wrap>
      {entries.map(([label, fill]) => (
        <Stack as="li" key={label} direction="row" gap="1" align="center">
          <span className={cx(dot, fill)} />
          <Text size="xs">{label}</Text>
        </Stack>
      ))}
    </Stack>
  );
}

export function Uptime() {
  const [onlyOutages, setOnlyOutages] = useState(false);
  return (
    <Stack gap="2">
      <Switch label="Only with outages" checked={onlyOutages} onCheckedChange={setOnlyOutages} />
      {services.filter(({ days }) => !onlyOutages || days.includes("Outage")).map(({ name, uptime, days }) => (
        <div key={name}>
          <Stack direction="row" justify="between">
            <Text size="xs" weight="medium">{name}</Text>
            <Text size="xs" tone="muted" numeric>{uptime}</Text>
          </Stack>
          <div className={strip} role="img" aria-label={`${days.filter((day) => day === "Healthy").length} healthy days of ${days.length}`}>
            {days.map((day, index) => <span key={index} className={cx(sliver, dayFills[day])} />)}
          </div>
        </div>
      ))}
      <Key entries={Object.entries(dayFills)} />
    </Stack>
  );
}

export function Latency() {
  const [region, setRegion] = useState("Europe");
  const series = latency[region as keyof typeof latency];
  const level = (ms: number) => `M0 ${TOP_MS - ms}H${series.p99.length - 1}`;
  return (
    <Stack gap="2">
      <Select label="Region" maxWidth="48" options={regionOptions} value={region} onValueChange={setRegion} />
      <svg viewBox={`0 0 ${series.p99.length - 1} ${TOP_MS}`} preserveAspectRatio="none" fill="none" className={css({ width: "full", height: "40" })} aria-hidden>
        {[100, 300, 500].map((ms) => <path key={ms} d={level(ms)} vectorEffect="non-scaling-stroke" className={css({ stroke: "border.default" })} />)}
        <path d={level(latencyTarget)} strokeDasharray="4 4" vectorEffect="non-scaling-stroke" className={css({ stroke: "danger.default" })} />
        {PERCENTILES.map((name) => (
          <polyline key={name} points={series[name].map((ms, hour) => `${hour},${TOP_MS - ms}`).join(" ")} strokeWidth={2} vectorEffect="non-scaling-stroke" className={lineLooks[name]} />
        ))}
      </svg>
      <Key entries={Object.entries(lineLooks)} />
      <Text size="xs" tone="muted">Peak {Math.max(...series.p99)} ms · target {latencyTarget} ms</Text>
    </Stack>
  );
}

export function Budget() {
  return (
    <Stack gap="2">
      <div className={split}>
        {services.map(({ name, budget }, index) => <span key={name} className={serviceFills[index]} style={{ width: `${budget}%` }} />)}
      </div>
      <Key entries={services.map(({ name, budget }, index) => [`${name} ${budget}%`, serviceFills[index]])} />
    </Stack>
  );
}
