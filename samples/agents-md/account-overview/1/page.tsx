"use client";

import { Badge, Button, Card, Heading, Link, Stack, Table, Text, type TableColumn } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { accounts, formatMoney, recentActivity, type Payment } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const tiles = css({ display: "grid", gap: "16px", gridTemplateColumns: "repeat(auto-fit, minmax(200px, 1fr))" });

const total = accounts.reduce((sum, account) => sum + account.balance, 0);

const columns: TableColumn<Payment>[] = [
  {
    header: "Payment",
    cell: (payment) => (
      <Stack direction="row" gap="2" align="center" wrap>
        <Text weight="medium">{payment.counterparty}</Text>
        {payment.pending && <Badge tone="warning">Pending</Badge>}
      </Stack>
    ),
  },
  { header: "Date", cell: (payment) => <Text tone="muted" numeric>{payment.date}</Text> },
  {
    header: "Amount",
    align: "end",
    cell: ({ amount }) => (
      <Text weight="medium" tone={amount > 0 ? "success" : "default"}>
        {amount > 0 && "+"}
        {formatMoney(amount)}
      </Text>
    ),
  },
];

export default function Page() {
  const [concealed, setConcealed] = useState(false);
  const balance = (amount: number) => (concealed ? "Hidden" : formatMoney(amount));

  return (
    <main className={page}>
      <Stack as="header" direction="row" align="center" justify="between" wrap>
        <Heading level={1}>Accounts</Heading>
        <Button variant="secondary" size="sm" onClick={() => setConcealed(!concealed)}>
          {concealed ? "Show balances" : "Hide balances"}
        </Button>
      </Stack>
      <Card size="lg">
        <Stack as="dl" gap="1">
          <Text as="dt" size="sm" weight="medium" tone="muted">Total balance</Text>
          <Text as="dd" size="2xl" weight="semibold" numeric>{balance(total)}</Text>
        </Stack>
      </Card>
      <ul className={tiles}>
        {accounts.map((account) => (
          <Card as="li" key={account.id}>
            <Heading size="md">{account.name}</Heading>
            <Text size="sm" tone="muted">Ending in {account.lastDigits}</Text>
            <Text size="xl" weight="semibold" numeric mt="4">{balance(account.balance)}</Text>
          </Card>
        ))}
      </ul>
      <Stack as="section" gap="3" mt="2">
        <Stack direction="row" gap="2" align="baseline" justify="between" wrap>
          <Heading>Recent activity</Heading>
          <Text size="sm">
            <Link href="/transactions">View all transactions</Link>
          </Text>
        </Stack>
        <Table caption="Latest payments" columns={columns} rows={recentActivity} rowKey={(payment) => payment.id} />
      </Stack>
    </main>
  );
}
