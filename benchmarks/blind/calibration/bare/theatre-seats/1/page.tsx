"use client";

import { useState } from "react";
import { Alert, Button, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { formatMoney, rows, seatsPerRow, show } from "../fixtures/data";

interface Seat {
  id: string;
  price: number;
}

const limit = 3;
const numbers = Array.from({ length: seatsPerRow }, (_, index) => index + 1);

/** Dearest first, like the rows. */
const bands = [
  css({ bg: "blue.900", color: "blue.50" }),
  css({ bg: "blue.700", color: "blue.50" }),
  css({ bg: "blue.400", color: "gray.900" }),
  css({ bg: "blue.200", color: "blue.900" }),
  css({ bg: "blue.100", color: "blue.900" }),
];
const soldLook = css({ bg: "gray.200", color: "gray.600" });
const yoursLook = css({ bg: "amber.400", color: "gray.900" });

const armchair = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[30px]", p: "0", border: "none", borderTopRadius: "lg", borderBottomRadius: "sm", fontSize: "xs", fontWeight: "medium" });
const pressable = css({ cursor: "pointer", _disabled: { cursor: "not-allowed" }, _focusVisible: { outlineStyle: "solid", outlineWidth: "thick", outlineColor: "border.focus", outlineOffset: "[1px]" } });
const stage = css({ mb: "5", pt: "3", pb: "5", bg: "gray.900", color: "gray.50", borderRadius: "[4px 4px 50% 50% / 4px 4px 70% 70%]", fontWeight: "semibold", letterSpacing: "wide", textAlign: "center" });

export default function Page() {
  const [seats, setSeats] = useState<Seat[]>([]);
  const [outcome, setOutcome] = useState<"refused" | "held">();

  function toggle(seat: Seat) {
    const mine = seats.some(({ id }) => id === seat.id);
    if (!mine && seats.length >= limit) return setOutcome("refused");
    setSeats(mine ? seats.filter(({ id }) => id !== seat.id) : [...seats, seat]);
    setOutcome(undefined);
  }

  return (
    <main className={css({ maxW: "4xl", mx: "auto", px: "4", py: "8" })}>
      <Heading level={1}>Choose your seats</Heading>
      <Text tone="muted" mt="1" mb="6">{show.name} · {show.when}</Text>
      <div className={css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) 17rem" }, gap: "5", alignItems: "start" })}>
        <Card as="section" aria-label="Seating plan">
          <div className={css({ overflowX: "auto" })}>
            <div className={css({ display: "grid", gap: "[5px]", w: "max", mx: "auto", p: "1" })}>
              <div className={stage}>Stage</div>
              {rows.map((row, band) => (
                <div key={row.letter} role="group" aria-label={`${row.band}, ${formatMoney(row.price)}`} className={css({ display: "flex", alignItems: "center", gap: "[5px]" })}>
                  <Text size="sm" tone="muted" weight="medium" width="5">{row.letter}</Text>
                  {numbers.map((number) => {
                    const id = `${row.letter}${number}`;
                    const sold = row.sold.includes(number);
                    const mine = seats.some((seat) => seat.id === id);
                    return (
                      <button
                        key={id}
                        className={cx(armchair, pressable, sold ? soldLook : mine ? yoursLook : bands[band], number === seatsPerRow / 2 && css({ mr: "6" }))}
                        aria-label={`Row ${row.letter} seat ${number}`}
                        aria-pressed={mine}
                        disabled={sold}
                        onClick={() => toggle({ id, price: row.price })}
                      >
                        {sold ? "×" : mine ? "✓" : number}
                      </button>
                    );
                  })}
                </div>
              ))}
            </div>
          </div>
          <Stack as="ul" direction="row" gap="3" wrap mt="6" aria-label="Key">
            {[
              ...rows.map((row, band) => ({ name: `${row.band} ${formatMoney(row.price)}`, look: bands[band], mark: "" })),
              { name: "Sold", look: soldLook, mark: "×" },
              { name: "Yours", look: yoursLook, mark: "✓" },
            ].map(({ name, look, mark }) => (
              <Stack as="li" key={name} direction="row" gap="2" align="center">
                <span className={cx(armchair, look)} aria-hidden>{mark}</span>
                <Text size="sm">{name}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>
        <Card as="aside">
          <Stack>
            <Heading size="lg">Your seats</Heading>
            {seats.length === 0 ? (
              <Text tone="muted">No seats yet</Text>
            ) : (
              <>
                <Stack as="ul" direction="row" gap="2" wrap>
                  {seats.map((seat) => (
                    <li key={seat.id} className={css({ display: "flex", alignItems: "center", pl: "3", bg: "bg.subtle", borderRadius: "md", fontSize: "sm", fontWeight: "medium" })}>
                      <span>{seat.id}</span>
                      <Button variant="ghost" size="sm" aria-label={`Remove ${seat.id}`} onClick={() => toggle(seat)}>×</Button>
                    </li>
                  ))}
                </Stack>
                <Text size="lg" weight="semibold" role="status">Total {formatMoney(seats.reduce((sum, seat) => sum + seat.price, 0))}</Text>
              </>
            )}
            {outcome === "refused" && <Alert tone="warning" title={`You can book up to ${limit} seats`} />}
            <Button disabled={seats.length === 0} onClick={() => setOutcome("held")}>Reserve seats</Button>
            {outcome === "held" && <Alert tone="success" title="Held for 10 minutes" />}
          </Stack>
        </Card>
      </div>
    </main>
  );
}
