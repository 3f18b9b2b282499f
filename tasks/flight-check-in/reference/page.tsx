"use client";

import { Alert, Badge, Button, Card, Checkbox, Heading, RadioGroup, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { bagOptions, flight, formatMoney } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "xl", mx: "auto", px: "4", py: "10" });
const route = css({ display: "flex", justifyContent: "space-between", alignItems: "center", p: "5", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md" });
const stub = css({ display: "grid", gap: "4", mt: "5", pt: "5", borderTopWidth: "thick", borderStyle: "dashed", borderColor: "border.default" });

const options = bagOptions.map(({ label, price }) => ({ value: label, label, description: formatMoney(price) }));

function Airport({ code, city, time }: typeof flight.from) {
  return (
    <div>
      <Text size="2xl" weight="semibold">{code}</Text>
      <Text size="sm">{city}, {time}</Text>
    </div>
  );
}

function Fact({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <Text as="dt" size="xs" tone="muted">{label}</Text>
      <Text as="dd" size="lg" weight="semibold">{value}</Text>
    </div>
  );
}

function CheckInForm({ onDone }: { onDone: () => void }) {
  const [passport, setPassport] = useState("");
  const [bags, setBags] = useState(bagOptions[0]?.label);
  const [declared, setDeclared] = useState(false);
  const [tried, setTried] = useState(false);
  const hasPassport = passport.trim().length === 9;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (hasPassport && declared) onDone();
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="5">
        <TextField label="Passport number" value={passport} onValueChange={setPassport} error={tried && !hasPassport && "Enter the 9 characters of your passport number"} />
        <RadioGroup label="Hold bags" options={options} value={bags} onValueChange={setBags} />
        <Text size="lg" weight="semibold">Extras: {formatMoney(bagOptions.find(({ label }) => label === bags)?.price ?? 0)}</Text>
        <Checkbox label="I am carrying no dangerous goods" checked={declared} onCheckedChange={setDeclared} error={tried && !declared && "Confirm this to continue"} />
        <Button type="submit" size="lg">Check in</Button>
      </Stack>
    </form>
  );
}

export default function Page() {
  const [done, setDone] = useState(false);
  return (
    <main className={page}>
      <Heading level={1}>Online check-in</Heading>
      <Card as="section" aria-label="Ticket">
        <div className={route}>
          <Airport {...flight.from} />
          <span aria-hidden>→</span>
          <Airport {...flight.to} />
        </div>
        <div className={stub}>
          <Stack as="dl" direction="row" justify="between" wrap>
            <Fact label="Flight" value={flight.number} />
            <Fact label="Seat" value={flight.seat} />
            <Fact label="Gate" value={done ? flight.gate : "After check-in"} />
          </Stack>
          <Badge tone="success">{flight.status}</Badge>
        </div>
      </Card>
      {done ? (
        <Alert tone="success" title="You are checked in" />
      ) : (
        <Card>
          <CheckInForm onDone={() => setDone(true)} />
        </Card>
      )}
    </main>
  );
}
