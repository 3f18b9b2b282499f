"use client";

import { useState } from "react";
import { Stack, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { Timers } from "./Timers";
import "./greenhouse.css";

const firstZones = [
  { name: "Seedlings", moisture: 52, automatic: true },
  { name: "Tomatoes", moisture: 18, automatic: false },
  { name: "Ferns", moisture: 84, automatic: false },
];

// The page keeps its look, as asked, so new buttons on it reuse gh-button. New colours are the nearest tokens.
const dry = { word: "Dry", tone: "danger", fill: css({ fill: "danger.default" }) } as const;
const justRight = { word: "Just right", tone: "success", fill: css({ fill: "success.default" }) } as const;
const soaked = { word: "Soaked", tone: "info", fill: css({ fill: "info.default" }) } as const;

const dryOutline = css({ outlineStyle: "solid", outlineWidth: "thick", outlineColor: "danger.default" });
const frost = css({ display: "flex", mb: "4", overflow: "hidden", bg: "info.subtle", color: "info.text", borderRadius: "sm" });

function levelOf(moisture: number) {
  if (moisture < 30) return dry;
  return moisture > 70 ? soaked : justRight;
}

function Gauge({ moisture }: { moisture: number }) {
  const level = levelOf(moisture);
  return (
    <Stack direction="row" align="center" gap="2">
      <svg aria-hidden className={css({ flex: "1", w: "full", minW: "0", h: "3", bg: "bg.subtle", borderRadius: "full" })}>
        <rect width={`${moisture}%`} height="100%" className={level.fill} />
      </svg>
      <Text size="sm" weight="semibold" tone={level.tone} align="end" width="20">{level.word}</Text>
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
      <p className="gh-message">{tank} litres in the tank</p>
      <div className={frost}>
        <div className={css({ flex: "none", w: "1", bg: "info.default" })} />
        <Stack direction="row" align="center" justify="between" gap="2" wrap flex="1" mx="4" my="3">
          <Text role="status">{ventsClosed ? "Vents closed" : "Frost expected tonight"}</Text>
          {!ventsClosed && <button className="gh-button" onClick={() => setVentsClosed(true)}>Close the vents</button>}
        </Stack>
      </div>
      <div className="gh-zones">
        {zones.map((zone) => (
          <section key={zone.name} className={cx("gh-zone", levelOf(zone.moisture) === dry && dryOutline)}>
            <h2 className="gh-name">{zone.name}</h2>
            <p className="gh-figure">{zone.moisture}%</p>
            <Gauge moisture={zone.moisture} />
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
            <button className="gh-button" onClick={() => water(zone.name, zone.moisture)}>
              Water {zone.name}
            </button>
          </section>
        ))}
      </div>
      <Timers zones={zones.map((zone) => zone.name)} />
    </main>
  );
}
