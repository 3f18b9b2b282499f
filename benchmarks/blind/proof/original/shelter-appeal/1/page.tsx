"use client";

import { useState, type FormEvent } from "react";
import { Button, Dialog, Heading, Link, RadioGroup, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const goal = 25_000;
const smallestGift = 2;

const gifts = [
  { value: "10", label: "€10" },
  { value: "25", label: "€25" },
  { value: "50", label: "€50" },
  { value: "other", label: "Other" },
];

const styles = {
  page: css({ "--berry": "#B3123F", minHeight: "100dvh", boxSizing: "border-box", px: "4", py: "12", bg: "[#FFF4E3]", color: "fg.default", fontFamily: "sans" }),
  raised: css({ m: "0", color: "var(--berry)", fontSize: "[52px]", fontWeight: "[800]", lineHeight: "[1.05]", letterSpacing: "tight" }),
  track: css({ height: "[20px]", overflow: "hidden", bg: "[#F9D3DD]", borderRadius: "full" }),
  fill: css({ height: "full", bg: "var(--berry)", borderRadius: "full" }),
  box: css({ p: "6", bg: "bg.surface", borderTop: "[8px solid var(--berry)]", borderRadius: "[24px]", boxShadow: "sm" }),
  heart: css({ flex: "none" }),
};

// Fundraising's look, which Button and Link have no props for. Recheck when @vektos/ds is upgraded.
const donateOverride = { height: "auto", minHeight: 64, background: "var(--berry)", color: "#FFFFFF", borderRadius: 999, fontSize: 20, whiteSpace: "normal" } as const;
const linkOverride = { textDecoration: "none" };

function euros(amount: number) {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString("en-IE", { style: "currency", currency: "EUR", minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function toCents(amount: number) {
  return Math.round(amount * 100) / 100;
}

export default function Page() {
  const [raised, setRaised] = useState(18_400);
  const [gift, setGift] = useState("25");
  const [ownAmount, setOwnAmount] = useState("");
  const [monthly, setMonthly] = useState(false);
  const [tried, setTried] = useState(false);
  const [thanking, setThanking] = useState(false);

  const amount = toCents(Number(gift === "other" ? ownAmount : gift) || 0);
  const tooSmall = amount < smallestGift;
  const pledge = [amount > 0 && euros(amount), monthly && (amount > 0 ? "a month" : "monthly")].filter(Boolean).join(" ");

  function donate(event: FormEvent) {
    event.preventDefault();
    setTried(tooSmall);
    if (!tooSmall) setThanking(true);
  }

  // The gift counts however the window is closed.
  function closeThanks() {
    if (!thanking) return;
    setRaised(toCents(raised + amount));
    setThanking(false);
  }

  return (
    <main className={styles.page}>
      <Stack gap="6" maxWidth="xl" mx="auto">
        <Heading level={1}>Keep the kennels warm</Heading>

        <Stack gap="2">
          <p className={styles.raised}>{euros(raised)} raised</p>
          <Text size="lg" tone="muted">of {euros(goal)}</Text>
          <div className={styles.track} role="progressbar" aria-label="Appeal progress" aria-valuemin={0} aria-valuemax={goal} aria-valuenow={Math.min(raised, goal)}>
            <div className={styles.fill} style={{ width: `${Math.min(100, (raised / goal) * 100)}%` }} />
          </div>
        </Stack>

        <form className={styles.box} noValidate onSubmit={donate}>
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
                error={tried && tooSmall ? `The smallest gift is ${euros(smallestGift)}` : undefined}
              />
            )}
            <Switch label="Make it monthly" checked={monthly} onCheckedChange={setMonthly} />
            <Button type="submit" size="lg" width="full" UNSAFE_style={donateOverride}>
              <svg className={styles.heart} width={22} height={22} viewBox="0 0 24 24" fill="currentColor" aria-hidden>
                <path d="M12 21 3.6 12.6a5.5 5.5 0 0 1 7.8-7.8l.6.6.6-.6a5.5 5.5 0 0 1 7.8 7.8Z" />
              </svg>
              Donate {pledge}
            </Button>
          </Stack>
        </form>

        <Text size="xs" align="center">
          <Link href="/help" tone="muted" UNSAFE_style={linkOverride}>Other ways to help</Link>
        </Text>
      </Stack>

      <Dialog
        open={thanking}
        onOpenChange={(open) => {
          if (!open) closeThanks();
        }}
        title="Thank you"
        description={`Your gift of ${pledge} will help our animals through the cold.`}
        actions={<Button onClick={closeThanks}>Done</Button>}
      />
    </main>
  );
}
