"use client";

import { Alert, Card, Heading, RadioGroup, Stack, Table, Text, type TableColumn } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { assetClasses, formatMoney, formatPercent, holdings, periods, riskNotice, type Holding } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const summary = css({ display: "grid", gap: "4", gridTemplateColumns: { base: "1fr", md: "1fr 1fr" } });
const track = css({ height: "2", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" });
const bar = css({ height: "full", bg: "accent.default", borderRadius: "full" });

const valueOf = (some: Holding[]) => some.reduce((sum, holding) => sum + holding.value, 0);
const total = valueOf(holdings);
const allocation = assetClasses.map((name) => ({
  name,
  share: valueOf(holdings.filter((holding) => holding.assetClass === name)) / total,
}));
const periodOptions = periods.map(({ id, name }) => ({ value: id, label: name }));

function Change({ by, format }: { by: number; format: (value: number) => string }) {
  return (
    <Text as="span" weight="medium" numeric tone={by > 0 ? "success" : by < 0 ? "danger" : "muted"}>
      {by > 0 && "+"}
      {format(by)}
    </Text>
  );
}

const columns: TableColumn<Holding>[] = [
  { header: "Fund", cell: (holding) => <Text weight="medium">{holding.name}</Text> },
  { header: "Value", align: "end", cell: (holding) => formatMoney(holding.value) },
  { header: "Today", align: "end", cell: (holding) => <Change by={holding.changeToday} format={formatPercent} /> },
];

export default function Page() {
  const [periodId, setPeriodId] = useState<string>(periods[0].id);
  const period = periods.find(({ id }) => id === periodId) ?? periods[0];

  return (
    <main className={page}>
      <Heading level={1}>Portfolio</Heading>
      <div className={summary}>
        <Card as="section" variant="accent">
          <Stack gap="1">
            <Text size="sm" weight="medium" tone="accent">Total value</Text>
            <Text size="2xl" weight="semibold" numeric>{formatMoney(total)}</Text>
            <Text aria-live="polite">
              <Change by={period.gain} format={formatMoney} /> · {period.name}
            </Text>
          </Stack>
          <RadioGroup label="Period" orientation="horizontal" options={periodOptions} value={periodId} onValueChange={setPeriodId} mt="6" />
        </Card>
        <Card as="section">
          <Heading>Allocation</Heading>
          <Stack as="ul" mt="4">
            {allocation.map(({ name, share }) => (
              <Stack as="li" key={name} gap="1">
                <Stack direction="row" justify="between">
                  <Text size="sm">{name}</Text>
                  <Text size="sm" weight="medium" numeric>{formatPercent(share)}</Text>
                </Stack>
                <div className={track}>
                  <div className={bar} style={{ width: `${share * 100}%`, minWidth: 4 }} />
                </div>
              </Stack>
            ))}
          </Stack>
        </Card>
      </div>
      <Stack as="section" gap="3" mt="2">
        <Heading>Holdings</Heading>
        <Table caption="Funds you hold" columns={columns} rows={holdings} rowKey={(holding) => holding.id} />
      </Stack>
      <Alert tone="warning">{riskNotice}</Alert>
    </main>
  );
}
