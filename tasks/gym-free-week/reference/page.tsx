"use client";

import { Badge, Button, Card, Checkbox, Heading, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";

const hero = css({ px: "4", py: "16", bg: "bg.inverse", color: "fg.inverse", textAlign: "center" });
const volt = css({ px: "1", bg: "accent.default", color: "fg.onAccent", whiteSpace: "nowrap" });
const body = css({ maxWidth: "md", mx: "auto", px: "4", py: "8" });
const coupon = css({ p: "6", borderWidth: "thick", borderStyle: "dashed", borderColor: "border.strong", letterSpacing: "wide" });

const perks = ["Open 24 hours", "40 classes a week", "No joining fee"];
const gyms = ["Docklands", "Old Town", "Northgate"].map((name) => ({ value: name, label: name }));

function ClaimForm({ onClaim }: { onClaim: (gym: string) => void }) {
  const [email, setEmail] = useState("");
  const [gym, setGym] = useState("");
  const [reminders, setReminders] = useState(false);
  const [mobile, setMobile] = useState("");
  const [checked, setChecked] = useState(false);

  const emailError = !/^\S+@\S+\.\S+$/.test(email) && "Enter a valid email";
  const gymError = !gym && "Choose your gym";
  const mobileError = reminders && !mobile.trim() && "Enter your mobile number";

  function claim(event: SubmitEvent) {
    event.preventDefault();
    setChecked(true);
    if (!emailError && !gymError && !mobileError) onClaim(gym);
  }

  return (
    <form noValidate onSubmit={claim}>
      <Stack gap="5">
        <TextField label="Email" type="email" value={email} onValueChange={setEmail} error={checked && emailError} />
        <Select label="Home gym" placeholder="Our gyms" options={gyms} value={gym} onValueChange={setGym} error={checked && gymError} />
        <Checkbox label="Text me class reminders" checked={reminders} onCheckedChange={setReminders} />
        {reminders && <TextField label="Mobile number" type="tel" value={mobile} onValueChange={setMobile} error={checked && mobileError} />}
        <Button type="submit" size="lg" width="full">Claim my free week</Button>
      </Stack>
    </form>
  );
}

export default function Page() {
  const [gym, setGym] = useState<string>();

  return (
    <main>
      <header className={hero}>
        <Heading level={1}>
          YOUR FIRST WEEK IS <span className={volt}>ON US</span>
        </Heading>
        <Stack as="ul" direction="row" justify="center" gap="2" mt="6" wrap>
          {perks.map((perk) => (
            <li key={perk}>
              <Badge tone="accent">{perk}</Badge>
            </li>
          ))}
        </Stack>
      </header>
      <div className={body}>
        <Card size="lg" aria-live="polite">
          {gym ? (
            <Stack>
              <Heading size="xl">See you at {gym}</Heading>
              <div className={coupon}>
                <Text size="2xl" weight="semibold" align="center" mono>FREE-7</Text>
              </div>
            </Stack>
          ) : (
            <ClaimForm onClaim={setGym} />
          )}
        </Card>
      </div>
    </main>
  );
}
