"use client";

import { useState } from "react";
import { Alert, Badge, Button, Stack } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import "./greenhouse.css";
import { Timers } from "./Timers";

const firstZones = [
  { name: "Seedlings", moisture: 52, automatic: true },
  { name: "Tomatoes", moisture: 18, automatic: false },
  { name: "Ferns", moisture: 84, automatic: false },
];

// Terracotta, water blue and leaf green are the danger, info and success tokens.
const levels = {
  dry: { word: "Dry", tone: "danger", fill: css({ bg: "danger.default" }) },
  right: { word: "Just right", tone: "success", fill: css({ bg: "success.default" }) },
  soaked: { word: "Soaked", tone: "info", fill: css({ bg: "info.default" }) },
} as const;

const dryOutline = css({ outlineWidth: "thick", outlineStyle: "solid", outlineColor: "danger.default" });

function levelOf(moisture: number) {
  if (moisture < 30) return levels.dry;
  return moisture > 70 ? levels.soaked : levels.right;
}

function Gauge({ name, moisture }: { name: string; moisture: number }) {
  const level = levelOf(moisture);
  return (
    <Stack direction="row" gap="2" align="center">
      <div
        role="meter"
        aria-label={`${name} moisture`}
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={moisture}
        className={css({ flex: "1", h: "3", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })}
      >
        <div className={cx(css({ h: "full", borderRadius: "full" }), level.fill)} style={{ width: `${moisture}%` }} />
      </div>
      <Badge tone={level.tone}>{level.word}</Badge>
    </Stack>
  );
}

export default function Page() {
  const [zones, setZones] = useState(firstZones);
  const [tank, setTank] = useState(640);
  const [ventsClosed, setVentsClosed] = useState(false);

  function change(name: string, changes: Partial<(typeof zones)[number]>) {
    setZones(zones.map((zone) => (zone.name === name ? { ...zone, ...changes } : zone)));
  }

  function water(name: string, moisture: number) {
    change(name, { moisture: Math.min(100, moisture + 25) });
    setTank(Math.max(0, tank - 40));
  }

  return (
    <main className="gh">
      <h1 className="gh-title">Greenhouse 2</h1>
      <Alert tone="success" title={`${tank} litres in the tank`} mb="3" />
      <Alert tone="info" title={ventsClosed ? "Vents closed" : "Frost expected tonight"} mb="4">
        {ventsClosed ? undefined : (
          <Button variant="secondary" size="sm" mt="2" onClick={() => setVentsClosed(true)}>Close the vents</Button>
        )}
      </Alert>
      <div className="gh-zones">
        {zones.map((zone) => (
          <section key={zone.name} className={cx("gh-zone", levelOf(zone.moisture) === levels.dry && dryOutline)}>
            <h2 className="gh-name">{zone.name}</h2>
            <p className="gh-figure">{zone.moisture}%</p>
            <Gauge name={zone.name} moisture={zone.moisture} />
            <div className="gh-line">
              Automatic
              <button
                className="gh-toggle"
                role="switch"
                aria-checked={zone.automatic}
                aria-label={`Automatic for ${zone.name}`}
                onClick={() => change(zone.name, { automatic: !zone.automatic })}
              />
            </div>
            <Button onClick={() => water(zone.name, zone.moisture)}>Water {zone.name}</Button>
          </section>
        ))}
      </div>
      <Timers zones={zones.map((zone) => zone.name)} />
    </main>
  );
}
