"use client";

import { useState } from "react";
import { Button, Dialog, Select, Stack, Switch, Text } from "@vektos/ds";
import { medicines, pharmacies, review } from "../fixtures/data";
import styles from "./redlines.module.css";

const lowDays = 7;
const fullSupply = 28;

// UNSAFE_className carries redlines 8 and 9, which Button and Dialog have no props for.
export default function Page() {
  const [lowOnly, setLowOnly] = useState(false);
  const [collectFrom, setCollectFrom] = useState<Record<string, string>>({});
  const [requesting, setRequesting] = useState("");
  const [open, setOpen] = useState(false);
  const [pharmacy, setPharmacy] = useState("");
  const [tried, setTried] = useState(false);

  function startRequest(name: string) {
    setRequesting(name);
    setPharmacy("");
    setTried(false);
    setOpen(true);
  }

  function sendRequest() {
    setTried(true);
    if (!pharmacy) return;
    setCollectFrom({ ...collectFrom, [requesting]: pharmacy });
    setOpen(false);
  }

  return (
    <main className={styles.page}>
      <div className={styles.content}>
        <h1 className={styles.title}>My medicines</h1>
        <div role="note" className={styles.review}>
          <div className={styles.reviewTitle}>{review.title}</div>
          <Text size="sm">{review.detail}</Text>
        </div>
        <Switch label="Only running low" checked={lowOnly} onCheckedChange={setLowOnly} />
        <ul className={styles.medicines}>
          {medicines
            .filter(({ daysLeft }) => !lowOnly || daysLeft <= lowDays)
            .map(({ name, dose, daysLeft, status: firstStatus }) => {
              const status = collectFrom[name] ? "Requested" : firstStatus;
              return (
                <li key={name} className={styles.medicine}>
                  <span className={styles.rx} aria-hidden>Rx</span>
                  <Stack gap="2" flex="1" minWidth="0">
                    <Stack direction="row" gap="2" align="center" justify="between" wrap>
                      <h2 className={styles.name}>{name}</h2>
                      <span className={styles.pill} data-status={status} aria-live="polite">{status}</span>
                    </Stack>
                    <div className={styles.detail}>{dose}</div>
                    <div className={styles.track} aria-hidden>
                      <div className={styles.fill} data-low={daysLeft <= lowDays} style={{ width: `${Math.min(1, daysLeft / fullSupply) * 100}%` }} />
                    </div>
                    <div className={styles.detail}>{daysLeft} {daysLeft === 1 ? "day" : "days"} left</div>
                    {status === "Refill due" && (
                      <Button variant="secondary" size="sm" alignSelf="flex-start" UNSAFE_className={styles.request} aria-label={`Request refill of ${name}`} onClick={() => startRequest(name)}>
                        Request refill
                      </Button>
                    )}
                    {collectFrom[name] && <Text size="sm" weight="medium">Collect from {collectFrom[name]}</Text>}
                  </Stack>
                </li>
              );
            })}
        </ul>
      </div>
      <Dialog open={open} onOpenChange={setOpen} title={`Refill ${requesting}`} UNSAFE_className={styles.window} actions={<Button UNSAFE_className={styles.send} onClick={sendRequest}>Send request</Button>}>
        <Select label="Pharmacy" placeholder="Select…" options={pharmacies.map((value) => ({ value, label: value }))} value={pharmacy} onValueChange={setPharmacy} error={tried && !pharmacy ? "Choose a pharmacy" : undefined} />
      </Dialog>
    </main>
  );
}
