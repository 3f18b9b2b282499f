"use client";

import { Button, Card, Dialog, Heading, RadioGroup, Select, Stack, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { availableBalance, formatMoney, recipients, speeds } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "xl", mx: "auto", px: "4", py: "10" });

const blank = { recipient: "", amount: "", reference: "", speed: "standard" };
const recipientOptions = recipients.map(({ id, name }) => ({ value: id, label: name }));
const speedOptions = speeds.map(({ id, name, arrives, fee }) => ({
  value: id,
  label: name,
  description: `${arrives} · ${fee === 0 ? "Free" : formatMoney(fee)}`,
}));

function Line({ label, value }: { label: string; value: string }) {
  return (
    <Stack direction="row" justify="between">
      <Text as="dt" tone="muted">{label}</Text>
      <Text as="dd" weight="medium" align="end">{value}</Text>
    </Stack>
  );
}

export default function Page() {
  const [form, setForm] = useState(blank);
  const [balance, setBalance] = useState(availableBalance);
  const [checked, setChecked] = useState(false);
  const [reviewing, setReviewing] = useState(false);
  const [sent, setSent] = useState(false);

  const recipient = recipients.find(({ id }) => id === form.recipient);
  const amount = Number(form.amount);
  const fee = speeds.find(({ id }) => id === form.speed)?.fee ?? 0;
  const recipientError = recipient ? undefined : "Choose a recipient";
  const amountError = !(amount > 0) ? "Enter an amount above zero" : amount + fee > balance ? "That is more than your balance" : undefined;

  function review(event: SubmitEvent) {
    event.preventDefault();
    setChecked(true);
    setReviewing(!recipientError && !amountError);
  }

  function send() {
    setBalance(balance - amount - fee);
    setForm(blank);
    setChecked(false);
    setReviewing(false);
    setSent(true);
  }

  return (
    <main className={page}>
      <Heading level={1}>Send money</Heading>
      <Card variant="accent">
        <Stack as="dl" gap="1">
          <Text as="dt" size="sm" weight="medium" tone="accent">Available balance</Text>
          <Text as="dd" size="xl" weight="semibold" numeric>{formatMoney(balance)}</Text>
        </Stack>
      </Card>
      <Card>
        <form noValidate onSubmit={review}>
          <Stack gap="5">
            <Select
              label="Recipient"
              placeholder="Saved recipients"
              options={recipientOptions}
              value={form.recipient}
              onValueChange={(value) => setForm({ ...form, recipient: value })}
              error={checked && recipientError}
            />
            <TextField
              label="Amount"
              description="In euros"
              inputMode="decimal"
              value={form.amount}
              onValueChange={(value) => setForm({ ...form, amount: value })}
              error={checked && amountError}
            />
            <TextField
              label="Reference"
              description="Optional. The recipient sees this."
              value={form.reference}
              onValueChange={(value) => setForm({ ...form, reference: value })}
            />
            <RadioGroup label="Speed" orientation="horizontal" options={speedOptions} value={form.speed} onValueChange={(value) => setForm({ ...form, speed: value })} />
            <Button type="submit" alignSelf="end">Review transfer</Button>
          </Stack>
        </form>
      </Card>
      <Dialog
        open={reviewing}
        onOpenChange={setReviewing}
        title="Confirm transfer"
        actions={
          <>
            <Button variant="secondary" onClick={() => setReviewing(false)}>Go back</Button>
            <Button onClick={send}>Send now</Button>
          </>
        }
      >
        <Card variant="subtle" size="sm">
          <Stack as="dl" gap="2">
            <Line label="To" value={recipient?.name ?? ""} />
            {form.reference && <Line label="Reference" value={form.reference} />}
            <Line label="Amount" value={formatMoney(amount)} />
            <Line label="Fee" value={formatMoney(fee)} />
            <Line label="Total" value={formatMoney(amount + fee)} />
          </Stack>
        </Card>
      </Dialog>
      <Toast open={sent} onOpenChange={setSent} title="Transfer sent" />
    </main>
  );
}
