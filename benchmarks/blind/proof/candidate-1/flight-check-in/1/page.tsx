"use client";

// Against the mock: lilac is the accent, the dark panel is bg.inverse, and the codes use the largest
// type step. Cards, fields, the pill and the note keep the design system's own measurements.

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Card, Checkbox, Heading, RadioGroup, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { bagOptions, flight, formatMoney } from "../fixtures/data";

function Airport({ code, city, time }: typeof flight.from) {
  return (
    <div className={css({ _last: { textAlign: "end" } })}>
      <p className={css({ fontSize: "2xl", fontWeight: "semibold", lineHeight: "tight" })}>{code}</p>
      <p className={css({ fontSize: "sm" })}>
        <span>{city}</span> · <time>{time}</time>
      </p>
    </div>
  );
}

function Detail({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <Text as="dt" size="xs" tone="muted">{name}</Text>
      <Text as="dd" size="lg" weight="semibold">{value}</Text>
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

  function checkIn(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (passportValid && declared) setCheckedIn(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="xl" mx="auto">
        <Heading level={1} size="2xl">Online check-in</Heading>

        <Card as="section" aria-label="Your ticket">
          <div className={css({ display: "flex", alignItems: "center", justifyContent: "space-between", gap: "3", p: "6", bg: "bg.inverse", color: "fg.inverse", borderRadius: "lg" })}>
            <Airport {...flight.from} />
            <span role="img" aria-label="to" className={css({ fontSize: "xl" })}>→</span>
            <Airport {...flight.to} />
          </div>
          <div className={css({ my: "5", borderTopWidth: "thick", borderTopStyle: "dashed", borderColor: "border.default" })} />
          <Stack direction="row" align="center" justify="between" wrap>
            <Stack as="dl" direction="row" gap="6" wrap>
              <Detail name="Flight" value={flight.number} />
              <Detail name="Seat" value={flight.seat} />
              <Detail name="Gate" value={checkedIn ? flight.gate : "After check-in"} />
            </Stack>
            <Badge tone="success">{flight.status}</Badge>
          </Stack>
        </Card>

        {checkedIn ? (
          <Alert tone="success" title="You are checked in" />
        ) : (
          <Card>
            <form noValidate onSubmit={checkIn}>
              <Stack gap="5">
                <TextField
                  label="Passport number"
                  autoComplete="off"
                  autoCapitalize="characters"
                  spellCheck={false}
                  value={passport}
                  onValueChange={setPassport}
                  error={tried && !passportValid ? "Enter the 9 characters of your passport number" : undefined}
                />
                <RadioGroup
                  label="Hold bags"
                  value={bags}
                  onValueChange={setBags}
                  options={bagOptions.map(({ label, price }) => ({ value: label, label, description: formatMoney(price) }))}
                />
                <Text size="lg" weight="semibold" numeric aria-live="polite">{`Extras: ${formatMoney(extras)}`}</Text>
                <Checkbox
                  label="I am carrying no dangerous goods"
                  checked={declared}
                  onCheckedChange={setDeclared}
                  error={tried && !declared ? "Confirm this to continue" : undefined}
                />
                <Button type="submit" size="lg" width="full">Check in</Button>
              </Stack>
            </form>
          </Card>
        )}
      </Stack>
    </main>
  );
}
