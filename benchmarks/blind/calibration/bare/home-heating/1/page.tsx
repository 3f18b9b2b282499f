"use client";

import { useState } from "react";
import { Button, Stack, Switch, Text } from "@vektos/ds";
import { energy, formatDegrees, outside, rooms as firstRooms } from "../fixtures/data";
import styles from "./heating.module.css";

const awayTarget = 12;
const tallestBar = 120;
const peak = Math.max(...energy.map(({ kWh }) => kWh));
const weekTotal = energy.reduce((sum, { kWh }) => sum + kWh, 0);

// The design's minus and plus measurements, which Button has no prop for.
const stepper = { height: 42, borderRadius: 11 };

export default function Page() {
  const [rooms, setRooms] = useState(firstRooms);
  const [away, setAway] = useState(false);

  const shown = away ? rooms.map((room) => ({ ...room, target: awayTarget })) : rooms;
  const warming = shown.filter((room) => room.now < room.target);

  function nudge(name: string, by: number) {
    setRooms(rooms.map((room) => (room.name === name ? { ...room, target: room.target + by } : room)));
  }

  return (
    <main className={styles.page}>
      <div className={styles.frame}>
        <h1 className={styles.title}>Heating</h1>
        <div className={styles.panel}>
          <div role="status" className={styles.count}>Heating {warming.length} of {rooms.length} rooms</div>
          <div>
            <div className={styles.soft}>Outside</div>
            <Text size="xl" weight="semibold" numeric>{formatDegrees(outside)}</Text>
          </div>
        </div>
        <Stack direction="row" align="center" justify="between" wrap>
          <Switch label="Away mode" checked={away} onCheckedChange={setAway} />
          <Button variant="secondary" onClick={() => setRooms(firstRooms)}>Reset targets</Button>
        </Stack>
        {away && <div role="status" className={styles.away}>Frost protection only</div>}
        <div className={styles.rooms}>
          {shown.map((room) => (
            <section key={room.name} className={styles.card}>
              <Stack direction="row" align="center" justify="between">
                <h2 className={styles.name}>{room.name}</h2>
                {warming.includes(room) ? <span className={styles.warming}>Warming up</span> : <span className={styles.idle}>Idle</span>}
              </Stack>
              <div className={styles.temperature}>{formatDegrees(room.now)}</div>
              <Stack direction="row" align="center" justify="between">
                <Button variant="secondary" UNSAFE_style={stepper} disabled={away} aria-label={`Lower ${room.name}`} onClick={() => nudge(room.name, -0.5)}>−</Button>
                <span className={styles.soft} aria-live="polite">Target {formatDegrees(room.target)}</span>
                <Button variant="secondary" UNSAFE_style={stepper} disabled={away} aria-label={`Raise ${room.name}`} onClick={() => nudge(room.name, 0.5)}>+</Button>
              </Stack>
            </section>
          ))}
        </div>
        <section className={styles.card}>
          <Stack direction="row" align="baseline" justify="between">
            <h2 className={styles.name}>Energy this week</h2>
            <Text weight="semibold" numeric>{weekTotal} kWh</Text>
          </Stack>
          <div className={styles.chart}>
            {energy.map(({ day, kWh }) => (
              <div key={day} className={styles.day} role="img" aria-label={`${day}, ${kWh} kWh`}>
                <div className={styles.bar} style={{ height: (kWh / peak) * tallestBar }} />
                {day}
              </div>
            ))}
          </div>
        </section>
      </div>
    </main>
  );
}
