"use client";

import { Button, Card, Dialog, Heading, Link, RadioGroup, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";

const page = css({ minHeight: "100dvh", px: "4", py: "10", bg: "warning.subtle" });
const track = css({ height: "5", bg: "danger.default/20", borderRadius: "full", overflow: "hidden" });
const bar = css({ height: "full", bg: "danger.default", borderRadius: "full" });
const topLine = css({ pt: "1", bg: "danger.default", borderRadius: "lg" });

const goal = 25_000;
const euros = (amount: number) => `€${amount.toLocaleString("en-IE")}`;
const gifts = [...[10, 25, 50].map((amount) => ({ value: String(amount), label: euros(amount) })), { value: "other", label: "Other" }];

export default function Page() {
  const [raised, setRaised] = useState(18_400);
  const [gift, setGift] = useState("25");
  const [ownAmount, setOwnAmount] = useState("");
  const [monthly, setMonthly] = useState(false);
  const [checked, setChecked] = useState(false);
  const [thanking, setThanking] = useState(false);

  const amount = Number(gift === "other" ? ownAmount : gift) || 0;
  const error = amount < 2 && "The smallest gift is €2";

  function donate(event: SubmitEvent) {
    event.preventDefault();
    setChecked(true);
    if (error) return;
    setRaised(raised + amount);
    setThanking(true);
  }

  return (
    <main className={page}>
      <Stack gap="6" maxWidth="lg" mx="auto">
        <Heading level={1} size="xl">Keep the kennels warm</Heading>
        <Stack gap="2">
          <Text>
            <Text as="strong" size="2xl" weight="semibold" tone="danger">{euros(raised)} raised</Text> of {euros(goal)}
          </Text>
          <div className={track}>
            <div className={bar} style={{ width: `${Math.min(100, (raised / goal) * 100)}%` }} />
          </div>
        </Stack>
        <div className={topLine}>
          <Card size="lg">
            <form noValidate onSubmit={donate}>
              <Stack gap="5">
                <RadioGroup label="Gift" orientation="horizontal" options={gifts} value={gift} onValueChange={setGift} />
                {gift === "other" && (
                  <TextField label="Your amount" inputMode="decimal" value={ownAmount} onValueChange={setOwnAmount} error={checked && error} />
                )}
                <Switch label="Make it monthly" checked={monthly} onCheckedChange={setMonthly} />
                <Button type="submit" size="lg">
                  <span aria-hidden>♥</span>
                  Donate {euros(amount)}
                  {monthly && " a month"}
                </Button>
              </Stack>
            </form>
          </Card>
        </div>
        <Text size="xs" align="center">
          <Link href="/help" tone="muted">Other ways to help</Link>
        </Text>
      </Stack>
      <Dialog
        open={thanking}
        onOpenChange={setThanking}
        title="Thank you"
        description={`Your ${euros(amount)} keeps the heating on.`}
        actions={<Button onClick={() => setThanking(false)}>Done</Button>}
      />
    </main>
  );
}
