"use client";

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Card, Checkbox, Heading, RadioGroup, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { bagOptions, flight, formatMoney } from "../fixtures/data";

// The mock's values are mapped to the nearest tokens (AGENTS.md). The cabins' lilac belongs in the theme's accent.
const route = css({ display: "flex", alignItems: "center", justifyContent: "space-between", gap: "2", p: "5", bg: "bg.inverse", color: "fg.inverse", borderRadius: "lg" });
const stub = css({ display: "flex", flexWrap: "wrap", alignItems: "center", justifyContent: "space-between", gap: "4", mt: "5", pt: "5", borderTopWidth: "thick", borderTopStyle: "dashed", borderColor: "border.default" });

function Airport({ stop, align }: { stop: typeof flight.from; align: "start" | "end" }) {
  return (
    <div>
      <Text size="2xl" weight="semibold" align={align}>{stop.code}</Text>
      <Text size="sm" align={align}>{stop.city} · {stop.time}</Text>
    </div>
  );
}

export default function Page() {
  const [passport, setPassport] = useState("");
  const [bags, setBags] = useState(bagOptions[0].label);
  const [declared, setDeclared] = useState(false);
  const [tried, setTried] = useState(false);
  const [checkedIn, setCheckedIn] = useState(false);

  const passportValid = /^[a-z0-9]{9}$/i.test(passport.trim());
  const extras = bagOptions.find((option) => option.label === bags)?.price ?? 0;
  const facts = [
    ["Flight", flight.number],
    ["Seat", flight.seat],
    ["Gate", checkedIn ? flight.gate : "After check-in"],
  ];

  function checkIn(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (passportValid && declared) setCheckedIn(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="xl" mx="auto">
        <Heading level={1}>Online check-in</Heading>
        <Card as="section" aria-label="Your ticket">
          <div className={route}>
            <Airport stop={flight.from} align="start" />
            <span aria-hidden>→</span>
            <Airport stop={flight.to} align="end" />
          </div>
          <div className={stub}>
            <Stack as="dl" direction="row" gap="6" wrap>
              {facts.map(([name, value]) => (
                <div key={name}>
                  <Text as="dt" size="xs" tone="muted">{name}</Text>
                  <Text as="dd" size="lg" weight="semibold">{value}</Text>
                </div>
              ))}
            </Stack>
            <Badge tone="success">{flight.status}</Badge>
          </div>
        </Card>
        {checkedIn ? (
          <Alert tone="success" title="You are checked in" />
        ) : (
          <Card>
            <form onSubmit={checkIn}>
              <Stack gap="5">
                <TextField
                  label="Passport number"
                  autoComplete="off"
                  autoCapitalize="characters"
                  value={passport}
                  onValueChange={setPassport}
                  error={tried && !passportValid ? "Enter the 9 characters of your passport number" : undefined}
                />
                <RadioGroup label="Hold bags" value={bags} onValueChange={setBags} options={bagOptions.map(({ label, price }) => ({ value: label, label, description: formatMoney(price) }))} />
                <Text size="lg" weight="semibold" aria-live="polite">Extras: {formatMoney(extras)}</Text>
                <Checkbox label="I am carrying no dangerous goods" checked={declared} onCheckedChange={setDeclared} error={tried && !declared ? "Confirm this to continue" : undefined} />
                <Button type="submit" size="lg" width="full">Check in</Button>
              </Stack>
            </form>
          </Card>
        )}
      </Stack>
    </main>
  );
}
