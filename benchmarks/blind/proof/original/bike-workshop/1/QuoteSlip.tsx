import { useEffect, useRef, useState, type FormEvent } from "react";
import { Alert, Checkbox, Stack, Switch, Text, TextField } from "@vektos/ds";
import { formatMoney, hourlyRate, parts, rushFee } from "../fixtures/data";
import { styles } from "./styles";

export interface Quote {
  total: number;
  rush: boolean;
}

interface QuoteSlipProps {
  job: number;
  onSend: (quote: Quote) => void;
  onCancel: () => void;
}

export function QuoteSlip({ job, onSend, onCancel }: QuoteSlipProps) {
  const [ticked, setTicked] = useState<string[]>([]);
  const [hours, setHours] = useState("0");
  const [rush, setRush] = useState(false);
  const [tried, setTried] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  // The slip can open below the fold when there are many jobs.
  useEffect(() => {
    heading.current?.focus();
  }, []);

  const negative = Number(hours) < 0;
  const labour = Math.max(0, Number(hours) || 0) * hourlyRate;
  const partsCost = parts.filter((part) => ticked.includes(part.name)).reduce((sum, part) => sum + part.price, 0);
  const total = partsCost + labour + (rush ? rushFee : 0);

  function send(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (total > 0 && !negative) onSend({ total, rush });
  }

  return (
    <form style={styles.slip} aria-labelledby="quote-title" noValidate onSubmit={send}>
      <Stack gap="4">
        <h2 id="quote-title" ref={heading} tabIndex={-1} style={styles.slipTitle}>Quote for job {job}</h2>
        <Stack gap="2" role="group" aria-label="Parts">
          {parts.map((part) => (
            <Stack key={part.name} direction="row" align="center" justify="between">
              <Checkbox
                label={part.name}
                checked={ticked.includes(part.name)}
                onCheckedChange={(on) => setTicked(on ? [...ticked, part.name] : ticked.filter((name) => name !== part.name))}
              />
              <Text as="span" size="sm" numeric>{formatMoney(part.price)}</Text>
            </Stack>
          ))}
        </Stack>
        <TextField
          label="Labour hours"
          description={`${formatMoney(hourlyRate)} an hour`}
          type="number"
          min={0}
          step={0.25}
          value={hours}
          onValueChange={setHours}
          error={negative ? "Enter 0 hours or more" : undefined}
          maxWidth="48"
        />
        <Switch label="Rush job" description={`Adds ${formatMoney(rushFee)}`} checked={rush} onCheckedChange={setRush} />
        <p style={styles.total} aria-live="polite" aria-atomic>
          <span>Total</span> <strong style={styles.totalFigure}>{formatMoney(total)}</strong>
        </p>
        {tried && total === 0 && <Alert tone="danger" title="Add a part or some labour" />}
        <Stack direction="row" gap="2">
          <button type="submit" style={styles.button}>Send quote</button>
          <button type="button" style={{ ...styles.button, ...styles.outlined }} onClick={onCancel}>Cancel</button>
        </Stack>
      </Stack>
    </form>
  );
}
