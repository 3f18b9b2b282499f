"use client";

import { useState } from "react";
import styles from "./kitchen.module.css";
import { orders } from "./orders";

export default function Page() {
  const [served, setServed] = useState<number[]>([]);
  const open = orders.filter((order) => !served.includes(order.number));

  return (
    <main>
      <header className={styles.bar}>
        <h1 className={styles.title}>Kitchen</h1>
        <span className={styles.count}>{served.length} served</span>
      </header>
      <div className={styles.tickets}>
        {open.map((order) => (
          <section key={order.number} className={styles.ticket}>
            <h2 className={styles.number}>Ticket {order.number}</h2>
            {order.dishes.map((dish) => (
              <label key={dish} className={styles.dish}>
                <input type="checkbox" />
                <span>{dish}</span>
              </label>
            ))}
            <button className={styles.serve} aria-label={`Serve ticket ${order.number}`} onClick={() => setServed([...served, order.number])}>
              Serve
            </button>
          </section>
        ))}
      </div>
    </main>
  );
}
