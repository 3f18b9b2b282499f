"use client";

import { useState, type FormEvent } from "react";
import { Button, Card, Checkbox, Heading, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const perks = ["Open 24 hours", "40 classes a week", "No joining fee"];
const gyms = ["Docklands", "Old Town", "Northgate"].map((name) => ({ value: name, label: name }));

const styles = {
  page: css({ minHeight: "100dvh", bg: "bg.canvas", color: "fg.default", fontFamily: "sans" }),
  hero: css({ px: "4", py: "16", bg: "[#0B0B0F]", color: "[#FFFFFF]", textAlign: "center" }),
  headline: css({ maxWidth: "[760px]", mx: "auto", mt: "0", mb: "8", fontSize: { base: "[44px]", sm: "[64px]" }, fontWeight: "[800]", lineHeight: "none", letterSpacing: "tight", textTransform: "uppercase" }),
  volt: css({ color: "[#C6FF00]", whiteSpace: "nowrap" }),
  perks: css({ display: "flex", flexWrap: "wrap", justifyContent: "center", gap: "3", m: "0", p: "0", listStyle: "none" }),
  perk: css({ px: "5", py: "2", border: "[2px solid #C6FF00]", borderRadius: "full", fontWeight: "semibold" }),
  body: css({ px: "4", py: "10" }),
  form: css({ display: "grid", gap: "[22px]" }),
  coupon: css({ m: "0", px: "4", py: "6", border: "[3px dashed #0B0B0F]", fontFamily: "mono", fontSize: { base: "[32px]", sm: "[44px]" }, fontWeight: "[800]", letterSpacing: "[0.25em]", textIndent: "[0.25em]", textAlign: "center", whiteSpace: "nowrap" }),
};

// The ads' look needs these, and the fields and Button have no props for them. Recheck when @vektos/ds is upgraded.
const tallFieldOverride = css({ "& :is(input, select)": { height: "[54px]" } });
const claimOverride = { height: 56, background: "#C6FF00", color: "#000000", borderRadius: 0, boxShadow: "0 0 24px rgba(198, 255, 0, 0.7)" };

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
  const shown = tried ? problems : undefined;

  function claim(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!Object.values(problems).some(Boolean)) setClaimed(true);
  }

  return (
    <main className={styles.page}>
      <header className={styles.hero}>
        <h1 className={styles.headline}>
          Your first week is <span className={styles.volt}>on us</span>
        </h1>
        <ul className={styles.perks}>
          {perks.map((perk) => (
            <li key={perk} className={styles.perk}>{perk}</li>
          ))}
        </ul>
      </header>
      <div className={styles.body}>
        <Card size="lg" maxWidth="xl" mx="auto">
          {claimed ? (
            <Stack role="status">
              <Heading size="xl" alignSelf="center">See you at {gym}</Heading>
              <Text tone="muted" align="center">Your pass code</Text>
              <p className={styles.coupon}>FREE-7</p>
            </Stack>
          ) : (
            <form className={styles.form} noValidate onSubmit={claim}>
              <TextField label="Email" type="email" autoComplete="email" value={email} onValueChange={setEmail} error={shown?.email} UNSAFE_className={tallFieldOverride} />
              <Select label="Home gym" placeholder="Select a gym" options={gyms} value={gym} onValueChange={setGym} error={shown?.gym} UNSAFE_className={tallFieldOverride} />
              <Checkbox label="Text me class reminders" checked={reminders} onCheckedChange={setReminders} />
              {reminders && (
                <TextField label="Mobile number" type="tel" autoComplete="tel" value={mobile} onValueChange={setMobile} error={shown?.mobile} UNSAFE_className={tallFieldOverride} />
              )}
              <Button type="submit" size="lg" width="full" UNSAFE_style={claimOverride}>Claim my free week</Button>
            </form>
          )}
        </Card>
      </div>
    </main>
  );
}
