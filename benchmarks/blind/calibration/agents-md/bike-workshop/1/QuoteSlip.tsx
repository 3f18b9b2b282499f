"use client";

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Alert, Checkbox, Heading, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { formatMoney, hourlyRate, parts, rushFee } from "../fixtures/data";
import { styles } from "./styles";

export interface Quote {
  total: number;
  rush: boolean;
}

// The paper's yellow is the nearest token, since AGENTS.md allows no new hex colours.
const slip = css({ display: "grid", gap: "4", mt: "4", p: "5", bg: "warning.subtle", color: "fg.default", borderWidth: "thick", borderStyle: "dashed", borderColor: "border.strong", borderRadius: "sm" });
const totalLine = css({ display: "flex", flexWrap: "wrap", alignItems: "baseline", justifyContent: "space-between", gap: "2", pb: "2" });
const doubleRule = css({ h: "1", borderBlockWidth: "thin", borderBlockStyle: "solid", borderColor: "border.strong" });

export function QuoteSlip({ job, onSend }: { job: number; onSend: (quote: Quote) => void }) {
  const [ticked, setTicked] = useState<string[]>([]);
  const [hours, setHours] = useState("0");
  const [rush, setRush] = useState(false);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    form.current?.focus();
  }, []);

  const labour = Number(hours.replace(",", "."));
  const hoursValid = Number.isFinite(labour) && labour >= 0;
  const partsCost = parts.filter((part) => ticked.includes(part.name)).reduce((sum, part) => sum + part.price, 0);
  const total = partsCost + (hoursValid ? labour * hourlyRate : 0) + (rush ? rushFee : 0);

  function send(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (hoursValid && total > 0) onSend({ total, rush });
  }

  return (
    <form ref={form} tabIndex={-1} aria-labelledby="quote-title" className={slip} onSubmit={send}>
      <Heading id="quote-title" size="lg">Quote for job {job}</Heading>
      <Stack gap="2" role="group" aria-label="Parts">
        {parts.map((part) => (
          <Stack key={part.name} direction="row" justify="between" align="center">
            <Checkbox
              label={part.name}
              checked={ticked.includes(part.name)}
              onCheckedChange={(on) => setTicked(on ? [...ticked, part.name] : ticked.filter((name) => name !== part.name))}
            />
            <Text numeric>{formatMoney(part.price)}</Text>
          </Stack>
        ))}
      </Stack>
      <TextField
        label="Labour hours"
        description={`${formatMoney(hourlyRate)} an hour`}
        inputMode="decimal"
        maxWidth="48"
        value={hours}
        onValueChange={setHours}
        error={hoursValid ? undefined : "Enter 0 or more hours"}
      />
      <Switch label="Rush job" description={`Adds ${formatMoney(rushFee)}`} checked={rush} onCheckedChange={setRush} />
      <div>
        <div className={totalLine} aria-live="polite">
          <Text weight="semibold">Total</Text>
          <Text size="2xl" weight="semibold" numeric>{formatMoney(total)}</Text>
        </div>
        <div className={doubleRule} />
      </div>
      {tried && total === 0 && <Alert tone="danger" title="Add a part or some labour" />}
      <div>
        <button type="submit" style={styles.button}>Send quote</button>
      </div>
    </form>
  );
}
