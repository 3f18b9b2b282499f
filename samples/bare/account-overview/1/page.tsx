"use client";

import { Button, Card, Heading } from "@vektos/ds";
import { useState } from "react";
import { accounts, formatMoney, recentActivity } from "../fixtures/data";

const muted = { color: "#64748b", fontSize: 14 };
const row = { display: "flex", justifyContent: "space-between", padding: "12px 0", borderBottom: "1px solid #e2e8f0" };

export default function Page() {
  const [hidden, setHidden] = useState(false);
  const show = (amount: number) => (hidden ? "••••" : formatMoney(amount));

  return (
    <main style={{ maxWidth: 880, margin: "0 auto", padding: 24 }}>
      <Heading level={1}>Accounts</Heading>
      <Card my="6">
        <p style={muted}>Total balance</p>
        <p style={{ fontSize: 36, fontWeight: 700 }}>{show(accounts.reduce((sum, a) => sum + a.balance, 0))}</p>
        <Button variant="secondary" mt="2" onClick={() => setHidden(!hidden)}>{hidden ? "Show balances" : "Hide balances"}</Button>
      </Card>
      <div style={{ display: "grid", gridTemplateColumns: "repeat(3, 1fr)", gap: 16 }}>
        {accounts.map((account) => (
          <Card key={account.id} minWidth="40">
            <Heading size="md">{account.name}</Heading>
            <p style={muted}>•••• {account.lastDigits}</p>
            <p>{show(account.balance)}</p>
          </Card>
        ))}
      </div>
      <Heading mt="8">Recent activity</Heading>
      {recentActivity.map((payment) => (
        <div key={payment.id} style={row}>
          <span>
            {payment.counterparty} {payment.pending && <em style={{ color: "#b45309" }}>Pending</em>}
          </span>
          <span style={{ color: payment.amount > 0 ? "#15803d" : "#b91c1c" }}>{formatMoney(payment.amount)}</span>
        </div>
      ))}
      <a href="/transactions">View all transactions</a>
    </main>
  );
}
