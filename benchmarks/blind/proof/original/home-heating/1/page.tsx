"use client";

import { useState } from "react";
import { Button, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { energy, formatDegrees, outside, rooms } from "../fixtures/data";

const awayTarget = 12;
const step = 0.5;
const tallestBar = 120;
const firstTargets = rooms.map((room) => room.target);
const totalEnergy = energy.reduce((sum, day) => sum + day.kWh, 0);
const peakEnergy = Math.max(1, ...energy.map((day) => day.kWh));

const styles = {
  page: css({
    "--paper": "#FFF7EB",
    "--ink": "#200F05",
    "--soft-ink": "#715B4F",
    "--hairline": "#EAE1D3",
    "--glow": "#FFF0EB",
    "--brick": "#844731",
    "--ember": "#F1AE2E",
    "--ember-wash": "#FFF5DE",
    "--ember-ink": "#824D07",
    "--dusk-wash": "#F8EFFA",
    "--dusk-ink": "#7B2F8B",
    minHeight: "100dvh",
    boxSizing: "border-box",
    px: "4",
    py: "10",
    bg: "var(--paper)",
    color: "var(--ink)",
    fontFamily: "sans",
  }),
  frame: css({ display: "flex", flexDirection: "column", gap: "[26px]", maxWidth: "[860px]", mx: "auto" }),
  title: css({ m: "0", fontSize: "[31px]", fontWeight: "[700]", lineHeight: "tight" }),
  summary: css({ display: "flex", flexWrap: "wrap", alignItems: "center", justifyContent: "space-between", gap: "4", p: "[26px]", bg: "var(--glow)", borderRadius: "[18px]" }),
  count: css({ m: "0", fontSize: "[25px]", fontWeight: "semibold", color: "var(--brick)" }),
  soft: css({ m: "0", fontSize: "[15px]", color: "var(--soft-ink)" }),
  awayNote: css({ p: "[14px]", bg: "var(--dusk-wash)", color: "var(--dusk-ink)", borderRadius: "[11px]" }),
  rooms: css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "1fr 1fr" }, gap: "[18px]" }),
  card: css({ display: "grid", gap: "3", p: "[22px]", bg: "[#FFFFFF]", border: "[1px solid var(--hairline)]", borderRadius: "[18px]" }),
  roomName: css({ m: "0", fontSize: "[15px]", fontWeight: "semibold" }),
  temperature: css({ m: "0", fontSize: "[36px]", fontWeight: "semibold", lineHeight: "tight" }),
  pill: css({ px: "3", py: "1", borderRadius: "full", fontSize: "[11px]", fontWeight: "semibold" }),
  warming: css({ bg: "var(--ember-wash)", color: "var(--ember-ink)" }),
  idle: css({ bg: "[#F8EFE0]", color: "var(--soft-ink)" }),
  chart: css({ display: "flex", alignItems: "flex-end", justifyContent: "space-around", m: "0", p: "0", listStyle: "none" }),
  day: css({ display: "grid", justifyItems: "center", gap: "1", fontSize: "[11px]", color: "var(--soft-ink)" }),
  bar: css({ width: "[26px]", bg: "var(--ember)", borderTopRadius: "[5px]" }),
};

// The designer's size and radius, which Button has no props for. Recheck when @vektos/ds is upgraded.
const stepperOverride = { height: 42, borderRadius: 11 };

export default function Page() {
  const [targets, setTargets] = useState(firstTargets);
  const [away, setAway] = useState(false);

  const states = rooms.map((room, index) => {
    const target = away ? awayTarget : targets[index];
    return { ...room, target, warming: room.now < target };
  });

  function adjust(index: number, by: number) {
    setTargets((current) => current.map((target, at) => (at === index ? target + by : target)));
  }

  return (
    <main className={styles.page}>
      <div className={styles.frame}>
        <h1 className={styles.title}>Heating</h1>

        <div className={styles.summary}>
          <p className={styles.count} aria-live="polite" aria-atomic>
            Heating {states.filter((room) => room.warming).length} of {rooms.length} rooms
          </p>
          <div>
            <p className={styles.soft}>Outside</p>
            <Text size="xl" weight="semibold" numeric>{formatDegrees(outside)}</Text>
          </div>
        </div>

        <Stack direction="row" align="center" justify="between" wrap>
          <Switch label="Away mode" checked={away} onCheckedChange={setAway} width="fit" />
          <Button variant="secondary" onClick={() => setTargets(firstTargets)}>Reset targets</Button>
        </Stack>
        {away && <div className={styles.awayNote} role="status">Frost protection only</div>}

        <div className={styles.rooms}>
          {states.map((room, index) => (
            <section key={room.name} className={styles.card}>
              <Stack direction="row" align="center" justify="between" gap="2">
                <h2 className={styles.roomName}>{room.name}</h2>
                <span className={cx(styles.pill, room.warming ? styles.warming : styles.idle)}>{room.warming ? "Warming up" : "Idle"}</span>
              </Stack>
              <p className={styles.temperature}>{formatDegrees(room.now)}</p>
              <Stack direction="row" align="center" justify="between" gap="2">
                <Button variant="secondary" aria-label={`Lower ${room.name}`} disabled={away} onClick={() => adjust(index, -step)} UNSAFE_style={stepperOverride}>−</Button>
                <p className={styles.soft} aria-live="polite" aria-atomic>Target {formatDegrees(room.target)}</p>
                <Button variant="secondary" aria-label={`Raise ${room.name}`} disabled={away} onClick={() => adjust(index, step)} UNSAFE_style={stepperOverride}>+</Button>
              </Stack>
            </section>
          ))}
        </div>

        <section className={styles.card}>
          <Stack direction="row" align="baseline" justify="between" wrap>
            <h2 className={styles.roomName}>Energy this week</h2>
            <Text size="lg" weight="semibold" numeric>{totalEnergy} kWh</Text>
          </Stack>
          <ul className={styles.chart}>
            {energy.map(({ day, kWh }) => (
              <li key={day} className={styles.day}>
                <div className={styles.bar} role="img" aria-label={`${day}: ${kWh} kWh`} style={{ height: (kWh / peakEnergy) * tallestBar }} />
                <span aria-hidden>{day}</span>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </main>
  );
}
