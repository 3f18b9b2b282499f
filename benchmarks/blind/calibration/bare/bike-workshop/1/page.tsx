"use client";

import { useRef, useState } from "react";
import { formatMoney } from "../fixtures/data";
import { QuoteSlip, type Quote } from "./QuoteSlip";
import { styles } from "./styles";

const firstJobs: { number: number; bike: string; finished: boolean; quote?: Quote }[] = [
  { number: 310, bike: "Red folding bike", finished: true },
  { number: 311, bike: "Green tourer", finished: false },
  { number: 312, bike: "Cargo trike", finished: false },
];

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [bike, setBike] = useState("");
  const [hideFinished, setHideFinished] = useState(false);
  const [quoting, setQuoting] = useState<number>();
  const [sent, setSent] = useState(0);
  const opener = useRef<HTMLButtonElement | null>(null);
  const quotedJob = jobs.find((job) => job.number === quoting);

  function bookIn() {
    if (!bike.trim()) return;
    setJobs([...jobs, { number: 310 + jobs.length, bike, finished: false }]);
    setBike("");
  }

  function finish(number: number) {
    setJobs(jobs.map((job) => (job.number === number ? { ...job, finished: true } : job)));
  }

  function closeSlip() {
    setQuoting(undefined);
    opener.current?.focus();
  }

  function sendQuote(quote: Quote) {
    setJobs(jobs.map((job) => (job.number === quoting ? { ...job, quote } : job)));
    setSent(sent + 1);
    closeSlip();
  }

  return (
    <main style={styles.page}>
      <h1 style={styles.title}>Workshop</h1>
      <div style={styles.tiles} aria-live="polite">
        <p style={styles.standTile}>
          <span style={styles.tileNumber}>{jobs.filter((job) => !job.finished).length}</span> in the stand
        </p>
        <p style={styles.sentTile}>
          <span style={styles.tileNumber}>{sent}</span> {sent === 1 ? "quote" : "quotes"} sent
        </p>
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
            {job.quote && <span style={styles.quotedTag}>Quoted {formatMoney(job.quote.total)}</span>}
            {job.quote?.rush && <span style={styles.rushTag}>Rush</span>}
            <button
              style={styles.outlinedButton}
              aria-label={`Quote job ${job.number}`}
              onClick={(event) => {
                opener.current = event.currentTarget;
                setQuoting(job.number);
              }}
            >
              Quote
            </button>
            {job.finished ? (
              <span style={styles.tag}>Finished</span>
            ) : (
              <button style={styles.button} aria-label={`Finish job ${job.number}`} onClick={() => finish(job.number)}>Finish</button>
            )}
          </div>
        ))}
      {quotedJob && <QuoteSlip key={quotedJob.number} job={quotedJob.number} previous={quotedJob.quote} onSend={sendQuote} onClose={closeSlip} />}
    </main>
  );
}
