"use client";

import { useRef, useState } from "react";
import { Badge, Button, Card, Checkbox, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { formatMoney } from "../fixtures/data";
import { QuotePanel, type Quote } from "./QuotePanel";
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

export default function Page() {
  const [jobs, setJobs] = useState(firstJobs);
  const [bike, setBike] = useState("");
  const [hideFinished, setHideFinished] = useState(false);
  const [quoting, setQuoting] = useState<number | null>(null);
  const [quotesSent, setQuotesSent] = useState(0);
  const opener = useRef<HTMLButtonElement | null>(null);

  const quotedJob = jobs.find((job) => job.number === quoting && !job.finished);

  function bookIn() {
    if (!bike.trim()) return;
    setJobs([...jobs, { number: 310 + jobs.length, bike, finished: false }]);
    setBike("");
  }

  function finish(number: number) {
    setJobs(jobs.map((job) => (job.number === number ? { ...job, finished: true } : job)));
  }

  function closeQuote() {
    setQuoting(null);
    opener.current?.focus();
  }

  function sendQuote(quote: Quote) {
    setJobs(jobs.map((job) => (job.number === quoting ? { ...job, quote } : job)));
    setQuotesSent(quotesSent + 1);
    closeQuote();
  }

  return (
    <main style={styles.page}>
      <h1 style={styles.title}>Workshop</h1>
      <div className={css({ display: "grid", gridTemplateColumns: "repeat(2, 1fr)", gap: "3", mb: "5" })}>
        <Card>
          <div className={css({ h: "1", mb: "3", bg: "warning.default" })} />
          <Text>
            <Text as="strong" size="2xl" weight="semibold" tone="warning" numeric>{jobs.filter((job) => !job.finished).length}</Text> in the stand
          </Text>
        </Card>
        <Card>
          <div className={css({ h: "1", mb: "3", bg: "info.default" })} />
          <Text>
            <Text as="strong" size="2xl" weight="semibold" tone="info" numeric>{quotesSent}</Text> {quotesSent === 1 ? "quote" : "quotes"} sent
          </Text>
        </Card>
      </div>
      <Stack direction="row" gap="2" align="end" wrap mb="5">
        <TextField label="Bike" value={bike} onValueChange={setBike} width="48" />
        <Button onClick={bookIn}>Book in</Button>
        <Checkbox label="Hide finished" checked={hideFinished} onCheckedChange={setHideFinished} ml="auto" />
      </Stack>
      {jobs
        .filter((job) => !(hideFinished && job.finished))
        .map((job) => (
          <div key={job.number} style={styles.job}>
            <strong>Job {job.number}</strong>
            <Text as="span" flexGrow={1} flexBasis="32">{job.bike}</Text>
            {job.quote && <Badge tone="info">Quoted {formatMoney(job.quote.total)}</Badge>}
            {job.quote?.rush && <Badge tone="warning">Rush</Badge>}
            {job.finished ? (
              <Badge tone="success">Finished</Badge>
            ) : (
              <Stack direction="row" gap="2">
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={`Quote job ${job.number}`}
                  aria-expanded={quoting === job.number}
                  onClick={(event) => {
                    opener.current = event.currentTarget;
                    setQuoting(job.number);
                  }}
                >
                  Quote
                </Button>
                <Button size="sm" aria-label={`Finish job ${job.number}`} onClick={() => finish(job.number)}>Finish</Button>
              </Stack>
            )}
          </div>
        ))}
      {quotedJob && <QuotePanel key={quotedJob.number} jobNumber={quotedJob.number} previous={quotedJob.quote} onSend={sendQuote} onCancel={closeQuote} />}
    </main>
  );
}
