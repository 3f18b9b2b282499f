import { useState } from "react";
import { Button, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { carriers, hours } from "../fixtures/data";

const colours = [css({ bg: "blue.600" }), css({ bg: "red.500" }), css({ bg: "amber.400" }), css({ bg: "green.700" }), css({ bg: "mint.300" }), css({ bg: "gray.500" })];
const chartHeight = 140;
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);
// Fixed, so that taking a carrier out visibly shortens the columns.
const busiest = Math.max(...hours.map(({ parcels }) => sum(parcels)));

export function ParcelsByHour() {
  const [hidden, setHidden] = useState<string[]>([]);
  const shown = hours.map(({ hour, parcels }) => ({ hour, parcels: parcels.map((count, index) => (hidden.includes(carriers[index]) ? 0 : count)) }));

  return (
    <Card as="section" size="sm">
      <Stack direction="row" align="baseline" justify="between" mb="2">
        <Heading size="md">Parcels by hour</Heading>
        <Text size="sm" weight="semibold" role="status">{sum(shown.flatMap(({ parcels }) => parcels))} parcels</Text>
      </Stack>
      <div className={css({ position: "relative", display: "flex" })} style={{ height: chartHeight }}>
        <div className={css({ position: "absolute", inset: "0", display: "flex", flexDirection: "column", justifyContent: "space-between" })} aria-hidden>
          {[0, 1, 2, 3, 4].map((guide) => <div key={guide} className={css({ h: "[1px]", bg: "border.default" })} />)}
        </div>
        {shown.map(({ hour, parcels }) => (
          <div key={hour} role="img" aria-label={`${hour}, ${sum(parcels)} parcels`} className={css({ position: "relative", display: "flex", flex: "1", flexDirection: "column-reverse", mx: "2" })}>
            {parcels.map((count, index) => <div key={index} title={`${carriers[index]}: ${count}`} className={colours[index]} style={{ height: (count / busiest) * chartHeight }} />)}
          </div>
        ))}
      </div>
      <Stack direction="row" gap="0" aria-hidden>
        {hours.map(({ hour }) => <Text key={hour} size="xs" tone="muted" align="center" flex="1">{hour}</Text>)}
      </Stack>
      <Stack direction="row" gap="1" wrap mt="2" role="group" aria-label="Carriers">
        {carriers.map((carrier, index) => {
          const on = !hidden.includes(carrier);
          return (
            <Button key={carrier} size="sm" variant={on ? "secondary" : "ghost"} aria-pressed={on} onClick={() => setHidden(on ? [...hidden, carrier] : hidden.filter((name) => name !== carrier))}>
              <span className={cx(css({ display: "inline-block", boxSize: "2" }), colours[index])} /> {on ? carrier : <s>{carrier}</s>}
            </Button>
          );
        })}
      </Stack>
    </Card>
  );
}
