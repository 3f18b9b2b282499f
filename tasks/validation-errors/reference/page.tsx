"use client";

import { Button, Card, Heading, Stack, Text, TextField, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { ibanHint, isEmail, isIban } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "xl", mx: "auto", px: "4", py: "10" });

const blank = { payee: "", iban: "", email: "" };

export default function Page() {
  const [form, setForm] = useState(blank);
  const [checked, setChecked] = useState(false);
  const [saved, setSaved] = useState(false);

  const problems = {
    payee: form.payee.trim() === "" && "Enter the name on the account",
    iban: !isIban(form.iban) && "Enter a valid IBAN",
    email: !isEmail(form.email) && "Enter a valid email address",
  };

  const field = (name: keyof typeof blank) => ({
    name,
    required: true,
    value: form[name],
    error: checked && problems[name],
    onValueChange: (value: string) => setForm({ ...form, [name]: value }),
  });

  function save(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const first = Object.entries(problems).find(([, problem]) => problem)?.[0];
    setChecked(first !== undefined);
    setSaved(first === undefined);
    if (first) event.currentTarget.querySelector<HTMLInputElement>(`[name=${first}]`)?.focus();
    else setForm(blank);
  }

  return (
    <main className={page}>
      <Stack as="header" gap="2">
        <Heading level={1}>Add a payee</Heading>
        <Text tone="muted">We need all three details.</Text>
      </Stack>
      <Card>
        <form noValidate onSubmit={save}>
          <Stack gap="5">
            <TextField label="Payee name" {...field("payee")} />
            <TextField label="IBAN" description={ibanHint} spellCheck={false} {...field("iban")} />
            <TextField label="Email" type="email" {...field("email")} />
            <Button type="submit" alignSelf="start">Save payee</Button>
          </Stack>
        </form>
      </Card>
      <Toast open={saved} onOpenChange={setSaved} title="Payee saved" />
    </main>
  );
}
