"use client";

import { useState, type FormEvent } from "react";
import { Button, Dialog, Heading, Link, RadioGroup, Stack, Switch, Text, TextField } from "@vektos/ds";
import styles from "./appeal.module.css";

const goal = 25000;
const smallestGift = 2;

function euros(amount: number) {
  return amount.toLocaleString("en-IE", { style: "currency", currency: "EUR", minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 });
}

const gifts = [...[10, 25, 50].map((amount) => ({ value: String(amount), label: euros(amount) })), { value: "other", label: "Other" }];

export default function Page() {
  const [raised, setRaised] = useState(18400);
  const [gift, setGift] = useState("25");
  const [ownAmount, setOwnAmount] = useState("");
  const [monthly, setMonthly] = useState(false);
  const [tried, setTried] = useState(false);
  const [pledged, setPledged] = useState(0);

  const amount = Math.max(0, Number(gift === "other" ? ownAmount : gift) || 0);
  const tooSmall = amount < smallestGift;
  const wording = [amount > 0 && euros(amount), monthly && (amount > 0 ? "a month" : "monthly")].filter(Boolean).join(" ");

  function donate(event: FormEvent) {
    event.preventDefault();
    setTried(tooSmall);
    if (!tooSmall) setPledged(amount);
  }

  // The gift counts however the window is closed.
  function finish() {
    setRaised(Math.round((raised + pledged) * 100) / 100);
    setPledged(0);
  }

  return (
    <main className={styles.page}>
      <Stack gap="6" maxWidth="lg" mx="auto">
        <Heading level={1}>Keep the kennels warm</Heading>
        <Stack gap="2">
          <p className={styles.raised} aria-live="polite">{euros(raised)} raised</p>
          <Text size="lg">of {euros(goal)}</Text>
          <div className={styles.track} role="progressbar" aria-label="Appeal progress" aria-valuemin={0} aria-valuemax={goal} aria-valuenow={Math.min(raised, goal)}>
            <div className={styles.fill} style={{ width: `${Math.min(1, raised / goal) * 100}%` }} />
          </div>
        </Stack>
        <form className={styles.box} noValidate onSubmit={donate}>
          <Stack gap="5">
            <RadioGroup label="Gift" orientation="horizontal" options={gifts} value={gift} onValueChange={setGift} />
            {gift === "other" && (
              <TextField label="Your amount" type="number" inputMode="decimal" min={smallestGift} value={ownAmount} onValueChange={setOwnAmount} error={tried && tooSmall ? `The smallest gift is ${euros(smallestGift)}` : undefined} />
            )}
            <Switch label="Make it monthly" checked={monthly} onCheckedChange={setMonthly} />
            {/* The appeal's berry pill is not one of Button's variants. */}
            <Button type="submit" size="lg" UNSAFE_className={styles.donate}>
              <span aria-hidden>♥</span> Donate {wording}
            </Button>
          </Stack>
        </form>
        <Text size="xs" align="center">
          {/* Link has no prop that takes off its underline. */}
          <Link href="/help" tone="muted" UNSAFE_style={{ textDecoration: "none" }}>Other ways to help</Link>
        </Text>
      </Stack>
      <Dialog open={pledged > 0} onOpenChange={finish} title="Thank you" description={`Your gift of ${wording} keeps the kennels warm.`} actions={<Button onClick={finish}>Done</Button>} />
    </main>
  );
}
