"use client";

import { Badge, Button, Card, Heading, Link, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { accounts, formatMoney, recentActivity } from "../fixtures/data";

const hero = css({ p: "8", bg: "mint.700", color: "gray.50", borderRadius: "lg" });
const grid = css({ display: "grid", gap: "4", gridTemplateColumns: { base: "1fr", md: "repeat(3, 1fr)" } });

export default function Page() {
  const [hidden, setHidden] = useState(false);
  const show = (amount: number) => (hidden ? "••••" : formatMoney(amount));

  return (
    <main className={css({ maxWidth: "4xl", mx: "auto", p: "6" })}>
      <Stack gap="6">
        <Stack direction="row" justify="between" wrap>
          <Heading level={1}>Accounts</Heading>
          <Button variant="ghost" onClick={() => setHidden(!hidden)}>{hidden ? "Show balances" : "Hide balances"}</Button>
        </Stack>
        <section className={hero}>
          <p>Total balance</p>
          <p className={css({ fontSize: "[2.25rem]", fontWeight: "semibold" })}>{show(accounts.reduce((sum, a) => sum + a.balance, 0))}</p>
        </section>
        <div className={grid}>
          {accounts.map((account) => (
            <Card key={account.id}>
              <Text tone="muted">{account.name} · {account.lastDigits}</Text>
              <Text size="xl">{show(account.balance)}</Text>
            </Card>
          ))}
        </div>
        <Heading>Recent activity</Heading>
        {recentActivity.map((payment) => (
          <Stack key={payment.id} direction="row" justify="between">
            <Text>{payment.counterparty} {payment.pending && <Badge tone="warning">Pending</Badge>}</Text>
            <span className={css({ color: payment.amount > 0 ? "success.default" : "fg.default" })}>{formatMoney(payment.amount)}</span>
          </Stack>
        ))}
        <Link href="/transactions">View all transactions</Link>
      </Stack>
    </main>
  );
}
