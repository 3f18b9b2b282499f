"use client";

import { useState, type FormEvent } from "react";
import { Button, Checkbox, RadioGroup, Stack, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { bagOptions, flight, formatMoney } from "../fixtures/data";

const styles = {
  page: css({ minHeight: "100dvh", boxSizing: "border-box", px: "4", py: "10", bg: "[#F9F6FF]", color: "fg.default", fontFamily: "sans" }),
  column: css({ display: "grid", gap: "[22px]", maxWidth: "[560px]", mx: "auto" }),
  title: css({ m: "0", fontSize: "[30px]", fontWeight: "[700]", lineHeight: "tight" }),
  block: css({
    display: "grid",
    gap: "[22px]",
    p: "[22px]",
    bg: "[#FFFFFF]",
    border: "[1px solid #E6E1F1]",
    borderRadius: "[18px]",
    boxShadow: "[0 2px 4px rgba(12,20,24,0.06)]",
  }),
  route: css({ display: "flex", alignItems: "center", justifyContent: "space-between", gap: "3", p: "[22px]", bg: "[#1B1526]", color: "[#FFFFFF]", borderRadius: "[12px]" }),
  arrival: css({ textAlign: "end" }),
  code: css({ m: "0", fontSize: "[36px]", fontWeight: "[700]", lineHeight: "tight" }),
  city: css({ m: "0", fontSize: "[13px]" }),
  stub: css({ display: "flex", flexWrap: "wrap", alignItems: "center", justifyContent: "space-between", gap: "4", pt: "[22px]", borderTop: "[2px dashed #D3CFDE]" }),
  caption: css({ fontSize: "[11px]", color: "[#686472]" }),
  value: css({ m: "0", fontSize: "[19px]", fontWeight: "semibold" }),
  status: css({ display: "inline-flex", alignItems: "center", height: "[24px]", px: "3", bg: "[#E7F7EA]", color: "[#1A6330]", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" }),
  price: css({ fontSize: "[13px]", color: "[#686472]" }),
  extras: css({ m: "0", fontSize: "[17px]", fontWeight: "semibold" }),
  problem: css({ fontSize: "[13px]", color: "[#B01F28]" }),
  note: css({ p: "[18px]", bg: "[#E7F7EA]", color: "[#1A6330]", border: "[1px solid #A9DDB3]", borderRadius: "[12px]", fontWeight: "semibold" }),
};

// The mock fixes these, and TextField and Button have no props for them. Recheck when @vektos/ds is upgraded.
const passportOverride = css({ "& input": { height: "[44px]", minHeight: "[44px]", borderRadius: "[8px]" } });
const checkInOverride = { height: 50, background: "#C5A5FF", color: "#292137", fontSize: 16, borderRadius: 12 };

export default function Page() {
  const [passport, setPassport] = useState("");
  const [bags, setBags] = useState(bagOptions[0].label);
  const [declared, setDeclared] = useState(false);
  const [tried, setTried] = useState(false);
  const [checkedIn, setCheckedIn] = useState(false);

  const passportValid = /^[a-z0-9]{9}$/i.test(passport.trim());
  const extras = bagOptions.find((option) => option.label === bags)?.price ?? 0;
  const facts = [
    { caption: "Flight", value: flight.number },
    { caption: "Seat", value: flight.seat },
    { caption: "Gate", value: checkedIn ? flight.gate : "After check-in" },
  ];

  function checkIn(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (passportValid && declared) setCheckedIn(true);
  }

  return (
    <main className={styles.page}>
      <div className={styles.column}>
        <h1 className={styles.title}>Online check-in</h1>

        <section className={styles.block} aria-label="Your ticket">
          <div className={styles.route}>
            <div>
              <p className={styles.code}>{flight.from.code}</p>
              <p className={styles.city}>{flight.from.city} · {flight.from.time}</p>
            </div>
            <span role="img" aria-label="to">→</span>
            <div className={styles.arrival}>
              <p className={styles.code}>{flight.to.code}</p>
              <p className={styles.city}>{flight.to.city} · {flight.to.time}</p>
            </div>
          </div>
          <div className={styles.stub}>
            <Stack as="dl" direction="row" gap="6" wrap>
              {facts.map((fact) => (
                <div key={fact.caption}>
                  <dt className={styles.caption}>{fact.caption}</dt>
                  <dd className={styles.value}>{fact.value}</dd>
                </div>
              ))}
            </Stack>
            <span className={styles.status}>{flight.status}</span>
          </div>
        </section>

        {checkedIn ? (
          <div className={styles.note} role="status">You are checked in</div>
        ) : (
          <form className={styles.block} noValidate onSubmit={checkIn}>
            <TextField
              label="Passport number"
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              value={passport}
              onValueChange={setPassport}
              error={tried && !passportValid ? <span className={styles.problem}>Enter the 9 characters of your passport number</span> : undefined}
              UNSAFE_className={passportOverride}
            />
            <Stack gap="3">
              <RadioGroup
                label="Hold bags"
                value={bags}
                onValueChange={setBags}
                options={bagOptions.map((option) => ({
                  value: option.label,
                  label: option.label,
                  description: <span className={styles.price}>{formatMoney(option.price)}</span>,
                }))}
              />
              <p className={styles.extras} aria-live="polite" aria-atomic>Extras: {formatMoney(extras)}</p>
            </Stack>
            <Checkbox
              label="I am carrying no dangerous goods"
              checked={declared}
              onCheckedChange={setDeclared}
              error={tried && !declared ? <span className={styles.problem}>Confirm this to continue</span> : undefined}
            />
            <Button type="submit" size="lg" width="full" UNSAFE_style={checkInOverride}>Check in</Button>
          </form>
        )}
      </div>
    </main>
  );
}
