import { Alert, Badge, Button, Checkbox, Heading, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { formatMoney, hourlyRate, parts, rushFee } from "../fixtures/data";

const slip = css({ mt: "5", p: "5", bg: "warning.subtle", borderWidth: "thick", borderStyle: "dashed", borderColor: "warning.default" });
const totalLine = css({ display: "flex", alignItems: "baseline", justifyContent: "space-between", borderBottomWidth: "thick", borderColor: "border.strong" });
const secondRule = css({ pb: "1", borderBottomWidth: "thick", borderColor: "border.strong" });
const orangeLine = css({ height: "1", bg: "warning.default" });
const blueLine = css({ height: "1", bg: "info.default" });

export interface Quote {
  total: number;
  rush: boolean;
}

function Tile({ count, label, line }: { count: number; label: string; line: string }) {
  return (
    <Stack gap="1" flex="1">
      <div className={line} />
      <Text>
        <Text as="strong" size="2xl" weight="semibold">{count}</Text> {label}
      </Text>
    </Stack>
  );
}

export function Tiles({ open, quoted }: { open: number; quoted: number }) {
  return (
    <Stack direction="row" mb="5">
      <Tile count={open} label="in the stand" line={orangeLine} />
      <Tile count={quoted} label={quoted === 1 ? "quote sent" : "quotes sent"} line={blueLine} />
    </Stack>
  );
}

export function QuoteTags({ quote }: { quote: Quote | undefined }) {
  if (!quote) return null;
  return (
    <>
      <Badge tone="info">Quoted {formatMoney(quote.total)}</Badge>
      {quote.rush && <Badge tone="warning">Rush</Badge>}
    </>
  );
}

export function QuoteSlip({ job, onSend }: { job: number; onSend: (quote: Quote) => void }) {
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const [hours, setHours] = useState("0");
  const [rush, setRush] = useState(false);
  const [checked, setChecked] = useState(false);

  const partsCost = parts.reduce((sum, part) => sum + (chosen[part.name] ? part.price : 0), 0);
  const total = partsCost + Math.max(0, Number(hours) || 0) * hourlyRate + (rush ? rushFee : 0);

  return (
    <section className={slip}>
      <Stack>
        <Heading>Quote for job {job}</Heading>
        {parts.map(({ name, price }) => (
          <Checkbox key={name} label={name} description={formatMoney(price)} checked={!!chosen[name]} onCheckedChange={(on) => setChosen({ ...chosen, [name]: on })} />
        ))}
        <TextField label="Labour hours" description={`${formatMoney(hourlyRate)} an hour`} inputMode="decimal" value={hours} onValueChange={setHours} />
        <Switch label="Rush job" description={`Adds ${formatMoney(rushFee)}`} checked={rush} onCheckedChange={setRush} />
        <div className={secondRule}>
          <dl className={totalLine}>
            <Text as="dt">Total</Text>
            <Text as="dd" size="2xl" weight="semibold" numeric>{formatMoney(total)}</Text>
          </dl>
        </div>
        {checked && total === 0 && <Alert tone="danger" title="Add a part or some labour" />}
        <Button alignSelf="start" onClick={() => (total > 0 ? onSend({ total, rush }) : setChecked(true))}>Send quote</Button>
      </Stack>
    </section>
  );
}
