import { Button, Dialog, RadioGroup, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import type { Order } from "./orders";

const strip = cva({
  base: { px: "3", py: "2", color: "fg.inverse", fontWeight: "semibold", textTransform: "uppercase" },
  variants: { level: { calm: { bg: "success.default" }, slow: { bg: "warning.default" }, urgent: { bg: "danger.default" } } },
});
const stationBar = css({ px: "5", pt: "5" });
const stations = ["All", "Grill", "Fryer", "Cold"].map((name) => ({ value: name, label: <Text as="span" size="xl" weight="semibold">{name}</Text> }));

export function Flags({ order: { minutes, allergy } }: { order: Order }) {
  const level = minutes >= 20 ? "urgent" : minutes >= 10 ? "slow" : "calm";
  return (
    <>
      <div className={strip({ level })}>
        <Text size="2xl" numeric>{minutes} min{level === "urgent" && " · Late"}</Text>
      </div>
      {allergy && (
        <div className={strip({ level: "urgent" })}>
          <Text size="lg">Allergy: {allergy}</Text>
        </div>
      )}
    </>
  );
}

export function Stations({ value, onChange }: { value: string; onChange: (station: string) => void }) {
  return (
    <div className={stationBar}>
      <RadioGroup label="Station" orientation="horizontal" options={stations} value={value} onValueChange={onChange} />
    </div>
  );
}

export function VoidButton({ number, onVoid }: { number: number; onVoid: () => void }) {
  const [asking, setAsking] = useState(false);
  const [reason, setReason] = useState("");
  const [checked, setChecked] = useState(false);

  function submit() {
    setChecked(true);
    if (reason.trim()) onVoid();
  }

  return (
    <>
      <Button variant="secondary" size="lg" aria-label={`Void ticket ${number}`} onClick={() => setAsking(true)}>Void</Button>
      <Dialog open={asking} onOpenChange={setAsking} title={`Void ticket ${number}?`} actions={<Button variant="danger" size="lg" onClick={submit}>Void order</Button>}>
        <TextField label="Reason" value={reason} onValueChange={setReason} error={checked && !reason.trim() && "Give a reason"} />
      </Dialog>
    </>
  );
}
