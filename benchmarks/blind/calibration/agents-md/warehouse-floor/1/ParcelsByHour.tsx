"use client";

import { useState } from "react";
import { Button, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { carriers, hours } from "../fixtures/data";

// In the order of `carriers`. The theme has five hues, so the sixth takes the neutral.
const fills = [css({ fill: "info.default" }), css({ fill: "danger.default" }), css({ fill: "accent.default" }), css({ fill: "bg.inverse" }), css({ fill: "success.default" }), css({ fill: "warning.default" })];

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);
// The scale stays fixed, so columns shrink when a carrier is taken out.
const ceiling = Math.max(...hours.map(({ parcels }) => sum(parcels)));
const slot = 100 / hours.length;

export function ParcelsByHour() {
  const [hidden, setHidden] = useState<string[]>([]);
  const columns = hours.map(({ hour, parcels }) => ({ hour, parcels: parcels.map((count, index) => (hidden.includes(carriers[index]) ? 0 : count)) }));

  return (
    <>
      <Text role="status" size="lg" weight="semibold" numeric>{sum(columns.flatMap(({ parcels }) => parcels))} parcels</Text>
      <svg role="img" aria-label={columns.map(({ hour, parcels }) => `${hour}: ${sum(parcels)}`).join(", ")} className={css({ w: "full", h: "32", overflow: "visible" })}>
        {["0%", "25%", "50%", "75%", "100%"].map((y) => <line key={y} x2="100%" y1={y} y2={y} className={css({ stroke: "border.default" })} />)}
        {columns.map(({ hour, parcels }, column) =>
          parcels.map((count, index) => (
            <rect
              key={`${hour}-${index}`}
              x={`${(column + 0.2) * slot}%`}
              y={`${100 - (sum(parcels.slice(0, index + 1)) / ceiling) * 100}%`}
              width={`${slot * 0.6}%`}
              height={`${(count / ceiling) * 100}%`}
              className={fills[index]}
            />
          )),
        )}
      </svg>
      <Stack direction="row" gap="0" aria-hidden>
        {hours.map(({ hour }) => <Text key={hour} size="xs" tone="muted" align="center" flex="1">{hour}</Text>)}
      </Stack>
      <Stack direction="row" gap="1" wrap role="group" aria-label="Carriers">
        {carriers.map((carrier, index) => {
          const on = !hidden.includes(carrier);
          return (
            <Button key={carrier} size="sm" variant={on ? "secondary" : "ghost"} aria-pressed={on} onClick={() => setHidden(on ? [...hidden, carrier] : hidden.filter((name) => name !== carrier))}>
              <svg aria-hidden className={css({ boxSize: "2", borderRadius: "full" })}><rect width="100%" height="100%" className={fills[index]} /></svg>
              {on ? carrier : <s>{carrier}</s>}
            </Button>
          );
        })}
      </Stack>
    </>
  );
}
