"use client";

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Button, Checkbox, RadioGroup, Text, TextField } from "@vektos/ds";
import { bagOptions, flight, formatMoney } from "../fixtures/data";
import styles from "./cabin.module.css";

const bagChoices = bagOptions.map(({ label, price }) => ({ value: label, label, description: <span className={styles.price}>{formatMoney(price)}</span> }));

// UNSAFE_className takes the passport field and the button to the mock's values, which no prop offers.
export default function Page() {
  const [passport, setPassport] = useState("");
  const [bags, setBags] = useState(bagOptions[0].label);
  const [declared, setDeclared] = useState(false);
  const [tried, setTried] = useState(false);
  const [checkedIn, setCheckedIn] = useState(false);
  const note = useRef<HTMLDivElement>(null);

  useEffect(() => {
    note.current?.focus();
  }, [checkedIn]);

  const passportValid = /^[a-z0-9]{9}$/i.test(passport.trim());
  const extras = bagOptions.find(({ label }) => label === bags)?.price ?? 0;

  function checkIn(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    setCheckedIn(passportValid && declared);
  }

  return (
    <main className={styles.page}>
      <div className={styles.column}>
        <h1 className={styles.title}>Online check-in</h1>
        <section className={styles.block} aria-label="Your ticket">
          <div className={styles.route}>
            <div>
              <div className={styles.code}>{flight.from.code}</div>
              {flight.from.city} {flight.from.time}
            </div>
            <Text size="xl" role="img" aria-label="to">→</Text>
            <Text as="div" align="end">
              <div className={styles.code}>{flight.to.code}</div>
              {flight.to.city} {flight.to.time}
            </Text>
          </div>
          <div className={styles.stub}>
            <dl className={styles.facts}>
              <div><dt>Flight</dt><dd>{flight.number}</dd></div>
              <div><dt>Seat</dt><dd>{flight.seat}</dd></div>
              <div><dt>Gate</dt><dd>{checkedIn ? flight.gate : "After check-in"}</dd></div>
            </dl>
            <span className={styles.status}>{flight.status}</span>
          </div>
        </section>
        {checkedIn ? (
          <div ref={note} tabIndex={-1} role="status" className={styles.note}>You are checked in</div>
        ) : (
          <form className={styles.block} noValidate onSubmit={checkIn}>
            <TextField
              label="Passport number"
              autoCapitalize="characters"
              spellCheck={false}
              UNSAFE_className={styles.passport}
              value={passport}
              onValueChange={setPassport}
              error={tried && !passportValid ? <span className={styles.error}>Enter the 9 characters of your passport number</span> : undefined}
            />
            <RadioGroup label="Hold bags" options={bagChoices} value={bags} onValueChange={setBags} />
            <p className={styles.extras} aria-live="polite">Extras: {formatMoney(extras)}</p>
            <Checkbox
              label="I am carrying no dangerous goods"
              checked={declared}
              onCheckedChange={setDeclared}
              error={tried && !declared ? <span className={styles.error}>Confirm this to continue</span> : undefined}
            />
            <Button type="submit" size="lg" width="full" UNSAFE_className={styles.submit}>Check in</Button>
          </form>
        )}
      </div>
    </main>
  );
}
