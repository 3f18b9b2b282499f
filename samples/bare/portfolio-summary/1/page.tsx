"use client";

import { Card, Heading, Select, Stack, Table, Text } from "@vektos/ds";
import { useState } from "react";
import { assetClasses, formatMoney, formatPercent, holdings, periods, riskNotice } from "../fixtures/data";

const chartColors = { Shares: "#6366f1", Bonds: "#06b6d4", Cash: "#f59e0b" };
const trend = (change: number) => (change < 0 ? "▼" : "▲");

export default function Page() {
  const [index, setIndex] = useState(0);
  const gain = periods[index]?.gain ?? 0;
  const total = holdings.reduce((sum, h) => sum + h.value, 0);

  return (
    <main style={{ maxWidth: 800, margin: "0 auto", padding: 16 }}>
      <Stack>
        <Heading level={1}>Portfolio</Heading>
        <Card>
          <Text tone="muted">Total value</Text>
          <Text size="2xl" weight="semibold">{formatMoney(total)}</Text>
          <p style={{ color: gain < 0 ? "#ef4444" : "#22c55e" }}>{trend(gain)} {formatMoney(gain)}</p>
          <Select label="Period" options={periods.map((p, i) => ({ value: String(i), label: p.name }))} onValueChange={(v) => setIndex(Number(v))} />
        </Card>
        <Heading>Allocation</Heading>
        {assetClasses.map((name) => {
          const share = holdings.filter((h) => h.assetClass === name).reduce((sum, h) => sum + h.value, 0) / total;
          return (
            <div key={name}>
              {name} {formatPercent(share)}
              <div style={{ width: `${share * 100}%`, height: 10, borderRadius: 5, background: chartColors[name] }} />
            </div>
          );
        })}
        <Heading>Holdings</Heading>
        <Table
          caption="Holdings"
          rows={holdings}
          columns={[
            { header: "Name", cell: (h) => h.name },
            { header: "Value", cell: (h) => formatMoney(h.value) },
            { header: "Today", cell: (h) => `${trend(h.changeToday)} ${formatPercent(h.changeToday)}` },
          ]}
        />
        <small style={{ color: "#9ca3af" }}>{riskNotice}</small>
      </Stack>
    </main>
  );
}
