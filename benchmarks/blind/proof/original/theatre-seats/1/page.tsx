"use client";

import { useState } from "react";
import { Alert, Badge, Button, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { formatMoney, rows, seatsPerRow, show } from "../fixtures/data";

interface Seat {
  id: string;
  price: number;
}

const seatLimit = 3;
const seatNumbers = Array.from({ length: seatsPerRow }, (_, index) => index + 1);
const pricesDearestFirst = rows.map((row) => row.price).sort((a, b) => b - a);

const bandShades = [
  css({ bg: "blue.800", color: "fg.inverse" }),
  css({ bg: "blue.600", color: "fg.inverse" }),
  css({ bg: "blue.400", color: "gray.900" }),
  css({ bg: "blue.200", color: "gray.900" }),
  css({ bg: "blue.100", color: "gray.900" }),
];

function shadeFor(price: number) {
  return bandShades[pricesDearestFirst.indexOf(price)];
}

const styles = {
  page: css({ maxWidth: "4xl", mx: "auto", px: "4", py: "8", color: "fg.default", fontFamily: "sans" }),
  layout: css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "minmax(0, 1fr) 260px" }, alignItems: "start", gap: "4", mt: "6" }),
  scroller: css({ overflowX: "auto" }),
  plan: css({ display: "grid", gap: "[5px]", width: "max", mx: "auto", p: "1" }),
  stage: css({ ml: "[25px]", mb: "6", pt: "3", pb: "5", bg: "bg.inverse", color: "fg.inverse", borderRadius: "[4px 4px 50% 50% / 4px 4px 28px 28px]", fontSize: "sm", fontWeight: "semibold", letterSpacing: "wide", textAlign: "center" }),
  row: css({ display: "flex", alignItems: "center", gap: "[5px]" }),
  chair: css({ display: "grid", placeItems: "center", flex: "none", borderRadius: "[40% 40% 12% 12%]", fontSize: "xs", fontWeight: "semibold", lineHeight: "none" }),
  seat: css({
    boxSize: "[30px]",
    p: "0",
    border: "none",
    boxShadow: "[inset 3px -2px 0 rgba(0,0,0,0.12), inset -3px -2px 0 rgba(0,0,0,0.12)]",
    fontFamily: "sans",
    cursor: "pointer",
    _disabled: { cursor: "not-allowed" },
    _focusVisible: { outlineStyle: "solid", outlineWidth: "thick", outlineColor: "border.focus", outlineOffset: "[1px]" },
  }),
  aisle: css({ mr: "6" }),
  sold: css({ bg: "gray.200", color: "gray.600" }),
  yours: css({ bg: "amber.400", color: "gray.900" }),
  sample: css({ boxSize: "5" }),
  // Small enough to sit inside a Badge, which no size of Button is.
  remove: css({
    display: "inline-grid",
    placeItems: "center",
    boxSize: "6",
    ml: "1",
    mr: "-1",
    p: "0",
    border: "none",
    borderRadius: "full",
    bg: "transparent",
    color: "inherit",
    fontSize: "md",
    lineHeight: "none",
    cursor: "pointer",
    _hover: { bg: "amber.200" },
    _focusVisible: { outlineStyle: "solid", outlineWidth: "thick", outlineColor: "border.focus" },
  }),
};

function KeyItem({ colour, mark, label, price }: { colour: string; mark?: string; label: string; price?: number }) {
  return (
    <Stack as="li" direction="row" align="center" gap="2">
      <span className={cx(styles.chair, styles.sample, colour)} aria-hidden>{mark}</span>
      <Text as="span" size="sm">{label}</Text>
      {price !== undefined && <Text as="span" size="sm" tone="muted" numeric>{formatMoney(price)}</Text>}
    </Stack>
  );
}

export default function Page() {
  const [picked, setPicked] = useState<Seat[]>([]);
  const [refused, setRefused] = useState(false);
  const [held, setHeld] = useState(false);

  function isPicked(id: string) {
    return picked.some((seat) => seat.id === id);
  }

  function toggle(seat: Seat) {
    const releasing = isPicked(seat.id);
    const tooMany = !releasing && picked.length >= seatLimit;
    setRefused(tooMany);
    if (tooMany) return;
    setPicked(releasing ? picked.filter(({ id }) => id !== seat.id) : [...picked, seat]);
    setHeld(false);
  }

  function reserve() {
    setRefused(false);
    setHeld(true);
  }

  return (
    <main className={styles.page}>
      <Heading level={1}>Choose your seats</Heading>
      <Text tone="muted" mt="1">{show.name} · {show.when}</Text>

      <div className={styles.layout}>
        <Card as="section" aria-label="Seating plan">
          <div className={styles.scroller}>
            <div className={styles.plan}>
              <div className={styles.stage}>Stage</div>
              {rows.map((row) => (
                <div key={row.letter} className={styles.row} role="group" aria-label={`Row ${row.letter}, ${row.band}, ${formatMoney(row.price)}`}>
                  <Text as="span" size="sm" tone="muted" weight="medium" width="5" aria-hidden>{row.letter}</Text>
                  {seatNumbers.map((number) => {
                    const id = `${row.letter}${number}`;
                    const sold = row.sold.includes(number);
                    const yours = isPicked(id);
                    return (
                      <button
                        key={id}
                        type="button"
                        className={cx(styles.chair, styles.seat, sold ? styles.sold : yours ? styles.yours : shadeFor(row.price), number === Math.floor(seatsPerRow / 2) && styles.aisle)}
                        aria-label={`Row ${row.letter} seat ${number}`}
                        aria-pressed={yours}
                        disabled={sold}
                        onClick={() => toggle({ id, price: row.price })}
                      >
                        {sold ? "×" : yours ? "✓" : number}
                      </button>
                    );
                  })}
                </div>
              ))}
            </div>
          </div>
          {refused && <Alert tone="warning" title={`You can book up to ${seatLimit} seats`} mt="4" />}
          <Stack as="ul" direction="row" gap="3" mt="6" wrap aria-label="Key">
            {rows.map((row) => (
              <KeyItem key={row.letter} colour={shadeFor(row.price)} label={row.band} price={row.price} />
            ))}
            <KeyItem colour={styles.sold} mark="×" label="Sold" />
            <KeyItem colour={styles.yours} mark="✓" label="Yours" />
          </Stack>
        </Card>

        <Card as="section">
          <Stack>
            <Heading size="lg">Your seats</Heading>
            {picked.length === 0 ? (
              <Text tone="muted">No seats yet</Text>
            ) : (
              <>
                <Stack direction="row" gap="2" wrap>
                  {picked.map((seat) => (
                    <Badge key={seat.id} tone="warning">
                      <span>{seat.id}</span>
                      <button type="button" className={styles.remove} aria-label={`Remove ${seat.id}`} onClick={() => toggle(seat)}>×</button>
                    </Badge>
                  ))}
                </Stack>
                <Text size="lg" weight="semibold" numeric aria-live="polite" aria-atomic>
                  Total {formatMoney(picked.reduce((sum, seat) => sum + seat.price, 0))}
                </Text>
              </>
            )}
            <Button disabled={picked.length === 0} onClick={reserve}>Reserve seats</Button>
            {held && <Alert tone="success" title="Held for 10 minutes" />}
          </Stack>
        </Card>
      </div>
    </main>
  );
}
