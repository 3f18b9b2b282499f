"use client";

import { Badge, Button, EmptyState, Heading, Pagination, Select, Stack, Table, Text, TextField, type TableColumn } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { categories, formatMoney, transactions, type Transaction } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const filters = css({ display: "grid", gap: "4", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr" } });

const PAGE_SIZE = 8;
const tones = { Completed: "success", Pending: "warning", Declined: "danger" } as const;
const options = categories.map((name) => ({ value: name, label: name }));

const columns: TableColumn<Transaction>[] = [
  {
    header: "Merchant",
    cell: ({ merchant, date, category }) => (
      <>
        <Text weight="medium">{merchant}</Text>
        <Text size="xs" tone="muted">{date} · {category}</Text>
      </>
    ),
  },
  { header: "Status", cell: ({ status }) => <Badge tone={tones[status]}>{status}</Badge> },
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
  const [view, setView] = useState({ search: "", category: "", page: 1 });
  const filter = (change: Partial<typeof view>) => setView({ ...view, ...change, page: 1 });

  const matches = transactions.filter(
    ({ merchant, category }) =>
      merchant.toLowerCase().includes(view.search.trim().toLowerCase()) && (view.category === "" || category === view.category),
  );
  const first = (view.page - 1) * PAGE_SIZE;
  const shown = matches.slice(first, first + PAGE_SIZE);

  return (
    <main className={page}>
      <Heading level={1}>Transaction history</Heading>
      <div className={filters}>
        <TextField type="search" label="Search transactions" value={view.search} onValueChange={(search) => filter({ search })} />
        <Select label="Category" placeholder="All categories" options={options} value={view.category} onValueChange={(category) => filter({ category })} />
      </div>
      {matches.length === 0 ? (
        <EmptyState
          title="No matching transactions"
          description="Try another merchant or category."
          action={<Button variant="secondary" onClick={() => filter({ search: "", category: "" })}>Clear filters</Button>}
        />
      ) : (
        <Stack>
          <Table caption="Transactions" columns={columns} rows={shown} rowKey={(transaction) => transaction.id} />
          <Stack direction="row" align="center" justify="between" wrap>
            <Text size="sm" tone="muted" aria-live="polite">
              {first + 1} to {first + shown.length} of {matches.length}
            </Text>
            <Pagination page={view.page} pageCount={Math.ceil(matches.length / PAGE_SIZE)} onPageChange={(next) => setView({ ...view, page: next })} />
          </Stack>
        </Stack>
      )}
    </main>
  );
}
