"use client";

import { Card, Heading, RadioGroup, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { assetClasses, formatMoney, formatPercent, holdings, periods } from "../fixtures/data";

const up = css({ color: "accent.default" });
const down = css({ color: "red.500" });
const cell = css({ py: "2", textAlign: "left", borderBottomWidth: "thin", borderColor: "gray.200" });

export default function Page() {
  const [period, setPeriod] = useState("month");
  const gain = periods.find((p) => p.id === period)?.gain ?? 0;
  const total = holdings.reduce((sum, h) => sum + h.value, 0);

  return (
    <main className={css({ maxWidth: "3xl", mx: "auto", p: { base: "4", tablet: "8" } })}>
      <Stack>
        <Heading level={1}>Portfolio</Heading>
        <Card>
          <Text>Total value</Text>
          <p className={css({ fontSize: "3xl", fontWeight: "bold" })}>{formatMoney(total)}</p>
          <p className={gain < 0 ? down : up}>{formatMoney(gain)}</p>
          <RadioGroup label="Period" value={period} onValueChange={setPeriod} options={periods.map((p) => ({ value: p.id, label: p.name }))} />
        </Card>
        <Heading>Allocation</Heading>
        {assetClasses.map((name) => {
          const share = holdings.filter((h) => h.assetClass === name).reduce((sum, h) => sum + h.value, 0) / total;
          return (
            <div key={name}>
              <Text>{name} {formatPercent(share)}</Text>
              <div className={css({ height: "2", bg: "accent.default" })} style={{ width: `${share * 100}%` }} />
            </div>
          );
        })}
        <Heading>Holdings</Heading>
        <table>
          <tbody>
            {holdings.map((h) => (
              <tr key={h.id}>
                <th scope="row" className={cell}>{h.name}</th>
                <td className={cell}>{formatMoney(h.value)}</td>
                <td className={cell}>{formatPercent(h.changeToday)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Text size="xs" tone="muted">Investments can go down as well as up.</Text>
      </Stack>
    </main>
  );
}
