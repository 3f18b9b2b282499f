"use client";

import type { ReactNode } from "react";
import { Badge, Card, Heading, Link, Stack, Text } from "@vektos/ds";
import { css, cva, cx } from "@vektos/ds/css";
import { aisles, doors, figures, sections } from "../fixtures/data";
import { Orders } from "./Orders";
import { ParcelsByHour } from "./ParcelsByHour";

const doorTone = { Loading: "info", Free: "success", Delayed: "danger" } as const;
const congestionShades = [
  css({ bg: "accent.default/10" }),
  css({ bg: "accent.default/28" }),
  css({ bg: "accent.default/48" }),
  css({ bg: "accent.default/75", color: "fg.onAccent" }),
  css({ bg: "accent.default", color: "fg.onAccent" }),
];
const menuEntry = cva({
  base: { position: "relative", px: "3", py: "2", fontSize: "sm" },
  variants: { current: { true: { bg: "accent.subtle", fontWeight: "semibold" } } },
});
const trendLine = cva({
  base: { strokeWidth: "thick" },
  variants: { good: { true: { stroke: "success.default" }, false: { stroke: "danger.default" } } },
});

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card as="section" size="sm" minWidth="0">
      <Stack gap="2">
        <Heading size="md">{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}

function Figure({ name, value, change, good, trend }: (typeof figures)[number]) {
  const highest = Math.max(...trend);
  const range = highest - Math.min(...trend) || 1;
  const points = trend.map((point, index) => `${(index / (trend.length - 1)) * 48},${((highest - point) / range) * 20}`).join(" ");
  return (
    <Card size="sm">
      <Text size="xs" tone="muted">{name}</Text>
      <Stack direction="row" align="center" justify="between" gap="1" wrap>
        <Text size="xl" weight="semibold" numeric>{value}</Text>
        <svg aria-hidden viewBox="0 0 48 20" fill="none" className={css({ w: "12", h: "5", overflow: "visible" })}>
          <polyline points={points} strokeLinejoin="round" className={trendLine({ good })} />
        </svg>
      </Stack>
      <Text size="xs" tone={good ? "success" : "danger"}><Text as="span" weight="semibold">{change}</Text> {good ? "better" : "worse"}</Text>
    </Card>
  );
}

export default function Page() {
  return (
    <main className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, gap: "3", minH: "100dvh", p: "3", bg: "bg.canvas", color: "fg.default" })}>
      <nav aria-label="Sections" className={css({ flex: "none", w: { lg: "48" } })}>
        <ul className={css({ display: "flex", flexDirection: { base: "row", lg: "column" }, flexWrap: "wrap", listStyle: "none" })}>
          {sections.map(({ name, href }, index) => (
            <li key={href} className={menuEntry({ current: index === 0 })}>
              {index === 0 && <span className={css({ position: "absolute", insetBlock: "0", left: "0", w: "1", bg: "accent.default" })} />}
              <Link href={href} tone={index === 0 ? "accent" : "muted"} aria-current={index === 0 ? "page" : undefined}>{name}</Link>
            </li>
          ))}
        </ul>
      </nav>

      <Stack gap="2" flex="1" minWidth="0">
        <Heading level={1} size="xl">Warehouse floor</Heading>
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr 1fr", md: "repeat(4, 1fr)" }, gap: "2" })}>
          {figures.map((figure) => <Figure key={figure.name} {...figure} />)}
        </div>
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "1fr 1fr" }, gap: "2" })}>
          <Panel title="Parcels by hour"><ParcelsByHour /></Panel>
          <div className={css({ display: "grid", gap: "2", minW: "0" })}>
            <Panel title="Aisle congestion">
              <div className={css({ display: "grid", gridTemplateColumns: { base: "repeat(6, 1fr)", xl: "repeat(12, 1fr)" }, gap: "1" })}>
                {aisles.map(({ name, congestion }) => (
                  <span key={name} role="img" aria-label={`${name}: ${congestion} of 5`} className={cx(css({ display: "grid", placeItems: "center", aspectRatio: "1 / 1", borderRadius: "sm", fontSize: "xs" }), congestionShades[congestion - 1])}>
                    {name}
                  </span>
                ))}
              </div>
              <Text size="xs" tone="muted">Pale is clear (1), deep is congested (5)</Text>
            </Panel>
            <Panel title="Dock doors">
              <ul className={css({ display: "grid", gridTemplateColumns: { base: "1fr 1fr", xl: "repeat(4, 1fr)" }, gap: "2", listStyle: "none" })}>
                {doors.map(({ name, state, full }) => (
                  <li key={name} className={css({ display: "grid", justifyItems: "start", gap: "1", p: "2", borderWidth: "thin", borderStyle: "solid", borderColor: "border.default", borderRadius: "md" })}>
                    <Text size="xs" weight="semibold">{name}</Text>
                    <Badge tone={doorTone[state]}>{state}</Badge>
                    <svg aria-hidden className={css({ w: "full", h: "1", bg: "bg.subtle", borderRadius: "full" })}>
                      <rect width={`${full}%`} height="100%" className={css({ fill: "accent.default" })} />
                    </svg>
                    <Text size="xs" tone="muted">{full}% full</Text>
                  </li>
                ))}
              </ul>
            </Panel>
          </div>
        </div>
        <Panel title="Orders"><Orders /></Panel>
      </Stack>
    </main>
  );
}
