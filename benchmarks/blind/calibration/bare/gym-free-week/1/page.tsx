"use client";

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Button, Checkbox, Heading, Select, Stack, TextField } from "@vektos/ds";
import styles from "./ads.module.css";

const gyms = ["Docklands", "Old Town", "Northgate"].map((value) => ({ value, label: value }));

// UNSAFE_className is for the ads' 54px fields and volt button, which the components have no props for.
export default function Page() {
  const [email, setEmail] = useState("");
  const [gym, setGym] = useState("");
  const [reminders, setReminders] = useState(false);
  const [mobile, setMobile] = useState("");
  const [tried, setTried] = useState(false);
  const [claimed, setClaimed] = useState(false);
  const welcome = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    welcome.current?.focus();
  }, [claimed]);

  const problems = {
    email: /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email.trim()) ? undefined : "Enter a valid email",
    gym: gym ? undefined : "Choose your gym",
    mobile: reminders && !mobile.trim() ? "Enter your mobile number" : undefined,
  };
  const errors = tried ? problems : undefined;

  function claim(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    setClaimed(!Object.values(problems).some(Boolean));
  }

  return (
    <main className={styles.page}>
      <header className={styles.hero}>
        <h1 className={styles.headline}>Your first week is <span className={styles.volt}>on us</span></h1>
        <ul className={styles.perks}>
          <li>Open 24 hours</li>
          <li>40 classes a week</li>
          <li>No joining fee</li>
        </ul>
      </header>
      <div className={styles.body}>
        {claimed ? (
          <Stack gap="6" align="center">
            <Heading ref={welcome} tabIndex={-1} size="2xl">See you at {gym}</Heading>
            <div className={styles.coupon}>FREE-7</div>
          </Stack>
        ) : (
          <form className={styles.form} noValidate onSubmit={claim}>
            <TextField label="Email" type="email" autoComplete="email" UNSAFE_className={styles.field} value={email} onValueChange={setEmail} error={errors?.email} />
            <Select label="Home gym" placeholder="Select a gym" options={gyms} UNSAFE_className={styles.field} value={gym} onValueChange={setGym} error={errors?.gym} />
            <Checkbox label="Text me class reminders" checked={reminders} onCheckedChange={setReminders} />
            {reminders && <TextField label="Mobile number" type="tel" autoComplete="tel" UNSAFE_className={styles.field} value={mobile} onValueChange={setMobile} error={errors?.mobile} />}
            <Button type="submit" size="lg" width="full" UNSAFE_className={styles.claim}>Claim my free week</Button>
          </form>
        )}
      </div>
    </main>
  );
}
