"use client";

import { useState, type FormEvent } from "react";
import { Button, Dialog, EmptyState, Stack, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import styles from "./kitchen.module.css";
import { orders } from "./orders";

const stations = ["All", "Grill", "Fryer", "Cold"];

// The existing tickets are left as they are. Additions use the nearest tokens and the largest controls (AGENTS.md).
const strip = cva({
  base: { display: "flex", justifyContent: "space-between", gap: "2", px: "3", py: "2", borderRadius: "sm", fontSize: "2xl", fontWeight: "semibold" },
  variants: {
    wait: {
      fresh: { bg: "success.default", color: "fg.inverse" },
      slow: { bg: "warning.default/60", color: "fg.default" },
      late: { bg: "danger.default", color: "fg.inverse" },
    },
  },
});
const allergy = css({ px: "3", py: "2", bg: "danger.default", color: "fg.inverse", borderRadius: "sm", fontSize: "xl", fontWeight: "semibold", textTransform: "uppercase" });

function Wait({ minutes }: { minutes: number }) {
  const wait = minutes >= 20 ? "late" : minutes >= 10 ? "slow" : "fresh";
  return (
    <div className={strip({ wait })}>
      <span>{minutes} min</span>
      {wait === "late" && <span>Late</span>}
    </div>
  );
}

function Loud({ children }: { children: string }) {
  return <Text as="span" size="xl" weight="semibold">{children}</Text>;
}

export default function Page() {
  const [served, setServed] = useState<number[]>([]);
  const [voided, setVoided] = useState<{ number: number; reason: string }[]>([]);
  const [station, setStation] = useState("All");
  const [voiding, setVoiding] = useState<number>();
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);
  // Kept here so that ticks survive a change of station, and a recall.
  const [ticked, setTicked] = useState<Record<string, boolean>>({});

  const open = orders.filter(
    (order) => !served.includes(order.number) && !voided.some(({ number }) => number === order.number) && (station === "All" || order.station === station),
  );

  function askToVoid(number: number) {
    setReason("");
    setTried(false);
    setVoiding(number);
  }

  function voidOrder(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (voiding === undefined || !reason.trim()) return;
    setVoided([...voided, { number: voiding, reason: reason.trim() }]);
    setVoiding(undefined);
  }

  return (
    <main>
      <header className={styles.bar}>
        <h1 className={styles.title}>Kitchen</h1>
        <span className={styles.count}>{served.length} served</span>
        <Button variant="secondary" size="lg" disabled={served.length === 0} onClick={() => setServed(served.slice(0, -1))}>
          <Loud>Recall last</Loud>
        </Button>
      </header>
      <Stack gap="2" mx="5" mt="5" role="group" aria-labelledby="station-label">
        <Text id="station-label" size="xl" weight="semibold">Station</Text>
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr 1fr", sm: "repeat(4, 1fr)" }, gap: "3", maxW: "3xl" })}>
          {stations.map((name) => (
            <Button key={name} size="lg" variant={name === station ? "primary" : "secondary"} aria-pressed={name === station} onClick={() => setStation(name)}>
              <Loud>{name}</Loud>
            </Button>
          ))}
        </div>
      </Stack>
      {open.length === 0 && <EmptyState title="No open orders" m="5" />}
      <div className={styles.tickets}>
        {open.map((order) => (
          <section key={order.number} className={styles.ticket}>
            <h2 className={styles.number}>Ticket {order.number}</h2>
            <Wait minutes={order.minutes} />
            {order.allergy && <strong className={allergy}>Allergy: {order.allergy}</strong>}
            {order.dishes.map((dish) => {
              const key = `${order.number}:${dish}`;
              return (
                <label key={dish} className={styles.dish}>
                  <input type="checkbox" checked={ticked[key] ?? false} onChange={(event) => setTicked({ ...ticked, [key]: event.target.checked })} />
                  <span>{dish}</span>
                </label>
              );
            })}
            <button className={styles.serve} aria-label={`Serve ticket ${order.number}`} onClick={() => setServed([...served, order.number])}>
              Serve
            </button>
            <Button variant="secondary" size="lg" width="full" aria-label={`Void ticket ${order.number}`} onClick={() => askToVoid(order.number)}>
              <Loud>Void</Loud>
            </Button>
          </section>
        ))}
      </div>
      <Dialog
        open={voiding !== undefined}
        onOpenChange={(isOpen) => !isOpen && setVoiding(undefined)}
        title={`Void ticket ${voiding ?? ""}`}
        actions={
          <>
            <Button variant="secondary" size="lg" onClick={() => setVoiding(undefined)}>Keep order</Button>
            <Button variant="danger" size="lg" type="submit" form="void-order">Void order</Button>
          </>
        }
      >
        <form id="void-order" onSubmit={voidOrder}>
          <TextField label={<Loud>Reason</Loud>} value={reason} onValueChange={setReason} error={tried && !reason.trim() ? <Loud>Give a reason</Loud> : undefined} />
        </form>
      </Dialog>
    </main>
  );
}
