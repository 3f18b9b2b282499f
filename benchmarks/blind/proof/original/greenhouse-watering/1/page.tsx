"use client";

import { useRef, useState } from "react";
import { Button, Text } from "@vektos/ds";
import { TimerDialog, type Timer } from "./TimerDialog";
import "./greenhouse.css";

const firstZones = [
  { name: "Seedlings", moisture: 52, automatic: true },
  { name: "Tomatoes", moisture: 18, automatic: false },
  { name: "Ferns", moisture: 84, automatic: false },
];

const firstTimers = [{ id: 0, zone: "Seedlings", time: "06:30", minutes: 10 }];

const levelWords = { dry: "Dry", right: "Just right", soaked: "Soaked" };

function levelOf(moisture: number) {
  if (moisture < 30) return "dry";
  return moisture > 70 ? "soaked" : "right";
}

function Gauge({ name, moisture }: { name: string; moisture: number }) {
  const level = levelOf(moisture);
  return (
    <div className={`gh-level gh-level-${level}`}>
      <div className="gh-gauge" role="meter" aria-label={`${name} moisture`} aria-valuemin={0} aria-valuemax={100} aria-valuenow={moisture}>
        <div className="gh-gauge-fill" style={{ width: `${moisture}%` }} />
      </div>
      <span className="gh-level-word">{levelWords[level]}</span>
    </div>
  );
}

export default function Page() {
  const [zones, setZones] = useState(firstZones);
  const [tank, setTank] = useState(640);
  const [ventsClosed, setVentsClosed] = useState(false);
  const [timers, setTimers] = useState(firstTimers);
  const [adding, setAdding] = useState(false);
  const nextTimerId = useRef(firstTimers.length);

  function change(name: string, changes: Partial<(typeof zones)[number]>) {
    setZones(zones.map((zone) => (zone.name === name ? { ...zone, ...changes } : zone)));
  }

  function water(name: string, moisture: number) {
    change(name, { moisture: Math.min(100, moisture + 25) });
    setTank(Math.max(0, tank - 40));
  }

  function addTimer(timer: Timer) {
    setTimers([...timers, { ...timer, id: nextTimerId.current++ }]);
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
          <section key={zone.name} className={levelOf(zone.moisture) === "dry" ? "gh-zone gh-zone-dry" : "gh-zone"}>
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
            <button className="gh-button" onClick={() => water(zone.name, zone.moisture)}>
              Water {zone.name}
            </button>
          </section>
        ))}
      </div>
      <section className="gh-timers">
        <div className="gh-line">
          <h2 className="gh-name">Timers</h2>
          <button className="gh-button" onClick={() => setAdding(true)}>Add timer</button>
        </div>
        {timers.length === 0 ? (
          <Text size="sm" tone="muted">No timers yet</Text>
        ) : (
          <ul className="gh-timer-list">
            {timers.map((timer) => (
              <li key={timer.id} className="gh-timer">
                <strong>{timer.zone}</strong>
                <span>{timer.time}</span>
                <span>{timer.minutes} min</span>
                <Button variant="danger" size="sm" aria-label={`Remove ${timer.zone} timer`} onClick={() => setTimers(timers.filter(({ id }) => id !== timer.id))}>
                  Remove
                </Button>
              </li>
            ))}
          </ul>
        )}
      </section>
      <TimerDialog open={adding} zones={zones.map((zone) => zone.name)} onClose={() => setAdding(false)} onSave={addTimer} />
    </main>
  );
}
