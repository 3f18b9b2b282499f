"use client";

// Against the sticky: paper is bg.canvas, glow and brick are the accent Card, ember is the warning
// colour, and the dusk note is an info Alert. Measurements are rounded to the nearest token.

import { useState } from "react";
import { Alert, Badge, Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { energy, formatDegrees, outside, rooms } from "../fixtures/data";

const awayTarget = 12;
const step = 0.5;
const firstTargets = rooms.map((room) => room.target);
const totalEnergy = energy.reduce((sum, day) => sum + day.kWh, 0);
const peakEnergy = Math.max(...energy.map((day) => day.kWh));

export default function Page() {
  const [targets, setTargets] = useState(firstTargets);
  const [away, setAway] = useState(false);

  const current = rooms.map((room, index) => {
    const target = away ? awayTarget : targets[index];
    return { ...room, target, warming: room.now < target };
  });

  function nudge(index: number, by: number) {
    setTargets((all) => all.map((target, at) => (at === index ? target + by : target)));
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="4xl" mx="auto">
        <Heading level={1} size="2xl">Heating</Heading>

        <Card variant="accent" size="lg">
          <Stack direction="row" align="center" justify="between" wrap>
            <Text size="xl" weight="semibold" tone="accent" aria-live="polite">
              {`Heating ${current.filter((room) => room.warming).length} of ${rooms.length} rooms`}
            </Text>
            <dl>
              <Text as="dt" size="sm" tone="muted">Outside</Text>
              <Text as="dd" size="xl" weight="semibold" numeric>{formatDegrees(outside)}</Text>
            </dl>
          </Stack>
        </Card>

        <Stack direction="row" align="center" justify="between" wrap>
          <Switch label="Away mode" checked={away} onCheckedChange={setAway} width="fit" />
          <Button variant="secondary" onClick={() => setTargets(firstTargets)}>Reset targets</Button>
        </Stack>
        {away && <Alert tone="info" title="Frost protection only" />}

        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr" }, gap: "4" })}>
          {current.map((room, index) => (
            <Card as="section" key={room.name}>
              <Stack gap="3">
                <Stack direction="row" align="center" justify="between">
                  <Heading size="md">{room.name}</Heading>
                  <Badge tone={room.warming ? "warning" : "neutral"}>{room.warming ? "Warming up" : "Idle"}</Badge>
                </Stack>
                <Text size="2xl" weight="semibold" numeric>{formatDegrees(room.now)}</Text>
                <Stack direction="row" gap="2" align="center" justify="between">
                  <Button variant="secondary" aria-label={`Lower ${room.name}`} disabled={away} onClick={() => nudge(index, -step)}>−</Button>
                  <Text tone="muted" numeric aria-live="polite">{`Target ${formatDegrees(room.target)}`}</Text>
                  <Button variant="secondary" aria-label={`Raise ${room.name}`} disabled={away} onClick={() => nudge(index, step)}>+</Button>
                </Stack>
              </Stack>
            </Card>
          ))}
        </div>

        <Card as="section">
          <Stack direction="row" align="baseline" justify="between" wrap mb="5">
            <Heading size="lg">Energy this week</Heading>
            <Text size="lg" weight="semibold" numeric>{totalEnergy} kWh</Text>
          </Stack>
          <div className={css({ display: "flex", justifyContent: "space-around" })}>
            {energy.map(({ day, kWh }) => (
              <Stack key={day} gap="2" align="center" role="img" aria-label={`${day}: ${kWh} kWh`}>
                <div className={css({ display: "flex", alignItems: "flex-end", h: "32" })}>
                  <div className={css({ w: "6", bg: "warning.default", borderTopRadius: "sm" })} style={{ height: `${(kWh / peakEnergy) * 100}%` }} />
                </div>
                <Text size="xs" tone="muted">{day}</Text>
              </Stack>
            ))}
          </div>
        </Card>
      </Stack>
    </main>
  );
}
