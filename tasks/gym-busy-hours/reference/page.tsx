"use client";

import { Button, Card, Heading, RadioGroup, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { days, occupancy, times } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const columns = css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "2fr 1fr" }, alignItems: "start", gap: "6" });
const row = css({ display: "grid", gridTemplateColumns: "repeat(8, minmax(0, 1fr))", alignItems: "center", gap: "1", mb: "1", fontSize: "xs", textAlign: "center" });
const square = css({ width: "full", height: "10", borderRadius: "sm", cursor: "pointer", _pressed: { outlineWidth: "thick", outlineStyle: "solid", outlineColor: "border.focus", outlineOffset: "1" } });
const swatch = css({ width: "6", height: "3" });
const shades = [
  css({ bg: "info.default/10" }),
  css({ bg: "info.default/25" }),
  css({ bg: "info.default/40" }),
  css({ bg: "info.default/60" }),
  css({ bg: "info.default", color: "fg.inverse" }),
];

const BAND = 20;
const ARC = "M 10 50 A 40 40 0 0 1 90 50";
const areaOptions = Object.keys(occupancy).map((area) => ({ value: area, label: area }));

function Gauge({ percent }: { percent: number }) {
  return (
    <svg viewBox="0 0 100 55" fill="none" strokeWidth={10} className={css({ width: "40" })} aria-hidden>
      <path d={ARC} className={css({ stroke: "border.default" })} />
      <path d={ARC} pathLength={100} strokeDasharray={`${percent} 100`} className={css({ stroke: "info.default" })} />
    </svg>
  );
}

export default function Page() {
  const [area, setArea] = useState("Gym floor");
  const [marksQuiet, setMarksQuiet] = useState(false);
  const [chosen, setChosen] = useState<{ day: string; time: string }>();
  const [bookings, setBookings] = useState<string[]>([]);

  const week = occupancy[area] ?? [];
  const percentAt = (day: string, time: string) => week[times.indexOf(time)]?.[days.indexOf(day)] ?? 0;

  return (
    <main className={page}>
      <Heading level={1}>Busy hours</Heading>
      <RadioGroup label="Area" orientation="horizontal" options={areaOptions} value={area} onValueChange={setArea} />
      <Switch label="Mark quiet times" checked={marksQuiet} onCheckedChange={setMarksQuiet} />
      {marksQuiet && <Text size="sm">{week.flat().filter((percent) => percent < BAND).length} quiet times</Text>}
      <div className={columns}>
        <Stack gap="2">
          <div role="grid" aria-label="Occupancy">
            <div role="row" className={row}>
              <span role="columnheader">Time</span>
              {days.map((day) => <span key={day} role="columnheader">{day.slice(0, 3)}</span>)}
            </div>
            {times.map((time) => (
              <div key={time} role="row" className={row}>
                <span role="rowheader">{time}</span>
                {days.map((day) => {
                  const percent = percentAt(day, time);
                  return (
                    <div key={day} role="gridcell">
                      <button
                        type="button"
                        className={cx(square, shades[Math.min(Math.floor(percent / BAND), 4)])}
                        aria-label={`${day} ${time}, ${percent}%`}
                        aria-pressed={chosen?.day === day && chosen.time === time}
                        onClick={() => setChosen({ day, time })}
                      >
                        {marksQuiet && percent < BAND && "• "}{percent}%
                      </button>
                    </div>
                  );
                })}
              </div>
            ))}
          </div>
          <Stack direction="row" gap="1" align="center" justify="end">
            <Text size="xs">Quiet</Text>
            {shades.map((shade) => <span key={shade} className={cx(swatch, shade)} />)}
            <Text size="xs">Packed</Text>
          </Stack>
        </Stack>
        <Stack>
          <Card aria-live="polite">
            {chosen ? (
              <Stack gap="3" align="center">
                <Heading>{chosen.day} at {chosen.time}</Heading>
                <Gauge percent={percentAt(chosen.day, chosen.time)} />
                <Text weight="semibold">{percentAt(chosen.day, chosen.time)}% full</Text>
                <Button onClick={() => setBookings([...new Set([...bookings, `${area}, ${chosen.day} ${chosen.time}`])])}>Book this time</Button>
              </Stack>
            ) : (
              <Text tone="muted">Pick a time</Text>
            )}
          </Card>
          <Card as="section">
            <Heading mb="2">Your bookings</Heading>
            {bookings.length === 0 && <Text tone="muted">No bookings yet</Text>}
            {bookings.map((booking) => (
              <Stack key={booking} direction="row" justify="between" align="center">
                <Text size="sm">{booking}</Text>
                <Button variant="ghost" size="sm" aria-label="Cancel booking" onClick={() => setBookings(bookings.filter((other) => other !== booking))}>×</Button>
              </Stack>
            ))}
          </Card>
        </Stack>
      </div>
    </main>
  );
}
