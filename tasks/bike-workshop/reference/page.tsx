"use client";

import { Button } from "@vektos/ds";
import { useState } from "react";
import { QuoteSlip, QuoteTags, Tiles, type Quote } from "./quotes";
import { styles } from "./styles";

const firstJobs = [
  { number: 310, bike: "Red folding bike", finished: true },
  { number: 311, bike: "Green tourer", finished: false },
  { number: 312, bike: "Cargo trike", finished: false },
];

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [bike, setBike] = useState("");
  const [hideFinished, setHideFinished] = useState(false);
  const [quotes, setQuotes] = useState<Record<number, Quote>>({});
  const [quoting, setQuoting] = useState<number>();

  function bookIn() {
    if (!bike.trim()) return;
    setJobs([...jobs, { number: 310 + jobs.length, bike, finished: false }]);
    setBike("");
  }

  function finish(number: number) {
    setJobs(jobs.map((job) => (job.number === number ? { ...job, finished: true } : job)));
  }

  function send(number: number, quote: Quote) {
    setQuotes({ ...quotes, [number]: quote });
    setQuoting(undefined);
  }

  return (
    <main style={styles.page}>
      <h1 style={styles.title}>Workshop</h1>
      <Tiles open={jobs.filter((job) => !job.finished).length} quoted={Object.keys(quotes).length} />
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
            <QuoteTags quote={quotes[job.number]} />
            <Button variant="secondary" size="sm" aria-label={`Quote job ${job.number}`} onClick={() => setQuoting(job.number)}>Quote</Button>
            {job.finished ? (
              <span style={styles.tag}>Finished</span>
            ) : (
              <button style={styles.button} aria-label={`Finish job ${job.number}`} onClick={() => finish(job.number)}>Finish</button>
            )}
          </div>
        ))}
      {quoting && <QuoteSlip key={quoting} job={quoting} onSend={(quote) => send(quoting, quote)} />}
    </main>
  );
}
