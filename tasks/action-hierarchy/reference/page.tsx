"use client";

import { Alert, Button, Heading, Stack, Table, Text, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { formatMoney, invoice } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });
const actions = css({ display: "flex", flexDirection: { base: "column", sm: "row" }, gap: "3" });

const total = invoice.lines.reduce((sum, line) => sum + line.amount, 0);

export default function Page() {
  const [outcome, setOutcome] = useState<"sent" | "discarded">();
  const [saved, setSaved] = useState(false);

  return (
    <main className={page}>
      <Stack as="header" gap="2">
        <Heading level={1}>Review invoice</Heading>
        <Text tone="muted">
          {invoice.number} for {invoice.customer}, due {invoice.due}
        </Text>
      </Stack>
      <Table
        caption="Invoice lines"
        rows={invoice.lines}
        columns={[
          { header: "Item", cell: (line) => line.item },
          { header: "Amount", align: "end", cell: (line) => formatMoney(line.amount) },
        ]}
      />
      <Stack as="dl" direction="row" align="baseline" justify="between" mx="4">
        <Text as="dt" weight="medium">Total</Text>
        <Text as="dd" size="xl" weight="semibold" numeric>{formatMoney(total)}</Text>
      </Stack>
      {outcome === "sent" && <Alert tone="success" title="Invoice sent">{invoice.customer} will get it by email.</Alert>}
      {outcome === "discarded" && <Alert title="Draft discarded" />}
      {!outcome && (
        <div className={actions}>
          <Button onClick={() => setOutcome("sent")}>Send invoice</Button>
          <Button variant="secondary" onClick={() => setSaved(true)}>Save draft</Button>
          <Button variant="ghost" ml={{ sm: "auto" }} mt={{ base: "4", sm: "0" }} onClick={() => setOutcome("discarded")}>
            Discard
          </Button>
        </div>
      )}
      <Toast open={saved && !outcome} onOpenChange={setSaved} title="Draft saved" />
    </main>
  );
}
