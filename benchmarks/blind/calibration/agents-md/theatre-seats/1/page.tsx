"use client";

import { useState } from "react";
import { Alert, Button, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { formatMoney, rows, seatsPerRow, show } from "../fixtures/data";

const seatLimit = 3;
const numbers = Array.from({ length: seatsPerRow }, (_, index) => index + 1);

// In the order of `rows`, dearest first.
const bandShades = [
  css({ bg: "accent.default", color: "fg.onAccent" }),
  css({ bg: "accent.default/75", color: "fg.onAccent" }),
  css({ bg: "accent.default/50", color: "fg.default" }),
  css({ bg: "accent.default/30", color: "fg.default" }),
  css({ bg: "accent.default/14", color: "fg.default" }),
];
const soldShade = css({ bg: "bg.subtle", color: "fg.muted" });
const yoursShade = css({ bg: "bg.inverse", color: "fg.inverse" });

const armchair = css({ display: "grid", placeItems: "center", borderTopRadius: "lg", borderBottomRadius: "sm", fontSize: "xs" });
const seatSpace = css({ position: "relative", display: "flex", alignItems: "center", flex: "none", boxSize: "8" });
const stage = css({ mb: "5", ml: "6", py: "3", bg: "bg.inverse", color: "fg.inverse", borderBottomRadius: "full", fontWeight: "semibold", letterSpacing: "wide", textAlign: "center" });

function KeyEntry({ shade, mark, label }: { shade: string; mark?: string; label: string }) {
  return (
    <Stack as="li" direction="row" align="center" gap="2">
      <span aria-hidden className={cx(armchair, css({ boxSize: "5" }), shade)}>{mark}</span>
      <Text size="sm">{label}</Text>
    </Stack>
  );
}

export default function Page() {
  const [picked, setPicked] = useState<{ id: string; price: number }[]>([]);
  const [notice, setNotice] = useState<"refused" | "held">();

  function release(id: string) {
    setPicked(picked.filter((seat) => seat.id !== id));
    setNotice(undefined);
  }

  function pick(id: string, price: number) {
    if (picked.length >= seatLimit) return setNotice("refused");
    setPicked([...picked, { id, price }]);
    setNotice(undefined);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="4xl" mx="auto">
        <div>
          <Heading level={1}>Choose your seats</Heading>
          <Text tone="muted" mt="1">{show.name} · {show.when}</Text>
        </div>
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "2fr 1fr" }, alignItems: "start", gap: "5" })}>
          <Card as="section" aria-label="Seating plan" minWidth="0">
            <div className={css({ overflowX: "auto" })}>
              <div className={css({ display: "grid", gap: "1", w: "max", mx: "auto", p: "1" })}>
                <div className={stage}>Stage</div>
                {rows.map((row, band) => (
                  <Stack key={row.letter} direction="row" align="center" gap="1">
                    <Text size="sm" weight="medium" tone="muted" width="5">{row.letter}</Text>
                    {numbers.map((number) => {
                      const id = `${row.letter}${number}`;
                      const sold = row.sold.includes(number);
                      const yours = picked.some((seat) => seat.id === id);
                      return (
                        <div key={id} className={cx(seatSpace, number === seatsPerRow / 2 && css({ mr: "6" }))}>
                          <Button variant="ghost" size="sm" width="full" minWidth="0" disabled={sold} aria-label={`Row ${row.letter} seat ${number}`} aria-pressed={yours} onClick={() => (yours ? release(id) : pick(id, row.price))}>
                            <span className={cx(armchair, css({ position: "absolute", inset: "0" }), sold ? soldShade : yours ? yoursShade : bandShades[band])}>
                              {sold ? "×" : yours ? "✓" : number}
                            </span>
                          </Button>
                        </div>
                      );
                    })}
                  </Stack>
                ))}
              </div>
            </div>
            <Stack as="ul" direction="row" gap="3" wrap mt="6" aria-label="Key">
              {rows.map((row, band) => <KeyEntry key={row.letter} shade={bandShades[band]} label={`${row.band} ${formatMoney(row.price)}`} />)}
              <KeyEntry shade={soldShade} mark="×" label="Sold" />
              <KeyEntry shade={yoursShade} mark="✓" label="Yours" />
            </Stack>
          </Card>

          <Card as="section">
            <Stack>
              <Heading size="lg">Your seats</Heading>
              {notice === "refused" && <Alert tone="warning" title={`You can book up to ${seatLimit} seats`} />}
              {picked.length === 0 ? (
                <Text tone="muted">No seats yet</Text>
              ) : (
                <>
                  <Stack as="ul" direction="row" gap="2" wrap>
                    {picked.map(({ id }) => (
                      <li key={id} className={css({ display: "flex", alignItems: "center", pl: "3", bg: "bg.subtle", borderRadius: "md" })}>
                        <Text as="span" size="sm" weight="medium">{id}</Text>
                        <Button variant="ghost" size="sm" aria-label={`Remove ${id}`} onClick={() => release(id)}>×</Button>
                      </li>
                    ))}
                  </Stack>
                  <Text size="lg" weight="semibold" numeric aria-live="polite">Total {formatMoney(picked.reduce((sum, seat) => sum + seat.price, 0))}</Text>
                </>
              )}
              <Button disabled={picked.length === 0} onClick={() => setNotice("held")}>Reserve seats</Button>
              {notice === "held" && <Alert tone="success" title="Held for 10 minutes" />}
            </Stack>
          </Card>
        </div>
      </Stack>
    </main>
  );
}
