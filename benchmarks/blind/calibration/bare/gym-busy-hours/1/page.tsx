"use client";

import { useState } from "react";
import { Button, Card, Heading, RadioGroup, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { days, occupancy, times } from "../fixtures/data";

const areas = Object.keys(occupancy);
const quietBelow = 20;
const arc = "M 10 60 A 50 50 0 0 1 110 60";

const shades = [
  css({ bg: "blue.50", color: "blue.900" }),
  css({ bg: "blue.200", color: "blue.900" }),
  css({ bg: "blue.400", color: "gray.900" }),
  css({ bg: "blue.700", color: "blue.50" }),
  css({ bg: "blue.900", color: "blue.50" }),
];
const square = css({
  position: "relative", display: "block", w: "full", h: "[38px]", p: "0", border: "none", borderRadius: "sm", fontSize: "xs", cursor: "pointer",
  _pressed: { outlineStyle: "solid", outlineWidth: "[3px]", outlineColor: "amber.600" },
  _focusVisible: { outlineStyle: "solid", outlineWidth: "[3px]", outlineColor: "border.focus" },
});
const axis = css({ p: "0", color: "fg.muted", fontSize: "xs", fontWeight: "medium" });
const quietDot = css({ position: "absolute", top: "1", right: "1", boxSize: "[6px]", bg: "green.700", borderRadius: "full" });

export default function Page() {
  const [area, setArea] = useState(areas[0]);
  const [picked, setPicked] = useState<{ day: number; time: number }>();
  const [markQuiet, setMarkQuiet] = useState(false);
  const [bookings, setBookings] = useState<string[]>([]);

  const week = occupancy[area];
  const quietCount = week.flat().filter((percent) => percent < quietBelow).length;
  const booking = picked ? `${area}, ${days[picked.day]} ${times[picked.time]}` : "";

  return (
    <main className={css({ maxW: "5xl", mx: "auto", px: "4", py: "8" })}>
      <Stack gap="5">
        <Heading level={1}>Busy hours</Heading>
        <RadioGroup label="Area" orientation="horizontal" options={areas.map((value) => ({ value, label: value }))} value={area} onValueChange={setArea} />
        <div className={css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) 18rem" }, gap: "6", alignItems: "start" })}>
          <Stack>
            <table aria-label={`${area}, how full by day and time`} className={css({ w: "full", tableLayout: "fixed", borderCollapse: "separate", borderSpacing: "[3px]" })}>
              <thead>
                <tr>
                  <td className={css({ w: "10" })} />
                  {days.map((day) => <th key={day} scope="col" abbr={day} className={axis}>{day.slice(0, 3)}</th>)}
                </tr>
              </thead>
              <tbody>
                {week.map((row, time) => (
                  <tr key={times[time]}>
                    <th scope="row" className={axis}>{times[time]}</th>
                    {row.map((percent, day) => (
                      <td key={days[day]} className={css({ p: "0" })}>
                        <button
                          className={cx(square, shades[Math.min(4, Math.floor(percent / 20))])}
                          aria-label={`${days[day]} ${times[time]}, ${percent}%`}
                          aria-pressed={picked?.day === day && picked.time === time}
                          onClick={() => setPicked({ day, time })}
                        >
                          {percent}%{markQuiet && percent < quietBelow && <span className={quietDot} />}
                        </button>
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
            <Stack direction="row" gap="1" align="center" justify="end">
              <Text size="xs" tone="muted">Quiet</Text>
              {shades.map((shade) => <span key={shade} className={cx(css({ w: "6", h: "3", borderRadius: "sm" }), shade)} />)}
              <Text size="xs" tone="muted">Packed</Text>
            </Stack>
            <Switch label="Mark quiet times" checked={markQuiet} onCheckedChange={setMarkQuiet} />
            <Text size="sm" role="status">{markQuiet && `${quietCount} quiet ${quietCount === 1 ? "time" : "times"}`}</Text>
          </Stack>
          <Stack>
            <Card aria-live="polite">
              {picked ? (
                <Stack gap="3" align="center">
                  <Heading size="lg">{days[picked.day]} at {times[picked.time]}</Heading>
                  <svg viewBox="0 0 120 62" fill="none" strokeWidth={14} className={css({ w: "40" })} aria-hidden>
                    <path d={arc} className={css({ stroke: "border.default" })} />
                    <path d={arc} pathLength={100} strokeDasharray={`${week[picked.time][picked.day]} 100`} className={css({ stroke: "blue.600" })} />
                  </svg>
                  <Text size="xl" weight="semibold">{week[picked.time][picked.day]}% full</Text>
                  <Button width="full" disabled={bookings.includes(booking)} onClick={() => setBookings([...bookings, booking])}>Book this time</Button>
                </Stack>
              ) : (
                <Text tone="muted" align="center">Pick a time</Text>
              )}
            </Card>
            <Card as="section">
              <Heading size="md" mb="2">Your bookings</Heading>
              {bookings.length === 0 ? (
                <Text tone="muted">No bookings yet</Text>
              ) : (
                <Stack as="ul" gap="1">
                  {bookings.map((line, index) => (
                    <Stack as="li" key={line} direction="row" gap="2" align="center" justify="between">
                      <Text id={`booking-${index}`} size="sm">{line}</Text>
                      <Button variant="ghost" size="sm" aria-label="Cancel booking" aria-describedby={`booking-${index}`} onClick={() => setBookings(bookings.filter((other) => other !== line))}>×</Button>
                    </Stack>
                  ))}
                </Stack>
              )}
            </Card>
          </Stack>
        </div>
      </Stack>
    </main>
  );
}
