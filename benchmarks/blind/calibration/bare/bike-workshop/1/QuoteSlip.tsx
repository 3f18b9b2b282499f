import { useEffect, useRef, useState, type FormEvent } from "react";
import { formatMoney, hourlyRate, parts, rushFee } from "../fixtures/data";
import { styles } from "./styles";

export interface Quote {
  parts: string[];
  hours: number;
  rush: boolean;
  total: number;
}

interface Props {
  job: number;
  previous?: Quote;
  onSend: (quote: Quote) => void;
  onClose: () => void;
}

export function QuoteSlip({ job, previous, onSend, onClose }: Props) {
  const [ticked, setTicked] = useState(previous?.parts ?? []);
  const [typedHours, setTypedHours] = useState(String(previous?.hours ?? 0));
  const [rush, setRush] = useState(previous?.rush ?? false);
  const [tried, setTried] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    heading.current?.focus();
  }, []);

  const hours = Number(typedHours) || 0;
  const partsCost = parts.filter((part) => ticked.includes(part.name)).reduce((sum, part) => sum + part.price, 0);
  const total = partsCost + Math.max(0, hours) * hourlyRate + (rush ? rushFee : 0);
  const problem = hours < 0 ? "Hours cannot be negative" : total === 0 ? "Add a part or some labour" : "";

  function send(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!problem) onSend({ parts: ticked, hours, rush, total });
  }

  return (
    <form style={styles.slip} aria-labelledby="quote-title" noValidate onSubmit={send}>
      <h2 id="quote-title" ref={heading} tabIndex={-1} style={styles.slipTitle}>Quote for job {job}</h2>
      {parts.map(({ name, price }) => (
        <label key={name} style={styles.slipLine}>
          <input type="checkbox" checked={ticked.includes(name)} onChange={(event) => setTicked(event.target.checked ? [...ticked, name] : ticked.filter((other) => other !== name))} />
          {name} <span style={styles.price}>{formatMoney(price)}</span>
        </label>
      ))}
      <div style={styles.slipLine}>
        <label htmlFor="hours">Labour hours</label>
        <input id="hours" type="number" min={0} step={0.25} style={{ ...styles.input, width: 80, background: "#fff" }} value={typedHours} onChange={(event) => setTypedHours(event.target.value)} />
        <span style={styles.price}>{formatMoney(hourlyRate)} an hour</span>
      </div>
      <div style={styles.slipLine}>
        <label style={styles.slipLine}>
          <input type="checkbox" checked={rush} onChange={(event) => setRush(event.target.checked)} />
          Rush job
        </label>
        <span style={styles.price}>{formatMoney(rushFee)}</span>
      </div>
      <p style={styles.total} aria-live="polite">
        Total <span style={styles.totalFigure}>{formatMoney(total)}</span>
      </p>
      {tried && problem && <p role="alert" style={styles.error}>{problem}</p>}
      <div style={styles.slipLine}>
        <button type="submit" style={styles.button}>Send quote</button>
        <button type="button" style={styles.outlinedButton} onClick={onClose}>Close</button>
      </div>
    </form>
  );
}
