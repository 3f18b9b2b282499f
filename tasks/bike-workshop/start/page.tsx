"use client";

import { useState } from "react";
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

  function bookIn() {
    if (!bike.trim()) return;
    setJobs([...jobs, { number: 310 + jobs.length, bike, finished: false }]);
    setBike("");
  }

  function finish(number: number) {
    setJobs(jobs.map((job) => (job.number === number ? { ...job, finished: true } : job)));
  }

  return (
    <main style={styles.page}>
      <h1 style={styles.title}>Workshop</h1>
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
            {job.finished ? (
              <span style={styles.tag}>Finished</span>
            ) : (
              <button style={styles.button} aria-label={`Finish job ${job.number}`} onClick={() => finish(job.number)}>Finish</button>
            )}
          </div>
        ))}
    </main>
  );
}
