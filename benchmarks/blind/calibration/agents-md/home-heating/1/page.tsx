"use client";

import { useState } from "react";
import { Alert, Badge, Button, Card, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { energy, formatDegrees, outside, rooms as firstRooms } from "../fixtures/data";

const awayTarget = 12;
const step = 0.5;
const totalEnergy = energy.reduce((sum, { kWh }) => sum + kWh, 0);
const peakEnergy = Math.max(...energy.map(({ kWh }) => kWh));

// The designer's values are mapped to the nearest tokens (AGENTS.md): ember is warning, dusk is info,
// and the glow is the accent card. Her exact paper and brick belong in the theme.
export default function Page() {
  const [settings, setSettings] = useState(firstRooms);
  const [away, setAway] = useState(false);

  const rooms = away ? settings.map((room) => ({ ...room, target: awayTarget })) : settings;
  const heating = rooms.filter((room) => room.now < room.target);

  function adjust(name: string, by: number) {
    setSettings(settings.map((room) => (room.name === name ? { ...room, target: room.target + by } : room)));
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="4xl" mx="auto">
        <Heading level={1}>Heating</Heading>
        <Card variant="accent" size="lg">
          <Stack direction="row" align="center" justify="between" wrap>
            <Text role="status" size="xl" weight="semibold">Heating {heating.length} of {rooms.length} rooms</Text>
            <div>
              <Text size="sm">Outside</Text>
              <Text size="lg" weight="semibold" numeric>{formatDegrees(outside)}</Text>
            </div>
          </Stack>
        </Card>

        <Stack direction="row" align="center" justify="between" wrap>
          <Switch label="Away mode" checked={away} onCheckedChange={setAway} />
          <Button variant="secondary" onClick={() => setSettings(firstRooms)}>Reset targets</Button>
        </Stack>
        {away && <Alert tone="info" title="Frost protection only" />}

        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr" }, gap: "4" })}>
          {rooms.map((room) => (
            <Card as="section" key={room.name}>
              <Stack gap="3">
                <Stack direction="row" align="center" justify="between" gap="2">
                  <Heading size="md">{room.name}</Heading>
                  {heating.includes(room) ? <Badge tone="warning">Warming up</Badge> : <Badge>Idle</Badge>}
                </Stack>
                <Text size="2xl" weight="semibold" numeric>{formatDegrees(room.now)}</Text>
                <Stack direction="row" align="center" justify="between" gap="2">
                  <Button variant="secondary" disabled={away} aria-label={`Lower ${room.name}`} onClick={() => adjust(room.name, -step)}>−</Button>
                  <Text tone="muted" numeric aria-live="polite">Target {formatDegrees(room.target)}</Text>
                  <Button variant="secondary" disabled={away} aria-label={`Raise ${room.name}`} onClick={() => adjust(room.name, step)}>+</Button>
                </Stack>
              </Stack>
            </Card>
          ))}
        </div>

        <Card as="section">
          <Stack direction="row" align="baseline" justify="between" gap="2" wrap mb="4">
            <Heading size="lg">Energy this week</Heading>
            <Text weight="semibold" numeric>{totalEnergy} kWh</Text>
          </Stack>
          <Stack direction="row" gap="1">
            {energy.map(({ day, kWh }) => (
              <Stack key={day} align="center" gap="2" flex="1">
                <svg role="img" aria-label={`${day}: ${kWh} kWh`} className={css({ w: "6", h: "32" })}>
                  {/* The bar runs past the bottom edge, which leaves only its top corners round. */}
                  <rect y={`${100 - (kWh / peakEnergy) * 100}%`} width="100%" height="110%" rx="20%" className={css({ fill: "warning.default" })} />
                </svg>
                <Text size="xs" tone="muted" aria-hidden>{day}</Text>
              </Stack>
            ))}
          </Stack>
        </Card>
      </Stack>
    </main>
  );
}
