import { useState } from "react";
import { Card, Heading, Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { latency, latencyTarget } from "../fixtures/data";

type Region = keyof typeof latency;

// The three shades are one token at three opacities.
const series = [
  { name: "p50", stroke: css({ stroke: "info.default", strokeWidth: "thick", opacity: 0.35 }) },
  { name: "p95", stroke: css({ stroke: "info.default", strokeWidth: "thick", opacity: 0.65 }) },
  { name: "p99", stroke: css({ stroke: "info.default", strokeWidth: "thick" }) },
] as const;
const targetStroke = css({ stroke: "danger.default", strokeWidth: "thick", strokeDasharray: "6 4" });
const key = [...series, { name: `Target ${latencyTarget} ms`, stroke: targetStroke }];

// One scale for every region, so that switching compares like with like.
const guideStep = 200;
const ceiling = Math.ceil(Math.max(latencyTarget, ...Object.values(latency).flatMap(({ p99 }) => p99)) / guideStep) * guideStep;
const guides = Array.from({ length: ceiling / guideStep + 1 }, (_, index) => index * guideStep);
const y = (ms: number) => 100 - (ms / ceiling) * 100;

export function Latency() {
  const [region, setRegion] = useState<Region>("Europe");
  const figures = latency[region];
  const peak = Math.max(...figures.p99);

  return (
    <Card as="section" size="sm">
      <Stack gap="3">
        <Stack direction="row" align="start" justify="between" wrap>
          <div>
            <Heading size="md">Latency</Heading>
            <Text size="xs" tone="muted" aria-live="polite">{`Peak ${peak} ms`}</Text>
          </div>
          <Select label="Region" width="40" options={Object.keys(latency).map((name) => ({ value: name, label: name }))} value={region} onValueChange={(name) => setRegion(name as Region)} />
        </Stack>
        <div className={css({ position: "relative", mt: "2", pl: "8" })}>
          {guides.map((ms) => (
            <span key={ms} aria-hidden className={css({ position: "absolute", left: "0", color: "fg.muted", fontSize: "xs", transform: "translateY(-50%)" })} style={{ top: `${y(ms)}%` }}>
              {ms}
            </span>
          ))}
          <svg
            role="img"
            aria-label={`${region} over the last eight hours: the worst p99 was ${peak} ms, against a target of ${latencyTarget} ms`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className={css({ display: "block", w: "full", h: "40", overflow: "visible" })}
          >
            {guides.map((ms) => (
              <line key={ms} x1={0} x2={100} y1={y(ms)} y2={y(ms)} vectorEffect="non-scaling-stroke" className={css({ stroke: "border.default", strokeWidth: "thin" })} />
            ))}
            <line x1={0} x2={100} y1={y(latencyTarget)} y2={y(latencyTarget)} vectorEffect="non-scaling-stroke" className={targetStroke} />
            {series.map(({ name, stroke }) => (
              <polyline
                key={name}
                points={figures[name].map((ms, hour, all) => `${(hour / (all.length - 1)) * 100},${y(ms)}`).join(" ")}
                fill="none"
                strokeLinejoin="round"
                vectorEffect="non-scaling-stroke"
                className={stroke}
              />
            ))}
          </svg>
        </div>
        <Stack direction="row" gap="3" wrap>
          {key.map(({ name, stroke }) => (
            <Stack key={name} direction="row" gap="1" align="center">
              <svg aria-hidden viewBox="0 0 16 8" className={css({ w: "4", h: "2" })}>
                <line x1={0} x2={16} y1={4} y2={4} className={stroke} />
              </svg>
              <Text size="xs" tone="muted">{name}</Text>
            </Stack>
          ))}
          <Text size="xs" tone="muted" ml="auto">Last eight hours, in ms</Text>
        </Stack>
      </Stack>
    </Card>
  );
}
