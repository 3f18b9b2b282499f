"use client";

import { Button, Heading, Pagination, Select, Stack, Table, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { categories, formatMoney, transactions } from "../fixtures/data";

const statusColor = { Completed: "#dcfce7", Pending: "#fef9c3", Declined: "#fee2e2" };
const pill = css({ px: "2", borderRadius: "full", fontSize: "xs", color: "gray.900" });

export default function Page() {
  const [query, setQuery] = useState("");
  const [category, setCategory] = useState("");
  const [page, setPage] = useState(1);
  const found = transactions.filter((t) => t.merchant.toLowerCase().includes(query.toLowerCase()) && (!category || t.category === category));

  return (
    <main className={css({ maxWidth: "5xl", mx: "auto", p: "7" })}>
      <Stack>
        <Heading level={1}>Transaction history</Heading>
        <TextField label="Search transactions" value={query} onValueChange={setQuery} />
        <Select label="Category" placeholder="All categories" options={categories.map((c) => ({ value: c, label: c }))} value={category} onValueChange={setCategory} />
        <Table
          caption="Transactions"
          striped
          rows={found.slice(page * 8 - 8, page * 8)}
          columns={[
            { header: "Merchant", cell: (t) => t.merchant },
            { header: "Date", cell: (t) => t.date },
            { header: "Category", cell: (t) => t.category },
            { header: "Status", cell: (t) => <span className={pill} style={{ background: statusColor[t.status] }}>{t.status}</span> },
            { header: "Amount", cell: (t) => formatMoney(t.amount) },
          ]}
        />
        {found.length === 0 && (
          <div className={css({ textAlign: "center", color: "border.strong" })}>
            <p>No matching transactions</p>
            <Button
              onClick={() => {
                setQuery("");
                setCategory("");
              }}
            >
              Clear filters
            </Button>
          </div>
        )}
        <Pagination page={page} pageCount={Math.ceil(found.length / 8)} onPageChange={setPage} />
      </Stack>
    </main>
  );
}
