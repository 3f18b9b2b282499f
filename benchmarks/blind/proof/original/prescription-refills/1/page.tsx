"use client";

import { useState, type FormEvent } from "react";
import { Button, Dialog, EmptyState, Select, Stack, Switch } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { medicines, pharmacies, review, type Status } from "../fixtures/data";

const fullSupply = 28;
const lowSupply = 7;
const pharmacyOptions = pharmacies.map((name) => ({ value: name, label: name }));

const statusColours: Record<Status, string> = {
  Active: css({ color: "[#1B6531]", bg: "[#E9F8EC]" }),
  "Refill due": css({ color: "[#A31D25]", bg: "[#FFEEEE]" }),
  Requested: css({ color: "[#6D399D]", bg: "[#F5EFFD]" }),
};

const styles = {
  page: css({ minHeight: "100dvh", boxSizing: "border-box", px: "4", py: "10", bg: "[#FAF7FF]", color: "[#191122]", fontFamily: "sans" }),
  title: css({ m: "0", fontSize: "[29px]", fontWeight: "[700]", lineHeight: "tight" }),
  notice: css({ p: "[14px]", bg: "[#FFF6DF]", border: "[1px solid #F0D28A]", borderRadius: "[10px]" }),
  noticeTitle: css({ m: "0", fontSize: "[15px]", fontWeight: "semibold", color: "[#80500A]" }),
  noticeDetail: css({ m: "0", fontSize: "sm" }),
  list: css({ display: "grid", gap: "[14px]", m: "0", p: "0", listStyle: "none" }),
  medicine: css({ display: "flex", alignItems: "flex-start", gap: "[14px]", p: "[18px]", bg: "[#FFFFFF]", border: "[1px solid #E6DFEF]", borderRadius: "[14px]" }),
  rx: css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[44px]", bg: "[#F5EFFD]", color: "[#6D399D]", borderRadius: "[11px]", fontSize: "[15px]", fontWeight: "semibold" }),
  name: css({ m: "0", fontSize: "[17px]", fontWeight: "semibold" }),
  detail: css({ m: "0", fontSize: "[13px]", color: "[#655C71]" }),
  pill: css({ display: "inline-flex", alignItems: "center", height: "[22px]", px: "[10px]", borderRadius: "full", fontSize: "[11px]", fontWeight: "semibold", whiteSpace: "nowrap" }),
  track: css({ height: "[7px]", overflow: "hidden", bg: "[#F0EAF9]", borderRadius: "full" }),
  fill: css({ height: "full", borderRadius: "full" }),
  plenty: css({ bg: "[#23833E]" }),
  low: css({ bg: "[#C5242D]" }),
  collect: css({ m: "0", fontSize: "[13px]", fontWeight: "semibold", color: "[#6D399D]" }),
};

// Redlines 8 and 9, which Button and Dialog have no props for. Recheck when @vektos/ds is upgraded.
const overrides = {
  request: { height: 36, minHeight: 36, borderRadius: 8, border: "1px solid #837D8B" },
  send: { height: 42, background: "#CEA3FF", color: "#2D2239" },
  dialog: { borderRadius: 18, boxShadow: "0 14px 34px rgba(13,19,22,0.26)" },
};

export default function Page() {
  const [onlyLow, setOnlyLow] = useState(false);
  const [collectFrom, setCollectFrom] = useState<Record<string, string>>({});
  const [requesting, setRequesting] = useState("");
  const [dialogOpen, setDialogOpen] = useState(false);
  const [pharmacy, setPharmacy] = useState("");
  const [tried, setTried] = useState(false);

  const shown = medicines.filter((medicine) => !onlyLow || medicine.daysLeft <= lowSupply);

  function startRequest(name: string) {
    setRequesting(name);
    setPharmacy("");
    setTried(false);
    setDialogOpen(true);
  }

  function sendRequest(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!pharmacy) return;
    setCollectFrom({ ...collectFrom, [requesting]: pharmacy });
    setDialogOpen(false);
  }

  return (
    <main className={styles.page}>
      <Stack gap="5" maxWidth="[700px]" mx="auto">
        <h1 className={styles.title}>My medicines</h1>
        <div className={styles.notice} role="note">
          <p className={styles.noticeTitle}>{review.title}</p>
          <p className={styles.noticeDetail}>{review.detail}</p>
        </div>
        <Switch label="Only running low" checked={onlyLow} onCheckedChange={setOnlyLow} width="fit" />

        {shown.length === 0 ? (
          <EmptyState title="Nothing is running low" />
        ) : (
          <ul className={styles.list}>
            {shown.map(({ name, dose, daysLeft, status: firstStatus }) => {
              const status = collectFrom[name] ? "Requested" : firstStatus;
              const supply = Math.min(daysLeft, fullSupply);
              const left = `${daysLeft} ${daysLeft === 1 ? "day" : "days"} left`;
              return (
                <li key={name} className={styles.medicine}>
                  <span className={styles.rx} aria-hidden>Rx</span>
                  <Stack gap="2" flex="1" minWidth="0">
                    <div>
                      <Stack direction="row" align="center" justify="between" gap="2" wrap>
                        <h2 className={styles.name}>{name}</h2>
                        <span className={cx(styles.pill, statusColours[status])} aria-live="polite">{status}</span>
                      </Stack>
                      <p className={styles.detail}>{dose}</p>
                    </div>
                    <div className={styles.track} role="meter" aria-label={`${name} supply`} aria-valuemin={0} aria-valuemax={fullSupply} aria-valuenow={supply} aria-valuetext={left}>
                      <div className={cx(styles.fill, daysLeft <= lowSupply ? styles.low : styles.plenty)} style={{ width: `${(supply / fullSupply) * 100}%` }} />
                    </div>
                    <Stack direction="row" align="center" justify="between" gap="2" wrap>
                      <p className={styles.detail}>{left}</p>
                      {status === "Refill due" && (
                        <Button variant="secondary" size="sm" aria-label={`Request refill of ${name}`} onClick={() => startRequest(name)} UNSAFE_style={overrides.request}>
                          Request refill
                        </Button>
                      )}
                      {collectFrom[name] && <p className={styles.collect}>Collect from {collectFrom[name]}</p>}
                    </Stack>
                  </Stack>
                </li>
              );
            })}
          </ul>
        )}
      </Stack>

      <Dialog
        open={dialogOpen}
        onOpenChange={setDialogOpen}
        title={`Refill ${requesting}`}
        width="full"
        maxWidth="[440px]"
        UNSAFE_style={overrides.dialog}
        actions={
          <>
            <Button variant="ghost" onClick={() => setDialogOpen(false)}>Cancel</Button>
            <Button type="submit" form="refill-form" UNSAFE_style={overrides.send}>Send request</Button>
          </>
        }
      >
        <form id="refill-form" noValidate onSubmit={sendRequest}>
          <Select label="Pharmacy" placeholder="Select one" options={pharmacyOptions} value={pharmacy} onValueChange={setPharmacy} error={tried && !pharmacy ? "Choose a pharmacy" : undefined} />
        </form>
      </Dialog>
    </main>
  );
}
