"use client";

import { useRef, useState } from "react";
import { Text } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { formatMoney } from "../fixtures/data";
import { QuoteSlip, type Quote } from "./QuoteSlip";
import { styles } from "./styles";

interface Job {
  number: number;
  bike: string;
  finished: boolean;
  quote?: Quote;
}

const firstJobs: Job[] = [
  { number: 310, bike: "Red folding bike", finished: true },
  { number: 311, bike: "Green tourer", finished: false },
  { number: 312, bike: "Cargo trike", finished: false },
];

// The page keeps its look, as asked, so new buttons and tags reuse its own shapes. New colours are tokens.
const outlined = { ...styles.button, background: "transparent", color: styles.button.background };
const outline = css({ outlineStyle: "solid", outlineWidth: "thin", outlineColor: "currentColor", _focusVisible: { outlineWidth: "thick", outlineColor: "border.focus" } });
const tagShape = { ...styles.tag, background: undefined, color: undefined };
const quotedTag = css({ bg: "info.subtle", color: "info.text" });
const rushTag = css({ bg: "warning.subtle", color: "warning.text" });
const tileLine = cva({
  base: { h: "1", mb: "2" },
  variants: { tone: { stand: { bg: "warning.default" }, quotes: { bg: "info.default" } } },
});

function Tile({ tone, count, label }: { tone: "stand" | "quotes"; count: number; label: string }) {
  return (
    <div>
      <div className={tileLine({ tone })} />
      <Text>
        <Text as="strong" size="2xl" weight="semibold" numeric>{count}</Text> {label}
      </Text>
    </div>
  );
}

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [bike, setBike] = useState("");
  const [hideFinished, setHideFinished] = useState(false);
  const [quoting, setQuoting] = useState<number>();
  const [quotesSent, setQuotesSent] = useState(0);
  const opener = useRef<HTMLButtonElement | null>(null);

  function bookIn() {
    if (!bike.trim()) return;
    setJobs([...jobs, { number: 310 + jobs.length, bike, finished: false }]);
    setBike("");
  }

  function finish(number: number) {
    setJobs(jobs.map((job) => (job.number === number ? { ...job, finished: true } : job)));
    if (quoting === number) setQuoting(undefined);
  }

  function sendQuote(quote: Quote) {
    setJobs(jobs.map((job) => (job.number === quoting ? { ...job, quote } : job)));
    setQuotesSent(quotesSent + 1);
    setQuoting(undefined);
    opener.current?.focus();
  }

  return (
    <main style={styles.page}>
      <h1 style={styles.title}>Workshop</h1>
      <div className={css({ display: "grid", gridTemplateColumns: "1fr 1fr", gap: "4", mb: "5" })}>
        <Tile tone="stand" count={jobs.filter((job) => !job.finished).length} label="in the stand" />
        <Tile tone="quotes" count={quotesSent} label={quotesSent === 1 ? "quote sent" : "quotes sent"} />
      </div>
      <div style={styles.tools}>
        <input style={styles.input} aria-label="Bike" placeholder="Bike" value={bike} onChange={(event) => setBike(event.target.value)} />
        <button style={styles.button} onClick={bookIn}>Book in</button>
        <label style={{ marginLeft: "auto", fontSize: 14 }}>
          <input type="checkbox" checked={hideFinished} onChange={(event) => setHideFinished(event.target.checked)} /> Hide finished
        </label>
      </div>
      {jobs
        .filter((job) => !(hideFinished && job.finished))
        .map((job) => (
          <div key={job.number} style={styles.job}>
            <strong>Job {job.number}</strong>
            <span style={{ flex: "1 1 130px" }}>{job.bike}</span>
            {job.quote && <span style={tagShape} className={quotedTag}>Quoted {formatMoney(job.quote.total)}</span>}
            {job.quote?.rush && <span style={tagShape} className={rushTag}>Rush</span>}
            {job.finished ? (
              <span style={styles.tag}>Finished</span>
            ) : (
              <>
                <button
                  style={outlined}
                  className={outline}
                  aria-label={`Quote job ${job.number}`}
                  aria-expanded={quoting === job.number}
                  onClick={(event) => {
                    opener.current = event.currentTarget;
                    setQuoting(quoting === job.number ? undefined : job.number);
                  }}
                >
                  Quote
                </button>
                <button style={styles.button} aria-label={`Finish job ${job.number}`} onClick={() => finish(job.number)}>Finish</button>
              </>
            )}
          </div>
        ))}
      {quoting !== undefined && <QuoteSlip key={quoting} job={quoting} onSend={sendQuote} />}
    </main>
  );
}
