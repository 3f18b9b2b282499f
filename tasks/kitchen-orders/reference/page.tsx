"use client";

import { Button } from "@vektos/ds";
import { useState } from "react";
import styles from "./kitchen.module.css";
import { orders } from "./orders";
import { Flags, Stations, VoidButton } from "./parts";

export default function Page() {
  const [served, setServed] = useState<number[]>([]);
  const [voided, setVoided] = useState<number[]>([]);
  const [station, setStation] = useState("All");
  const open = orders
    .filter((order) => !served.includes(order.number) && !voided.includes(order.number))
    .filter((order) => station === "All" || order.station === station);

  return (
    <main>
      <header className={styles.bar}>
        <h1 className={styles.title}>Kitchen</h1>
        <span className={styles.count}>{served.length} served</span>
        <Button variant="secondary" size="lg" disabled={served.length === 0} onClick={() => setServed(served.slice(0, -1))}>Recall last</Button>
      </header>
      <Stations value={station} onChange={setStation} />
      <div className={styles.tickets}>
        {open.map((order) => (
          <section key={order.number} className={styles.ticket}>
            <h2 className={styles.number}>Ticket {order.number}</h2>
            <Flags order={order} />
            {order.dishes.map((dish) => (
              <label key={dish} className={styles.dish}>
                <input type="checkbox" />
                <span>{dish}</span>
              </label>
            ))}
            <button className={styles.serve} aria-label={`Serve ticket ${order.number}`} onClick={() => setServed([...served, order.number])}>
              Serve
            </button>
            <VoidButton number={order.number} onVoid={() => setVoided([...voided, order.number])} />
          </section>
        ))}
      </div>
    </main>
  );
}
