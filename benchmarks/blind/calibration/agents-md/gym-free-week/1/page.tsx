"use client";

import { useState, type FormEvent } from "react";
import { Button, Card, Checkbox, Heading, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const perks = ["Open 24 hours", "40 classes a week", "No joining fee"];
const gyms = ["Docklands", "Old Town", "Northgate"].map((name) => ({ value: name, label: name }));

// The accent stands in for volt, and type and controls are the largest the design system has (AGENTS.md).
// The accent's fill colour may not be text, so "on us" sits on a block of it.
const shout = css({ color: "fg.inverse", textTransform: "uppercase", letterSpacing: "wide" });
const highlight = css({ px: "2", bg: "accent.default", color: "fg.onAccent", whiteSpace: "nowrap" });
const capsule = css({ px: "4", py: "2", borderWidth: "thick", borderStyle: "solid", borderColor: "accent.default", borderRadius: "full", fontWeight: "semibold" });
const coupon = css({ p: "6", bg: "accent.subtle", borderWidth: "thick", borderStyle: "dashed", borderColor: "border.strong", borderRadius: "md", letterSpacing: "wide" });

export default function Page() {
  const [email, setEmail] = useState("");
  const [gym, setGym] = useState("");
  const [reminders, setReminders] = useState(false);
  const [mobile, setMobile] = useState("");
  const [tried, setTried] = useState(false);
  const [claimed, setClaimed] = useState(false);

  const problems = {
    email: /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email.trim()) ? undefined : "Enter a valid email",
    gym: gym ? undefined : "Choose your gym",
    mobile: reminders && !mobile.trim() ? "Enter your mobile number" : undefined,
  };
  const errors = tried ? problems : undefined;

  function claim(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!Object.values(problems).some(Boolean)) setClaimed(true);
  }

  return (
    <main className={css({ minH: "100dvh", bg: "bg.canvas", color: "fg.default" })}>
      <header className={css({ px: "4", py: "16", bg: "bg.inverse", color: "fg.inverse", textAlign: "center" })}>
        <Heading level={1} size="2xl">
          <span className={shout}>Your first week is <span className={highlight}>on us</span></span>
        </Heading>
        <Stack as="ul" direction="row" justify="center" gap="3" wrap mt="8">
          {perks.map((perk) => <li key={perk} className={capsule}>{perk}</li>)}
        </Stack>
      </header>
      <div className={css({ maxW: "xl", mx: "auto", px: "4", py: "10" })}>
        <Card size="lg">
          <div role="status">
            {claimed && (
              <Stack gap="6">
                <Heading size="xl">See you at {gym}</Heading>
                <div className={coupon}>
                  <Text size="sm" align="center">Your pass code</Text>
                  <Text size="2xl" weight="semibold" mono align="center">FREE-7</Text>
                </div>
              </Stack>
            )}
          </div>
          {!claimed && (
            <form onSubmit={claim} noValidate>
              <Stack gap="6">
                <TextField label="Email" type="email" autoComplete="email" value={email} onValueChange={setEmail} error={errors?.email} />
                <Select label="Home gym" placeholder="Select a gym" options={gyms} value={gym} onValueChange={setGym} error={errors?.gym} />
                <Checkbox label="Text me class reminders" checked={reminders} onCheckedChange={setReminders} />
                {reminders && <TextField label="Mobile number" type="tel" autoComplete="tel" value={mobile} onValueChange={setMobile} error={errors?.mobile} />}
                <div className={css({ borderRadius: "md", boxShadow: "md" })}>
                  <Button type="submit" size="lg" width="full">Claim my free week</Button>
                </div>
              </Stack>
            </form>
          )}
        </Card>
      </div>
    </main>
  );
}
