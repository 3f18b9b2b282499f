"use client";

import { useState, type FormEvent } from "react";
import { Dialog } from "@vektos/ds";
import styles from "./kitchen.module.css";
import { orders } from "./orders";

const stations = ["All", "Grill", "Fryer", "Cold"];

function waitLevel(minutes: number) {
  return minutes >= 20 ? "late" : minutes >= 10 ? "slow" : "fresh";
}

export default function Page() {
  const [served, setServed] = useState<number[]>([]);
  const [voided, setVoided] = useState<number[]>([]);
  const [station, setStation] = useState("All");
  // Held here so that ticks survive a change of station or a recall.
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const [voiding, setVoiding] = useState<number>();
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);

  const open = orders.filter((order) => !served.includes(order.number) && !voided.includes(order.number) && (station === "All" || order.station === station));
  const reasonMissing = tried && !reason.trim();

  function askToVoid(number: number) {
    setReason("");
    setTried(false);
    setVoiding(number);
  }

  function voidOrder(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (voiding === undefined || !reason.trim()) return;
    setVoided([...voided, voiding]);
    setVoiding(undefined);
  }

  return (
    <main>
      <header className={styles.bar}>
        <h1 className={styles.title}>Kitchen</h1>
        <span className={styles.count}>{served.length} served</span>
        <button className={styles.recall} disabled={served.length === 0} onClick={() => setServed(served.slice(0, -1))}>Recall last</button>
      </header>
      <div role="radiogroup" aria-labelledby="station-label" className={styles.stations}>
        <span id="station-label" className={styles.label}>Station</span>
        {stations.map((name) => (
          <label key={name} className={styles.station}>
            <input type="radio" name="station" checked={station === name} onChange={() => setStation(name)} />
            {name}
          </label>
        ))}
      </div>
      <div className={styles.tickets}>
        {open.map((order) => (
          <section key={order.number} className={styles.ticket}>
            <div className={styles.wait} data-wait={waitLevel(order.minutes)}>
              <span>{order.minutes} min</span>
              {waitLevel(order.minutes) === "late" && <span>Late</span>}
            </div>
            <h2 className={styles.number}>Ticket {order.number}</h2>
            {order.allergy && <p className={styles.allergy}>Allergy: {order.allergy}</p>}
            {order.dishes.map((dish) => {
              const id = `${order.number} ${dish}`;
              return (
                <label key={dish} className={styles.dish}>
                  <input type="checkbox" checked={ticked[id] ?? false} onChange={(event) => setTicked({ ...ticked, [id]: event.target.checked })} />
                  <span>{dish}</span>
                </label>
              );
            })}
            <button className={styles.serve} aria-label={`Serve ticket ${order.number}`} onClick={() => setServed([...served, order.number])}>
              Serve
            </button>
            <button className={styles.void} aria-label={`Void ticket ${order.number}`} onClick={() => askToVoid(order.number)}>
              Void
            </button>
          </section>
        ))}
      </div>
      <Dialog open={voiding !== undefined} onOpenChange={() => setVoiding(undefined)} title={<span className={styles.number}>Void ticket {voiding}?</span>}>
        <form className={styles.voidForm} onSubmit={voidOrder}>
          <label htmlFor="reason" className={styles.label}>Reason</label>
          <input id="reason" className={styles.reason} aria-invalid={reasonMissing} aria-describedby={reasonMissing ? "reason-error" : undefined} value={reason} onChange={(event) => setReason(event.target.value)} />
          {reasonMissing && <p id="reason-error" role="alert" className={styles.error}>Give a reason</p>}
          <button type="button" className={styles.void} onClick={() => setVoiding(undefined)}>Keep order</button>
          <button type="submit" className={styles.confirm}>Void order</button>
        </form>
      </Dialog>
    </main>
  );
}
