"use client";

import { useState, type FormEvent } from "react";
import { Button, Dialog, Heading, Link, RadioGroup, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const goal = 25000;
const smallestGift = 2;
const gifts = [
  { value: "10", label: "€10" },
  { value: "25", label: "€25" },
  { value: "50", label: "€50" },
  { value: "other", label: "Other" },
];

function euros(amount: number) {
  return amount.toLocaleString("en-IE", { style: "currency", currency: "EUR", minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 });
}

// Cream and berry are the theme's nearest amber wash and red, and the sum is its largest type.
// Button and Link cannot be restyled (AGENTS.md), so they keep their own colour, corners and underline.
export default function Page() {
  const [raised, setRaised] = useState(18400);
  const [gift, setGift] = useState("25");
  const [ownAmount, setOwnAmount] = useState("");
  const [monthly, setMonthly] = useState(false);
  const [tried, setTried] = useState(false);
  const [thanking, setThanking] = useState(false);

  const typed = Number(gift === "other" ? ownAmount : gift);
  const amount = Number.isFinite(typed) && typed > 0 ? Math.round(typed * 100) / 100 : 0;
  const pledge = `${amount > 0 ? ` ${euros(amount)}` : ""}${monthly ? " a month" : ""}`;

  function donate(event: FormEvent) {
    event.preventDefault();
    setTried(amount < smallestGift);
    setThanking(amount >= smallestGift);
  }

  // The gift counts however the window is closed, and only once.
  function finish() {
    if (!thanking) return;
    setRaised(raised + amount);
    setThanking(false);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "10", bg: "warning.subtle", color: "fg.default" })}>
      <Stack gap="6" maxWidth="lg" mx="auto">
        <Heading level={1} size="xl">Keep the kennels warm</Heading>
        <Stack gap="3">
          <div role="status">
            <Text size="2xl" weight="semibold" tone="danger">{euros(raised)} raised</Text>
            <Text>of {euros(goal)}</Text>
          </div>
          <svg role="progressbar" aria-label="Progress to our goal" aria-valuemin={0} aria-valuemax={goal} aria-valuenow={Math.min(raised, goal)} className={css({ w: "full", h: "5", bg: "danger.default/20", borderRadius: "full" })}>
            <rect width={`${Math.min(100, (raised / goal) * 100)}%`} height="100%" ry="50%" className={css({ fill: "danger.default" })} />
          </svg>
        </Stack>

        <form onSubmit={donate} noValidate className={css({ overflow: "hidden", bg: "bg.surface", borderRadius: "lg", boxShadow: "sm" })}>
          <div className={css({ h: "2", bg: "danger.default" })} />
          <Stack gap="5" m="5">
            <RadioGroup label="Gift" options={gifts} value={gift} onValueChange={setGift} />
            {gift === "other" && (
              <TextField label="Your amount" type="number" inputMode="decimal" min={smallestGift} step="any" value={ownAmount} onValueChange={setOwnAmount} error={tried && amount < smallestGift ? `The smallest gift is ${euros(smallestGift)}` : undefined} />
            )}
            <Switch label="Make it monthly" checked={monthly} onCheckedChange={setMonthly} />
            <Button type="submit" size="lg" width="full">
              <svg aria-hidden viewBox="0 0 24 24" fill="currentColor" className={css({ flex: "none", boxSize: "5" })}>
                <path d="M12 21l-8-8a5.4 5.4 0 0 1 8-7.2A5.4 5.4 0 0 1 20 13z" />
              </svg>
              <Text as="span" size="lg" weight="semibold">Donate{pledge}</Text>
            </Button>
          </Stack>
        </form>

        <Text size="xs" align="center"><Link href="/help" tone="muted">Other ways to help</Link></Text>
      </Stack>
      <Dialog open={thanking} onOpenChange={(open) => !open && finish()} title="Thank you" description={`Your gift of${pledge} helps keep the animals warm.`} actions={<Button onClick={finish}>Done</Button>} />
    </main>
  );
}
