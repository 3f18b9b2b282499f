import { useState } from "react";
import { orders } from "./orders";

export const stations = ["All", "Grill", "Fryer", "Cold"];

export const levelOf = (minutes: number) => (minutes >= 20 ? "late" : minutes >= 10 ? "slow" : "fresh");

export function useKitchen() {
  const [served, setServed] = useState<number[]>([]);
  const [voided, setVoided] = useState<number[]>([]);
  const [station, setStation] = useState("All");
  const [voiding, setVoiding] = useState<number>();
  const [reason, setReason] = useState("");
  const [checked, setChecked] = useState(false);
  const gone = [...served, ...voided];

  function ask(number?: number) {
    setVoiding(number);
    setReason("");
    setChecked(false);
  }

  return {
    served, setServed, station, setStation, voiding, ask, reason, setReason,
    open: orders.filter((order) => !gone.includes(order.number) && ["All", order.station].includes(station)),
    error: checked && !reason.trim() ? "Give a reason" : "",
    confirm() {
      setChecked(true);
      if (voiding === undefined || !reason.trim()) return;
      setVoided([...voided, voiding]);
      ask();
    },
  };
}
