"use client";

import { useState } from "react";
import { Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { latency, latencyTarget } from "../fixtures/data";

type Region = keyof typeof latency;

const series = [
  { name: "p50", stroke: css({ stroke: "info.default/35", strokeWidth: "thick" }) },
  { name: "p95", stroke: css({ stroke: "info.default/65", strokeWidth: "thick" }) },
  { name: "p99", stroke: css({ stroke: "info.default", strokeWidth: "thick" }) },
] as const;
const target = css({ stroke: "danger.default", strokeWidth: "thin" });

// One scale for every region, so that they can be compared.
const ceiling = Math.ceil(Math.max(latencyTarget, ...Object.values(latency).flatMap(({ p99 }) => p99)) / 200) * 200;
const guides = [ceiling, (ceiling * 2) / 3, ceiling / 3, 0];
const y = (ms: number) => 100 - (ms / ceiling) * 100;

function KeyLine({ label, stroke, dashes }: { label: string; stroke: string; dashes?: string }) {
  return (
    <Stack as="li" direction="row" align="center" gap="1">
      <svg aria-hidden className={css({ w: "4", h: "2" })}>
        <line x2="100%" y1="50%" y2="50%" strokeDasharray={dashes} className={stroke} />
      </svg>
      {label}
    </Stack>
  );
}

export function Latency() {
  const [region, setRegion] = useState<Region>("Europe");
  const figures = latency[region];

  return (
    <>
      <Stack direction="row" align="end" justify="between" gap="3">
        <Select label="Region" width="40" options={Object.keys(latency).map((name) => ({ value: name, label: name }))} value={region} onValueChange={(name) => setRegion(name as Region)} />
        <Text role="status" size="sm" weight="semibold" numeric>Peak {Math.max(...figures.p99)} ms</Text>
      </Stack>
      <Stack direction="row" gap="2" mt="2">
        <div aria-hidden className={css({ display: "flex", flexDirection: "column", justifyContent: "space-between", my: "-1", color: "fg.muted", lineHeight: "none", textAlign: "end" })}>
          {guides.map((ms) => <span key={ms}>{Math.round(ms)}</span>)}
        </div>
        <svg role="img" aria-label={`Response times in ${region} over the last eight hours`} viewBox="0 0 100 100" preserveAspectRatio="none" fill="none" className={css({ flex: "1", w: "full", minW: "0", h: "40", overflow: "visible" })}>
          {guides.map((ms) => <line key={ms} x2={100} y1={y(ms)} y2={y(ms)} vectorEffect="non-scaling-stroke" className={css({ stroke: "border.default" })} />)}
          <line x2={100} y1={y(latencyTarget)} y2={y(latencyTarget)} strokeDasharray="6 4" vectorEffect="non-scaling-stroke" className={target} />
          {series.map(({ name, stroke }) => (
            <polyline key={name} points={figures[name].map((ms, hour, all) => `${(hour / (all.length - 1)) * 100},${y(ms)}`).join(" ")} vectorEffect="non-scaling-stroke" className={stroke} />
          ))}
        </svg>
      </Stack>
      <Stack as="ul" direction="row" gap="3" wrap>
        {series.map(({ name, stroke }) => <KeyLine key={name} label={name} stroke={stroke} />)}
        <KeyLine label={`Target ${latencyTarget} ms`} stroke={target} dashes="6 4" />
      </Stack>
    </>
  );
}
