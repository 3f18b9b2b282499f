"use client";

import { useState } from "react";
import { Alert, Badge, Button, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { formatMoney, rows, seatsPerRow, show } from "../fixtures/data";

interface Seat {
  id: string;
  price: number;
}

interface Look {
  fill: string;
  ink: string;
}

const maxSeats = 3;
const numbers = Array.from({ length: seatsPerRow }, (_, index) => index + 1);

// The bands, dearest first, are the accent at falling opacity. A seat is an armchair icon in a ghost Button.
const defaultInk = css({ color: "fg.default" });
const bands: Look[] = [
  { fill: css({ bg: "accent.default" }), ink: css({ color: "fg.onAccent" }) },
  { fill: css({ bg: "accent.default", opacity: 0.55 }), ink: defaultInk },
  { fill: css({ bg: "accent.default", opacity: 0.4 }), ink: defaultInk },
  { fill: css({ bg: "accent.default", opacity: 0.26 }), ink: defaultInk },
  { fill: css({ bg: "accent.default", opacity: 0.13 }), ink: defaultInk },
];
const soldLook: Look = { fill: css({ bg: "bg.subtle" }), ink: css({ color: "fg.muted" }) };
const yoursLook: Look = { fill: css({ bg: "warning.default" }), ink: css({ color: "fg.inverse" }) };

function Armchair({ look, number, mark }: { look: Look; number?: number; mark?: string }) {
  return (
    <span aria-hidden className={css({ position: "relative", display: "grid", placeItems: "center", flex: "none", boxSize: "8" })}>
      <span className={cx(css({ position: "absolute", inset: "0", borderTopRadius: "lg", borderBottomRadius: "sm" }), look.fill)} />
      <span className={cx(css({ position: "relative", display: "grid", justifyItems: "center", fontSize: "xs", fontWeight: "medium", lineHeight: "none" }), look.ink)}>
        {number !== undefined && <span>{number}</span>}
        {mark && <span>{mark}</span>}
      </span>
    </span>
  );
}

export default function Page() {
  const [picked, setPicked] = useState<Seat[]>([]);
  const [refused, setRefused] = useState(false);
  const [held, setHeld] = useState(false);

  const isPicked = (id: string) => picked.some((seat) => seat.id === id);
  const total = picked.reduce((sum, seat) => sum + seat.price, 0);

  function toggle(seat: Seat) {
    const releasing = isPicked(seat.id);
    if (!releasing && picked.length >= maxSeats) {
      setRefused(true);
      return;
    }
    setPicked(releasing ? picked.filter(({ id }) => id !== seat.id) : [...picked, seat]);
    setRefused(false);
    setHeld(false);
  }

  function reserve() {
    setRefused(false);
    setHeld(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="5" maxWidth="5xl" mx="auto">
        <Stack as="header" gap="1">
          <Heading level={1}>Choose your seats</Heading>
          <Text tone="muted">{show.name} · {show.when}</Text>
        </Stack>

        <div className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, alignItems: { lg: "flex-start" }, gap: "5" })}>
          <Card as="section" aria-label="Seating plan" flex="1" minWidth="0">
            <div className={css({ overflowX: "auto" })}>
              <div className={css({ display: "grid", gap: "2", w: "max", mx: "auto", p: "1" })}>
                <p className={css({ ml: "6", mb: "6", py: "4", bg: "bg.inverse", color: "fg.inverse", borderBottomRadius: "full", fontWeight: "semibold", letterSpacing: "wide", textAlign: "center" })}>
                  Stage
                </p>
                {rows.map((row, band) => (
                  <div key={row.letter} role="group" aria-label={`${row.band}, ${formatMoney(row.price)}`} className={css({ display: "flex", alignItems: "center" })}>
                    <Text size="sm" weight="semibold" tone="muted" width="6">{row.letter}</Text>
                    {numbers.map((number) => {
                      const id = `${row.letter}${number}`;
                      const sold = row.sold.includes(number);
                      const yours = isPicked(id);
                      return (
                        <div key={id} className={cx(css({ display: "flex" }), number === seatsPerRow / 2 && css({ mr: "8" }))}>
                          <Button
                            variant="ghost"
                            size="sm"
                            width="10"
                            aria-label={`Row ${row.letter} seat ${number}`}
                            aria-pressed={yours}
                            disabled={sold}
                            onClick={() => toggle({ id, price: row.price })}
                          >
                            <span className={css({ mx: "-2" })}>
                              <Armchair look={sold ? soldLook : yours ? yoursLook : bands[band]} number={number} mark={sold ? "×" : yours ? "✓" : undefined} />
                            </span>
                          </Button>
                        </div>
                      );
                    })}
                  </div>
                ))}
              </div>
            </div>

            <Stack as="ul" direction="row" wrap mt="6" aria-label="Key">
              {rows.map((row, band) => (
                <Stack as="li" key={row.letter} direction="row" gap="2" align="center">
                  <Armchair look={bands[band]} />
                  <div>
                    <Text size="sm">{row.band}</Text>
                    <Text size="xs" tone="muted" numeric>{formatMoney(row.price)}</Text>
                  </div>
                </Stack>
              ))}
              <Stack as="li" direction="row" gap="2" align="center">
                <Armchair look={soldLook} mark="×" />
                <Text size="sm">Sold</Text>
              </Stack>
              <Stack as="li" direction="row" gap="2" align="center">
                <Armchair look={yoursLook} mark="✓" />
                <Text size="sm">Yours</Text>
              </Stack>
            </Stack>
          </Card>

          <Card as="aside" aria-labelledby="your-seats" flex="none" width={{ base: "full", lg: "xs" }}>
            <Stack>
              <Heading id="your-seats" size="lg">Your seats</Heading>
              {refused && <Alert tone="warning" title={`You can book up to ${maxSeats} seats`} />}
              {picked.length === 0 ? (
                <Text tone="muted">No seats yet</Text>
              ) : (
                <>
                  <Stack as="ul" direction="row" gap="2" wrap>
                    {picked.map((seat) => (
                      <Stack as="li" key={seat.id} direction="row" gap="0" align="center">
                        <Badge tone="warning">{seat.id}</Badge>
                        <Button variant="ghost" size="sm" aria-label={`Remove ${seat.id}`} onClick={() => toggle(seat)}>×</Button>
                      </Stack>
                    ))}
                  </Stack>
                  <Text size="lg" weight="semibold" numeric aria-live="polite">{`Total ${formatMoney(total)}`}</Text>
                </>
              )}
              <Button width="full" disabled={picked.length === 0} onClick={reserve}>Reserve seats</Button>
              {held && <Alert tone="success" title="Held for 10 minutes" />}
            </Stack>
          </Card>
        </div>
      </Stack>
    </main>
  );
}
