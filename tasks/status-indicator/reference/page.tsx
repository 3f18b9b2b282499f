"use client";

import { Alert, Badge, Button, Heading, Stack, Table, Text, type TableColumn } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { formatMoney, payouts, type Payout } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });

const tones = { Paid: "success", Processing: "info", "On hold": "warning", Failed: "danger" } as const;

const columns: TableColumn<Payout>[] = [
  {
    header: "Reference",
    cell: ({ reference, date }) => (
      <>
        <Text weight="medium">{reference}</Text>
        <Text size="xs" tone="muted">{date}</Text>
      </>
    ),
  },
  { header: "Status", cell: ({ status }) => <Badge tone={tones[status]}>{status}</Badge> },
  { header: "Amount", align: "end", cell: ({ amount }) => formatMoney(amount) },
];

export default function Page() {
  const [rows, setRows] = useState(payouts);
  const stuck = rows.find(({ status }) => status === "Failed");
  const retry = () => setRows(rows.map((row) => (row === stuck ? { ...row, status: "Processing" } : row)));

  return (
    <main className={page}>
      <Heading level={1}>Payouts</Heading>
      {stuck && (
        <Alert tone="danger" title={`${stuck.reference} did not arrive`}>
          <Stack gap="3" align="start">
            <Text>{stuck.reason}</Text>
            <Button variant="secondary" size="sm" onClick={retry}>Retry payout</Button>
          </Stack>
        </Alert>
      )}
      <Table caption="The last five days" columns={columns} rows={rows} rowKey={(payout) => payout.reference} />
    </main>
  );
}
