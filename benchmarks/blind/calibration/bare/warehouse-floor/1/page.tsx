"use client";

import { Badge, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { aisles, doors, figures, sections } from "../fixtures/data";
import { Orders } from "./Orders";
import { ParcelsByHour } from "./ParcelsByHour";

const doorTones = { Loading: "info", Free: "success", Delayed: "danger" } as const;
const congestionShades = [
  css({ bg: "red.50", color: "red.900" }),
  css({ bg: "red.200", color: "red.900" }),
  css({ bg: "red.400", color: "gray.900" }),
  css({ bg: "red.700", color: "red.50" }),
  css({ bg: "red.900", color: "red.50" }),
];

const shell = css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", md: "210px minmax(0, 1fr)" }, gap: "[10px]", p: "3" });
const stacked = css({ display: "flex", flexDirection: "column", gap: "[10px]" });
const fourAcross = css({ display: "grid", gridTemplateColumns: { base: "repeat(2, minmax(0, 1fr))", lg: "repeat(4, minmax(0, 1fr))" }, gap: "[10px]" });
const aisleSquare = css({ display: "grid", placeItems: "center", aspectRatio: "[1]", borderRadius: "sm", fontSize: "xs" });
const menuLink = css({
  px: "3", py: "2", color: "fg.default", fontSize: "sm", textDecoration: "none", borderLeftWidth: "[3px]", borderLeftStyle: "solid", borderLeftColor: "transparent",
  _hover: { bg: "bg.subtle" },
  _currentPage: { bg: "accent.subtle", borderLeftColor: "accent.default", fontWeight: "semibold" },
});

function TrendLine({ values }: { values: number[] }) {
  const low = Math.min(...values);
  const range = Math.max(...values) - low || 1;
  const points = values.map((value, index) => `${1 + (index / (values.length - 1)) * 54},${19 - ((value - low) / range) * 18}`).join(" ");
  return (
    <svg width={56} height={20} aria-hidden>
      <polyline points={points} fill="none" stroke="currentColor" strokeWidth={1.5} strokeLinejoin="round" />
    </svg>
  );
}

export default function Page() {
  return (
    <div className={shell}>
      <nav aria-label="Sections" className={css({ display: "flex", flexWrap: "wrap", flexDirection: { md: "column" } })}>
        {sections.map(({ name, href }, index) => <a key={href} href={href} className={menuLink} aria-current={index === 0 ? "page" : undefined}>{name}</a>)}
      </nav>
      <main className={stacked}>
        <Heading level={1} size="xl">Warehouse floor</Heading>
        <div className={fourAcross}>
          {figures.map(({ name, value, change, good, trend }) => (
            <Card key={name} size="sm">
              <Text size="xs" tone="muted">{name}</Text>
              <Stack direction="row" gap="2" align="center" justify="between" wrap>
                <Text size="xl" weight="semibold" numeric>{value}</Text>
                <Text as="div" size="xs" weight="medium" tone={good ? "success" : "danger"}>
                  <Stack direction="row" gap="2" align="center">
                    <TrendLine values={trend} />
                    {change}
                  </Stack>
                </Text>
              </Stack>
            </Card>
          ))}
        </div>
        <div className={css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", xl: "repeat(2, minmax(0, 1fr))" }, gap: "[10px]" })}>
          <ParcelsByHour />
          <div className={stacked}>
            <Card as="section" size="sm">
              <Heading size="md" mb="2">Aisle congestion</Heading>
              <div className={css({ display: "grid", gridTemplateColumns: { base: "repeat(6, 1fr)", sm: "repeat(12, 1fr)" }, gap: "1" })}>
                {aisles.map(({ name, congestion }) => (
                  <div key={name} role="img" aria-label={`${name}, congestion ${congestion} of 5`} className={cx(aisleSquare, congestionShades[congestion - 1])}>{name}</div>
                ))}
              </div>
            </Card>
            <Card as="section" size="sm" flex="1">
              <Heading size="md" mb="2">Dock doors</Heading>
              <div className={fourAcross}>
                {doors.map(({ name, state, full }) => (
                  <Card key={name} variant="subtle" size="sm">
                    <Stack gap="1" align="start">
                      <Text size="sm" weight="medium">{name}</Text>
                      <Badge tone={doorTones[state]}>{state}</Badge>
                      <div className={css({ w: "full", h: "1", mt: "1", bg: "border.default", borderRadius: "full", overflow: "hidden" })} aria-hidden>
                        <div className={css({ h: "full", bg: "info.default" })} style={{ width: `${full}%` }} />
                      </div>
                      <Text size="xs" tone="muted">{full}% full</Text>
                    </Stack>
                  </Card>
                ))}
              </div>
            </Card>
          </div>
        </div>
        <Orders />
      </main>
    </div>
  );
}
