import { useEffect, useRef, useState, type FormEvent } from "react";
import { Alert, Button, Card, Checkbox, Heading, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { formatMoney, hourlyRate, parts, rushFee } from "../fixtures/data";

export interface Quote {
  parts: string[];
  hours: string;
  rush: boolean;
  total: number;
}

interface Props {
  jobNumber: number;
  previous?: Quote;
  onSend: (quote: Quote) => void;
  onCancel: () => void;
}

// The paper slip is a Card, with its yellow and its dashes on the heading band.
const slipHead = css({ p: "3", bg: "warning.subtle", borderBottomWidth: "thick", borderBottomStyle: "dashed", borderColor: "warning.default" });
const doubleRule = css({ h: "1", mt: "2", borderBlockWidth: "thin", borderBlockStyle: "solid", borderColor: "border.strong" });

export function QuotePanel({ jobNumber, previous, onSend, onCancel }: Props) {
  const [ticked, setTicked] = useState(previous?.parts ?? []);
  const [hours, setHours] = useState(previous?.hours ?? "0");
  const [rush, setRush] = useState(previous?.rush ?? false);
  const [tried, setTried] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    heading.current?.focus();
  }, []);

  const labour = Number(hours);
  const hoursValid = Number.isFinite(labour) && labour >= 0;
  const partsCost = parts.filter((part) => ticked.includes(part.name)).reduce((sum, part) => sum + part.price, 0);
  const total = partsCost + (hoursValid ? labour * hourlyRate : 0) + (rush ? rushFee : 0);

  function send(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (hoursValid && total > 0) onSend({ parts: ticked, hours, rush, total });
  }

  return (
    <Card as="section" aria-labelledby="quote-title" mt="4">
      <form noValidate onSubmit={send}>
        <Stack>
          <div className={slipHead}>
            <Heading id="quote-title" size="lg" ref={heading} tabIndex={-1}>Quote for job {jobNumber}</Heading>
          </div>
          <Stack gap="2" role="group" aria-label="Parts">
            {parts.map((part) => (
              <Stack key={part.name} direction="row" align="center" justify="between">
                <Checkbox
                  label={part.name}
                  checked={ticked.includes(part.name)}
                  onCheckedChange={(on) => setTicked((names) => [...names.filter((name) => name !== part.name), ...(on ? [part.name] : [])])}
                />
                <Text numeric>{formatMoney(part.price)}</Text>
              </Stack>
            ))}
          </Stack>
          <TextField
            label="Labour hours"
            type="number"
            min={0}
            step="any"
            description={`${formatMoney(hourlyRate)} an hour`}
            error={hoursValid ? undefined : "Enter 0 hours or more"}
            value={hours}
            onValueChange={setHours}
            maxWidth="48"
          />
          <Switch label="Rush job" description={`Adds ${formatMoney(rushFee)}`} checked={rush} onCheckedChange={setRush} />
          <div>
            <Stack direction="row" align="baseline" justify="between" aria-live="polite" aria-atomic>
              <Text weight="semibold">Total</Text>
              <Text size="2xl" weight="semibold" numeric>{formatMoney(total)}</Text>
            </Stack>
            <div className={doubleRule} />
          </div>
          {tried && total === 0 && <Alert tone="danger" title="Add a part or some labour" />}
          <Stack direction="row" gap="2">
            <Button type="submit">Send quote</Button>
            <Button variant="ghost" onClick={onCancel}>Cancel</Button>
          </Stack>
        </Stack>
      </form>
    </Card>
  );
}
