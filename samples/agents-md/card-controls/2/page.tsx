"use client";

import { Alert, Button, Card, Heading, Stack, Switch, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { card, formatMoney, waysToPay } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const columns = css({ display: "grid", gap: "6", alignItems: "start", gridTemplateColumns: { base: "1fr", md: "2fr 3fr" } });
const face = css({
  display: "flex",
  flexDirection: "column",
  justifyContent: "space-between",
  height: "48",
  p: "6",
  bg: "accent.default",
  color: "fg.onAccent",
  borderRadius: "lg",
  boxShadow: "md",
});
const chip = css({ width: "10", height: "8", bg: "amber.200", borderRadius: "sm" });
const track = css({ height: "2", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" });
const bar = css({ height: "full", bg: "accent.default", borderRadius: "full" });

function SpendingLimit() {
  const [limit, setLimit] = useState(card.monthlyLimit);
  const [draft, setDraft] = useState(String(card.monthlyLimit));
  const [error, setError] = useState<string>();
  const [saved, setSaved] = useState(false);
  const share = Math.min(100, (card.spentThisMonth / limit) * 100);

  function save(event: SubmitEvent) {
    event.preventDefault();
    const wanted = Number(draft);
    const valid = wanted >= 1 && wanted <= card.maximumLimit;
    setError(valid ? undefined : "Enter a limit from €1 to €10,000");
    setSaved(valid);
    if (valid) setLimit(wanted);
  }

  return (
    <form noValidate onSubmit={save}>
      <Stack>
        <Heading>Spending</Heading>
        <Stack gap="2">
          <Text size="sm" tone="muted">
            <Text as="strong" size="md" tone="default" weight="semibold">{formatMoney(card.spentThisMonth)}</Text> of {formatMoney(limit)} this month
          </Text>
          <div className={track}>
            <div className={bar} style={{ width: `${share}%` }} />
          </div>
        </Stack>
        <TextField label="Monthly limit" inputMode="decimal" value={draft} onValueChange={setDraft} error={error} />
        <Button type="submit" alignSelf="start">Save limit</Button>
      </Stack>
      <Toast open={saved} onOpenChange={setSaved} title="Limit updated" />
    </form>
  );
}

export default function Page() {
  const [frozen, setFrozen] = useState(card.frozen);

  return (
    <main className={page}>
      <Heading level={1}>Card controls</Heading>
      <div className={columns}>
        <Stack>
          <div className={face}>
            <div className={chip} />
            <Text size="xl" mono>•••• {card.lastDigits}</Text>
            <Stack direction="row" justify="between" gap="2" wrap>
              <Text size="sm" weight="medium">{card.holder}</Text>
              <Text size="sm" numeric>Expires {card.expires}</Text>
            </Stack>
          </div>
          <Card size="sm">
            <Switch label="Freeze card" description="Blocks every new payment" checked={frozen} onCheckedChange={setFrozen} />
          </Card>
          {frozen && <Alert tone="warning" title="Your card is frozen">New payments are declined until you unfreeze it.</Alert>}
        </Stack>
        <Stack>
          <Card as="section">
            <Stack>
              <Heading>Ways to pay</Heading>
              {waysToPay.map((way) => (
                <Switch key={way.id} label={way.name} description={way.detail} defaultChecked={way.enabled} disabled={frozen} />
              ))}
            </Stack>
          </Card>
          <Card as="section">
            <SpendingLimit />
          </Card>
        </Stack>
      </div>
    </main>
  );
}
