"use client";

// Against the ads: black is bg.inverse, volt is the accent, and the headline is the largest type step.
// The perks are Badges, so they sit just under the dark panel. Fields and the button keep their own shape.

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Card, Checkbox, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const perks = ["Open 24 hours", "40 classes a week", "No joining fee"];
const gyms = ["Docklands", "Old Town", "Northgate"];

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
    mobile: reminders && !/\d/.test(mobile) ? "Enter your mobile number" : undefined,
  };
  const errors = tried ? problems : undefined;

  function claim(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!Object.values(problems).some(Boolean)) setClaimed(true);
  }

  return (
    <main className={css({ minH: "100dvh", bg: "bg.canvas", color: "fg.default" })}>
      <header className={css({ px: "4", py: "16", bg: "bg.inverse", color: "fg.inverse", textAlign: "center", borderBottomWidth: "thick", borderBottomStyle: "solid", borderColor: "accent.default" })}>
        <h1 className={css({ fontSize: "2xl", fontWeight: "semibold", lineHeight: "normal", letterSpacing: "wide", textTransform: "uppercase" })}>
          Your first week is <span className={css({ px: "2", bg: "accent.default", color: "fg.onAccent", whiteSpace: "nowrap" })}>on us</span>
        </h1>
      </header>

      <div className={css({ display: "grid", gap: "6", maxW: "xl", mx: "auto", px: "4", pt: "6", pb: "12" })}>
        <ul className={css({ display: "flex", flexWrap: "wrap", justifyContent: "center", gap: "3", listStyle: "none" })}>
          {perks.map((perk) => (
            <li key={perk}>
              <Badge tone="accent">{perk}</Badge>
            </li>
          ))}
        </ul>

        {claimed ? (
          <Stack>
            <Alert tone="success" title={`See you at ${gym}`} />
            <Card variant="accent" size="lg">
              <Text size="sm" align="center" mb="3">Your pass code</Text>
              <p className={css({ py: "5", borderWidth: "thick", borderStyle: "dashed", borderColor: "accent.default", color: "accent.text", fontFamily: "mono", fontSize: "2xl", fontWeight: "semibold", letterSpacing: "wide", textAlign: "center" })}>
                FREE-7
              </p>
            </Card>
          </Stack>
        ) : (
          <Card size="lg">
            <form noValidate onSubmit={claim}>
              <Stack gap="6">
                <TextField label="Email" type="email" autoComplete="email" value={email} onValueChange={setEmail} error={errors?.email} />
                <Select label="Home gym" placeholder="Select a gym" options={gyms.map((name) => ({ value: name, label: name }))} value={gym} onValueChange={setGym} error={errors?.gym} />
                <Checkbox label="Text me class reminders" checked={reminders} onCheckedChange={setReminders} />
                {reminders && <TextField label="Mobile number" type="tel" autoComplete="tel" value={mobile} onValueChange={setMobile} error={errors?.mobile} />}
                <Button type="submit" variant="primary" size="lg" width="full">Claim my free week</Button>
              </Stack>
            </form>
          </Card>
        )}
      </div>
    </main>
  );
}
