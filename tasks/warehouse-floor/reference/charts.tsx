import { Button, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { aisles, carriers, hours } from "../fixtures/data";

const plot = css({ position: "relative", display: "flex", alignItems: "flex-end", height: "32" });
const guides = css({ position: "absolute", inset: "0", display: "grid" });
const guide = css({ borderTopWidth: "thin", borderColor: "border.default" });
const column = css({ position: "relative", display: "flex", flexDirection: "column-reverse", flex: "1", height: "full", mx: "2" });
const dot = css({ width: "2", height: "2", borderRadius: "full" });
const strip = css({ display: "grid", gridTemplateColumns: { base: "repeat(6, 1fr)", sm: "repeat(12, 1fr)" }, gap: "1" });
const square = css({ display: "grid", placeItems: "center", aspectRatio: "1", borderRadius: "sm", fontSize: "xs" });
const fills = [css({ bg: "info.default" }), css({ bg: "danger.default" }), css({ bg: "accent.default" }), css({ bg: "bg.inverse" }), css({ bg: "warning.default" }), css({ bg: "success.default" })];
const shades = [css({ bg: "warning.default/10" }), css({ bg: "warning.default/20" }), css({ bg: "warning.default/35" }), css({ bg: "warning.default/50" }), css({ bg: "warning.default", color: "fg.inverse" })];

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const peak = Math.max(...hours.map(({ parcels }) => sum(parcels)));

export function Trend({ points }: { points: number[] }) {
  return (
    <svg viewBox="0 0 60 20" className={css({ width: "16", stroke: "info.default" })} fill="none" aria-hidden>
      <polyline points={points.map((point, index) => `${10 * index},${20 - 2 * point}`).join(" ")} />
    </svg>
  );
}

export function Parcels() {
  const [shown, setShown] = useState(carriers.map(() => true));
  const columns = hours.map(({ hour, parcels }) => ({ hour, parcels: parcels.map((count, index) => (shown[index] ? count : 0)) }));
  return (
    <Stack gap="2">
      <Text weight="semibold">{sum(columns.flatMap(({ parcels }) => parcels))} parcels</Text>
      <div className={plot}>
        <div className={guides}>{[1, 2, 3, 4].map((line) => <span key={line} className={guide} />)}</div>
        {columns.map(({ hour, parcels }) => (
          <div key={hour} className={column} role="img" aria-label={`${hour}: ${sum(parcels)}`}>
            {parcels.map((count, index) => <span key={carriers[index]} className={fills[index]} style={{ height: `${(100 * count) / peak}%` }} />)}
          </div>
        ))}
      </div>
      <Stack direction="row" gap="0">
        {hours.map(({ hour }) => <Text key={hour} size="xs" tone="muted" align="center" flex="1">{hour}</Text>)}
      </Stack>
      <Stack direction="row" gap="1" wrap>
        {carriers.map((carrier, index) => (
          <Button key={carrier} variant={shown[index] ? "secondary" : "ghost"} size="sm" aria-pressed={shown[index]} onClick={() => setShown(shown.with(index, !shown[index]))}>
            <span className={cx(dot, fills[index])} />
            {carrier}
          </Button>
        ))}
      </Stack>
    </Stack>
  );
}

export function Aisles() {
  return (
    <div className={strip}>
      {aisles.map(({ name, congestion }) => (
        <span key={name} className={cx(square, shades[congestion - 1])} role="img" aria-label={`${name}: ${congestion} of 5`}>{name}</span>
      ))}
    </div>
  );
}
