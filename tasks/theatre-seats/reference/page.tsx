"use client";

import { Alert, Badge, Button, Card, Heading, Stack, Text, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { formatMoney, rows, seatsPerRow, show } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const columns = css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "2fr 1fr" }, alignItems: "start", gap: "6" });
const hall = css({ display: "grid", gap: "1", width: "max", mx: "auto", p: "1" });
const stage = css({ mb: "5", py: "3", bg: "bg.inverse", color: "fg.inverse", borderBottomRadius: "full", textAlign: "center" });
const row = css({ display: "flex", alignItems: "center", gap: "1", fontSize: "xs" });
const seat = css({ width: "8", height: "8", borderTopRadius: "lg", borderBottomRadius: "sm", cursor: "pointer", _disabled: { cursor: "not-allowed" } });
const swatch = css({ width: "4", height: "4", borderTopRadius: "sm" });
const soldLook = css({ bg: "bg.subtle", color: "fg.muted" });
const pickedLook = css({ bg: "accent.default", color: "fg.onAccent" });
const shades = [
  css({ bg: "info.default", color: "fg.inverse" }),
  css({ bg: "info.default/60" }),
  css({ bg: "info.default/45" }),
  css({ bg: "info.default/30" }),
  css({ bg: "info.default/15" }),
];

const MOST_SEATS = 3;
const numbers = Array.from({ length: seatsPerRow }, (_, index) => index + 1);
const key = [
  ...rows.map(({ band, price }, index) => ({ label: `${band} ${formatMoney(price)}`, look: shades[index] })),
  { label: "Sold", look: soldLook },
  { label: "Yours", look: pickedLook },
];

export default function Page() {
  const [picked, setPicked] = useState<string[]>([]);
  const [refused, setRefused] = useState(false);
  const [held, setHeld] = useState(false);
  const total = picked.reduce((sum, id) => sum + (rows.find(({ letter }) => id.startsWith(letter))?.price ?? 0), 0);

  function toggle(id: string) {
    const next = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
    setRefused(next.length > MOST_SEATS);
    if (next.length <= MOST_SEATS) setPicked(next);
  }

  return (
    <main className={page}>
      <Heading level={1}>Choose your seats</Heading>
      <Text tone="muted">{show.name} · {show.when}</Text>
      <div className={columns}>
        <Card>
          <div className={css({ overflowX: "auto" })}>
            <div className={hall}>
              <div className={stage}>Stage</div>
              <div role="grid" aria-label="Seats" className={hall}>
                {rows.map(({ letter, sold }, index) => (
                  <div key={letter} role="row" className={row}>
                    <span role="rowheader" className={css({ width: "4" })}>{letter}</span>
                    {numbers.map((number) => {
                      const id = `${letter}${number}`;
                      const isSold = sold.includes(number);
                      const isPicked = picked.includes(id);
                      return (
                        <div key={id} role="gridcell" className={number === seatsPerRow / 2 ? css({ mr: "5" }) : undefined}>
                          <button
                            type="button"
                            className={cx(seat, isSold ? soldLook : isPicked ? pickedLook : shades[index])}
                            aria-label={`Row ${letter} seat ${number}`}
                            aria-pressed={isPicked}
                            disabled={isSold}
                            onClick={() => toggle(id)}
                          >
                            {isSold ? "×" : isPicked ? "✓" : number}
                          </button>
                        </div>
                      );
                    })}
                  </div>
                ))}
              </div>
            </div>
          </div>
          <Stack as="ul" direction="row" gap="3" wrap mt="5">
            {key.map(({ label, look }) => (
              <Stack as="li" key={label} direction="row" gap="1" align="center">
                <span className={cx(swatch, look)} />
                <Text size="xs">{label}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>
        <Card as="section">
          <Stack>
            <Heading>Your seats</Heading>
            {picked.length === 0 ? (
              <Text tone="muted">No seats yet</Text>
            ) : (
              <>
                <Stack as="ul" direction="row" gap="2" wrap>
                  {picked.map((id) => (
                    <Stack as="li" key={id} direction="row" gap="0" align="center">
                      <Badge tone="accent">{id}</Badge>
                      <Button variant="ghost" size="sm" aria-label={`Remove ${id}`} onClick={() => toggle(id)}>×</Button>
                    </Stack>
                  ))}
                </Stack>
                <Text size="lg" weight="semibold">Total {formatMoney(total)}</Text>
              </>
            )}
            {refused && <Alert tone="warning" title={`You can book up to ${MOST_SEATS} seats`} />}
            <Button disabled={picked.length === 0} onClick={() => setHeld(true)}>Reserve seats</Button>
          </Stack>
        </Card>
      </div>
      <Toast open={held} onOpenChange={setHeld} title="Held for 10 minutes" />
    </main>
  );
}
