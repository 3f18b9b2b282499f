"use client";

import { useState, type FormEvent } from "react";
import { Button, Dialog, Heading, RadioGroup, Stack, Switch, TextField } from "@vektos/ds";
import { application, interviewDays, stages, updates } from "../fixtures/data";
import styles from "./visa.module.css";

const currentStage = stages.indexOf(application.stage);

// UNSAFE_className gives two buttons the mock's size and colours, which Button has no props for.
export default function Page() {
  const [booked, setBooked] = useState(interviewDays[0]);
  const [day, setDay] = useState(booked);
  const [rescheduling, setRescheduling] = useState(false);
  const [showAll, setShowAll] = useState(false);
  const [interpreter, setInterpreter] = useState(false);
  const [language, setLanguage] = useState("");
  const [request, setRequest] = useState<"incomplete" | "sent">();

  function requestInterpreter(event: FormEvent) {
    event.preventDefault();
    setRequest(language.trim() ? "sent" : "incomplete");
  }

  return (
    <main className={styles.page}>
      <div className={styles.column}>
        <header>
          <h1 className={styles.title}>Your visa application</h1>
          <div className={styles.caption}>{application.number} · {application.kind}</div>
        </header>
        <section className={styles.block}>
          <span className={styles.pill}>{application.stage}</span>
          <h2 className={styles.interview} aria-live="polite">Interview on {booked}</h2>
          <ol className={styles.stages} aria-label="Stages">
            {stages.map((stage, index) => (
              <li key={stage} data-reached={index <= currentStage} aria-current={index === currentStage ? "step" : undefined}>{stage}</li>
            ))}
          </ol>
          <Button variant="secondary" justifySelf="start" UNSAFE_className={styles.reschedule} onClick={() => { setDay(booked); setRescheduling(true); }}>Reschedule</Button>
        </section>
        <section className={styles.block}>
          <Heading size="lg">History</Heading>
          <ol className={styles.history}>
            {(showAll ? updates : updates.slice(0, 2)).map(({ event, place, time }) => (
              <li key={time}>
                <div>{event}</div>
                <div className={styles.caption}>{place} · {time}</div>
              </li>
            ))}
          </ol>
          <Button variant="ghost" justifySelf="start" aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>{showAll ? "Show fewer updates" : "Show all updates"}</Button>
        </section>
        <div className={styles.block}>
          <Switch label="I need an interpreter" checked={interpreter} onCheckedChange={(on) => { setInterpreter(on); setRequest(undefined); }} />
          {interpreter && (
            <form onSubmit={requestInterpreter}>
              <Stack>
                <TextField
                  label="Which language?"
                  value={language}
                  onValueChange={(value) => { setLanguage(value); setRequest(undefined); }}
                  error={request === "incomplete" ? <span className={styles.error}>Tell us which language you speak</span> : undefined}
                />
                <Button type="submit" alignSelf="flex-start" UNSAFE_className={styles.request}>Request interpreter</Button>
                {request === "sent" && <div role="status" className={styles.note}>Interpreter requested</div>}
              </Stack>
            </form>
          )}
        </div>
      </div>
      <Dialog open={rescheduling} onOpenChange={setRescheduling} title="Reschedule" actions={<Button onClick={() => { setBooked(day); setRescheduling(false); }}>Book this day</Button>}>
        <RadioGroup label="Interview day" options={interviewDays.map((value) => ({ value, label: value }))} value={day} onValueChange={setDay} />
      </Dialog>
    </main>
  );
}
