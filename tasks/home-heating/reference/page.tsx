"use client";

import { Alert, Badge, Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { energy, formatDegrees, outside, rooms as given } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "4xl", mx: "auto", px: "4", py: "10" });
const grid = css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr" }, gap: "4" });
const plot = css({ display: "flex", alignItems: "flex-end", height: "32" });
const bar = css({ width: "6", bg: "warning.default", borderTopRadius: "sm" });

const AWAY_TARGET = 12;
const peak = Math.max(...energy.map(({ kWh }) => kWh));
const total = energy.reduce((sum, { kWh }) => sum + kWh, 0);

export default function Page() {
  const [rooms, setRooms] = useState(given);
  const [away, setAway] = useState(false);
  const shown = away ? rooms.map((room) => ({ ...room, target: AWAY_TARGET })) : rooms;

  function adjust(name: string, change: number) {
    setRooms(rooms.map((room) => (room.name === name ? { ...room, target: room.target + change } : room)));
  }

  return (
    <main className={page}>
      <Heading level={1}>Heating</Heading>
      <Card variant="accent">
        <Text size="xl" weight="semibold" tone="accent">Heating {shown.filter(({ now, target }) => now < target).length} of {rooms.length} rooms</Text>
        <Text>Outside {formatDegrees(outside)}</Text>
      </Card>
      <Stack direction="row" justify="between" align="center" wrap>
        <Switch label="Away mode" checked={away} onCheckedChange={setAway} />
        <Button variant="secondary" onClick={() => setRooms(given)}>Reset targets</Button>
      </Stack>
      {away && <Alert title="Frost protection only" />}
      <ul className={grid}>
        {shown.map(({ name, now, target }) => (
          <Card as="li" key={name}>
            <Stack gap="3">
              <Stack direction="row" justify="between" align="center">
                <Heading size="md">{name}</Heading>
                {now < target ? <Badge tone="warning">Warming up</Badge> : <Badge>Idle</Badge>}
              </Stack>
              <Text size="2xl" weight="semibold" numeric>{formatDegrees(now)}</Text>
              <Stack direction="row" justify="between" align="center">
                <Button variant="secondary" aria-label={`Lower ${name}`} disabled={away} onClick={() => adjust(name, -0.5)}>−</Button>
                <Text tone="muted" aria-live="polite">Target {formatDegrees(target)}</Text>
                <Button variant="secondary" aria-label={`Raise ${name}`} disabled={away} onClick={() => adjust(name, 0.5)}>+</Button>
              </Stack>
            </Stack>
          </Card>
        ))}
      </ul>
      <Card as="section">
        <Heading>Energy this week</Heading>
        <Text tone="muted" mb="4">{total} kWh</Text>
        <Stack direction="row" gap="1" justify="between">
          {energy.map(({ day, kWh }) => (
            <Stack key={day} gap="1" align="center" role="img" aria-label={`${day}: ${kWh} kWh`}>
              <div className={plot}>
                <div className={bar} style={{ height: `${(100 * kWh) / peak}%` }} />
              </div>
              <Text size="xs" tone="muted">{day}</Text>
            </Stack>
          ))}
        </Stack>
      </Card>
    </main>
  );
}
