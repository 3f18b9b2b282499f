"use client";

import { Fragment, useState } from "react";
import { Button, Card, Heading, RadioGroup, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { days, occupancy, times } from "../fixtures/data";

const areas = Object.keys(occupancy);
const quietBelow = 20;

// Five strengths of the accent, one for each 20%.
const shades = [
  css({ bg: "accent.default/10", color: "fg.default" }),
  css({ bg: "accent.default/28", color: "fg.default" }),
  css({ bg: "accent.default/48", color: "fg.default" }),
  css({ bg: "accent.default/75", color: "fg.onAccent" }),
  css({ bg: "accent.default", color: "fg.onAccent" }),
];

const square = css({ position: "relative", display: "flex", alignItems: "center", h: "10", minW: "0" });
const face = css({ position: "absolute", inset: "0", display: "grid", placeItems: "center", borderRadius: "sm", fontSize: "xs" });
const ring = css({ borderWidth: "thick", borderStyle: "solid", borderColor: "currentColor", fontWeight: "semibold" });
const quietDot = css({ position: "absolute", top: "1", right: "1", boxSize: "2", bg: "bg.inverse", borderRadius: "full" });

function Gauge({ percent }: { percent: number }) {
  const arc = "M 10 50 A 40 40 0 0 1 90 50";
  return (
    <svg aria-hidden viewBox="0 0 100 52" fill="none" strokeWidth={12} className={css({ w: "40", alignSelf: "center" })}>
      <path d={arc} className={css({ stroke: "border.default" })} />
      <path d={arc} pathLength={100} strokeDasharray={`${percent} 100`} className={css({ stroke: "accent.default" })} />
    </svg>
  );
}

export default function Page() {
  const [area, setArea] = useState(areas[0]);
  const [picked, setPicked] = useState<{ day: number; time: number }>();
  const [markQuiet, setMarkQuiet] = useState(false);
  const [bookings, setBookings] = useState<string[]>([]);

  const week = occupancy[area];
  const quietCount = week.flat().filter((percent) => percent < quietBelow).length;
  const booking = picked ? `${area}, ${days[picked.day]} ${times[picked.time]}` : "";

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="4xl" mx="auto">
        <Heading level={1}>Busy hours</Heading>
        <RadioGroup label="Area" orientation="horizontal" options={areas.map((name) => ({ value: name, label: name }))} value={area} onValueChange={setArea} />
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "2fr 1fr" }, alignItems: "start", gap: "6" })}>
          <Stack minWidth="0">
            <div role="group" aria-label="How full it is through the week" className={css({ display: "grid", gridTemplateColumns: "auto repeat(7, minmax(0, 1fr))", alignItems: "center", gap: "1" })}>
              <span />
              {days.map((day) => <Text key={day} size="xs" tone="muted" align="center">{day.slice(0, 3)}</Text>)}
              {times.map((time, row) => (
                <Fragment key={time}>
                  <Text size="xs" tone="muted" numeric>{time}</Text>
                  {week[row].map((percent, column) => {
                    const chosen = picked?.day === column && picked.time === row;
                    return (
                      <div key={days[column]} className={square}>
                        <Button variant="ghost" size="sm" width="full" minWidth="0" aria-label={`${days[column]} ${time}, ${percent}%`} aria-pressed={chosen} onClick={() => setPicked({ day: column, time: row })}>
                          <span className={cx(face, shades[Math.min(4, Math.floor(percent / 20))], chosen && ring)}>
                            {percent}%
                            {markQuiet && percent < quietBelow && <span className={quietDot} />}
                          </span>
                        </Button>
                      </div>
                    );
                  })}
                </Fragment>
              ))}
            </div>
            <Stack direction="row" align="center" justify="end" gap="1">
              <Text size="xs" tone="muted" mr="1">Quiet</Text>
              {shades.map((shade) => <span key={shade} className={cx(css({ w: "6", h: "3", borderRadius: "sm" }), shade)} />)}
              <Text size="xs" tone="muted" ml="1">Packed</Text>
            </Stack>
            <Switch label="Mark quiet times" checked={markQuiet} onCheckedChange={setMarkQuiet} />
            <Text role="status" size="sm" tone="muted">{markQuiet && `${quietCount} quiet ${quietCount === 1 ? "time" : "times"}`}</Text>
          </Stack>

          <Stack>
            <Card aria-live="polite">
              {picked ? (
                <Stack gap="3">
                  <Heading size="md">{days[picked.day]} at {times[picked.time]}</Heading>
                  <Gauge percent={week[picked.time][picked.day]} />
                  <Text size="xl" weight="semibold" align="center">{week[picked.time][picked.day]}% full</Text>
                  <Button disabled={bookings.includes(booking)} onClick={() => setBookings([...bookings, booking])}>Book this time</Button>
                </Stack>
              ) : (
                <Text tone="muted" align="center">Pick a time</Text>
              )}
            </Card>
            <Card as="section">
              <Heading size="md" mb="2">Your bookings</Heading>
              {bookings.length === 0 ? (
                <Text size="sm" tone="muted">No bookings yet</Text>
              ) : (
                <Stack as="ul" gap="1">
                  {bookings.map((line, index) => (
                    <Stack as="li" key={line} direction="row" align="center" justify="between" gap="2">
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
