"use client";

import { useState } from "react";
import "./greenhouse.css";
import { Timers } from "./Timers";

const firstZones = [
  { name: "Seedlings", moisture: 52, automatic: true },
  { name: "Tomatoes", moisture: 18, automatic: false },
  { name: "Ferns", moisture: 84, automatic: false },
];

function level(moisture: number) {
  return moisture < 30 ? "Dry" : moisture > 70 ? "Soaked" : "Just right";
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
      <div className="gh-message gh-frost">
        <span role="status">{ventsClosed ? "Vents closed" : "Frost expected tonight"}</span>
        {!ventsClosed && <button className="gh-button" onClick={() => setVentsClosed(true)}>Close the vents</button>}
      </div>
      <div className="gh-zones">
        {zones.map((zone) => (
          <section key={zone.name} className="gh-zone" data-level={level(zone.moisture)}>
            <h2 className="gh-name">{zone.name}</h2>
            <p className="gh-figure">{zone.moisture}%</p>
            <div className="gh-moisture">
              <div className="gh-gauge" role="meter" aria-label={`${zone.name} moisture`} aria-valuenow={zone.moisture} aria-valuemin={0} aria-valuemax={100}>
                <div className="gh-gauge-fill" style={{ width: `${zone.moisture}%` }} />
              </div>
              <span>{level(zone.moisture)}</span>
            </div>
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
