"use client";

// Against the fundraising notes: cream is warning.subtle, berry is the accent, and the sum is the largest
// type step. The Card, large Button and muted Link keep their own corners, lettering and underline.

import { useState, type FormEvent } from "react";
import { Button, Card, Dialog, Heading, Link, RadioGroup, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const goal = 25000;
const smallestGift = 2;
const gifts = [
  { value: "10", label: "€10" },
  { value: "25", label: "€25" },
  { value: "50", label: "€50" },
  { value: "other", label: "Other" },
];

const toCents = (amount: number) => Math.round(amount * 100) / 100;

function euros(amount: number) {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString("en-IE", { style: "currency", currency: "EUR", minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export default function Page() {
  const [raised, setRaised] = useState(18400);
  const [gift, setGift] = useState("25");
  const [ownAmount, setOwnAmount] = useState("");
  const [monthly, setMonthly] = useState(false);
  const [tried, setTried] = useState(false);
  const [thanking, setThanking] = useState(false);

  const entered = Number(gift === "other" ? ownAmount : gift);
  const amount = Number.isFinite(entered) ? toCents(entered) : 0;
  const often = monthly ? " a month" : "";
  const label = amount > 0 ? `Donate ${euros(amount)}${often}` : monthly ? "Donate monthly" : "Donate";

  function donate(event: FormEvent) {
    event.preventDefault();
    setTried(amount < smallestGift);
    if (amount >= smallestGift) setThanking(true);
  }

  // The gift counts however the window is closed.
  function closeThanks() {
    if (!thanking) return;
    setRaised(toCents(raised + amount));
    setThanking(false);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "10", bg: "warning.subtle", color: "fg.default" })}>
      <Stack gap="6" maxWidth="lg" mx="auto">
        <Heading level={1} size="xl">Keep the kennels warm</Heading>

        <Card variant="accent" size="lg">
          <Stack direction="row" gap="2" align="baseline" wrap aria-live="polite">
            <Text size="2xl" weight="semibold" tone="accent">{`${euros(raised)} raised`}</Text>
            <Text tone="muted">of {euros(goal)}</Text>
          </Stack>
          <div
            role="progressbar"
            aria-label="Appeal progress"
            aria-valuemin={0}
            aria-valuemax={goal}
            aria-valuenow={Math.min(raised, goal)}
            aria-valuetext={`${euros(raised)} of ${euros(goal)}`}
            className={css({ h: "5", mt: "3", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })}
          >
            <div className={css({ h: "full", bg: "accent.default", borderRadius: "full" })} style={{ width: `${Math.min(100, (raised / goal) * 100)}%` }} />
          </div>
        </Card>

        <Card size="lg">
          <form noValidate onSubmit={donate} className={css({ pt: "5", borderTopWidth: "thick", borderTopStyle: "solid", borderColor: "accent.default" })}>
            <Stack gap="5">
              <RadioGroup label="Gift" orientation="horizontal" options={gifts} value={gift} onValueChange={setGift} />
              {gift === "other" && (
                <TextField
                  label="Your amount"
                  description="In euros"
                  type="number"
                  inputMode="decimal"
                  min={smallestGift}
                  step="any"
                  value={ownAmount}
                  onValueChange={setOwnAmount}
                  error={tried && amount < smallestGift ? `The smallest gift is ${euros(smallestGift)}` : undefined}
                />
              )}
              <Switch label="Make it monthly" checked={monthly} onCheckedChange={setMonthly} />
              <Button type="submit" variant="primary" size="lg" width="full">
                <svg aria-hidden viewBox="0 0 24 24" className={css({ boxSize: "5", fill: "currentColor" })}>
                  <path d="M12 21 3.6 12.6a5.5 5.5 0 0 1 8.4-7 5.5 5.5 0 0 1 8.4 7Z" />
                </svg>
                {label}
              </Button>
            </Stack>
          </form>
        </Card>

        <Text size="xs" align="center">
          <Link href="/help" tone="muted">Other ways to help</Link>
        </Text>
      </Stack>

      <Dialog
        open={thanking}
        onOpenChange={(open) => {
          if (!open) closeThanks();
        }}
        title="Thank you"
        description={`Your gift of ${euros(amount)}${often} helps our animals through the winter.`}
        actions={<Button onClick={closeThanks}>Done</Button>}
      />
    </main>
  );
}
