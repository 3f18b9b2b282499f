"use client";

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Stack, Text } from "@vektos/ds";
import { bookings } from "../fixtures/data";
import styles from "./kiosk.module.css";

export default function Page() {
  const [code, setCode] = useState("");
  const [unknown, setUnknown] = useState(false);
  const [booking, setBooking] = useState<(typeof bookings)[number]>();
  const [porter, setPorter] = useState(false);
  const [arrived, setArrived] = useState(false);
  const [called, setCalled] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    (heading.current ?? field.current)?.focus();
  }, [booking, arrived]);

  function find(event: FormEvent) {
    event.preventDefault();
    const found = bookings.find((candidate) => candidate.code === code.replace(/\s/g, ""));
    setBooking(found);
    setUnknown(!found);
  }

  function startAgain() {
    setCode("");
    setBooking(undefined);
    setPorter(false);
    setArrived(false);
    setCalled(false);
  }

  return (
    <main className={styles.page}>
      <div className={styles.column}>
        <Stack gap="6">
          <h1 className={styles.title}>Check in</h1>
          {!booking && (
            <form onSubmit={find}>
              <Stack gap="4">
                <label htmlFor="code" className={styles.label}>Booking code</label>
                <input
                  id="code"
                  ref={field}
                  className={styles.field}
                  inputMode="numeric"
                  autoComplete="off"
                  aria-invalid={unknown}
                  aria-describedby={unknown ? "code-error" : undefined}
                  value={code}
                  onChange={(event) => {
                    setCode(event.target.value);
                    setUnknown(false);
                  }}
                />
                {unknown && <p id="code-error" role="alert" className={styles.error}>We cannot find that code</p>}
                <button type="submit" className={styles.main}>Find my appointment</button>
              </Stack>
            </form>
          )}
          {booking && !arrived && (
            <>
              <h2 ref={heading} tabIndex={-1} className={styles.lead}>{booking.time}, {booking.clinic}</h2>
              <label className={styles.tick}>
                <input type="checkbox" checked={porter} onChange={(event) => setPorter(event.target.checked)} />
                I need help walking there
              </label>
              <button className={styles.main} onClick={() => setArrived(true)}>I have arrived</button>
            </>
          )}
          {booking && arrived && (
            <>
              <h2 ref={heading} tabIndex={-1} className={styles.lead}>You are checked in</h2>
              <div className={styles.queue}>
                Your queue number <strong className={styles.number}>{booking.queueNumber}</strong>
              </div>
              <p className={styles.lead}>{booking.waitingArea}</p>
              {porter && <Text weight="semibold">A porter is on the way</Text>}
            </>
          )}
          {booking && <button className={arrived ? styles.main : styles.outlined} onClick={startAgain}>Start again</button>}
          <button className={styles.outlined} onClick={() => setCalled(true)}>Call reception</button>
          <Text role="status" weight="semibold">{called && "Someone is coming to help"}</Text>
        </Stack>
      </div>
    </main>
  );
}
