"use client";

import { Alert, Button, Card, Checkbox, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { bookings } from "../fixtures/data";

type Booking = (typeof bookings)[number];

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "xl", mx: "auto", px: "4", py: "10", fontSize: "xl" });
const panel = css({ py: "12", bg: "success.default", color: "fg.inverse" });

function Large({ children }: { children: string }) {
  return <Text as="span" size="xl">{children}</Text>;
}

function CodeForm({ onFound }: { onFound: (booking: Booking) => void }) {
  const [code, setCode] = useState("");
  const [unknown, setUnknown] = useState(false);

  function find(event: SubmitEvent) {
    event.preventDefault();
    const booking = bookings.find((each) => each.code === code.trim());
    if (booking) onFound(booking);
    else setUnknown(true);
  }

  return (
    <form noValidate onSubmit={find}>
      <Stack gap="6">
        <TextField
          label={<Large>Booking code</Large>}
          inputMode="numeric"
          value={code}
          onValueChange={setCode}
          error={unknown && <Large>We cannot find that code</Large>}
        />
        <Button type="submit" size="lg"><Large>Find my appointment</Large></Button>
      </Stack>
    </form>
  );
}

function Appointment({ booking, onRestart }: { booking: Booking; onRestart: () => void }) {
  const [porter, setPorter] = useState(false);
  const [arrived, setArrived] = useState(false);

  return (
    <Stack gap="6">
      {arrived ? (
        <>
          <Heading size="xl">You are checked in</Heading>
          <div className={panel}>
            <Text align="center">Your number</Text>
            <Text size="2xl" weight="semibold" align="center" numeric>{booking.queueNumber}</Text>
          </div>
          <Text weight="semibold">{booking.waitingArea}</Text>
          {porter && <Text>A porter is on the way</Text>}
        </>
      ) : (
        <>
          <Heading size="xl">{booking.time}, {booking.clinic}</Heading>
          <Checkbox label="I need help walking there" checked={porter} onCheckedChange={setPorter} />
          <Button size="lg" onClick={() => setArrived(true)}><Large>I have arrived</Large></Button>
        </>
      )}
      <Button variant="secondary" size="lg" onClick={onRestart}><Large>Start again</Large></Button>
    </Stack>
  );
}

export default function Page() {
  const [booking, setBooking] = useState<Booking>();
  const [called, setCalled] = useState(false);

  function restart() {
    setBooking(undefined);
    setCalled(false);
  }

  return (
    <main className={page}>
      <Heading level={1}>Check in</Heading>
      <Card aria-live="polite">{booking ? <Appointment booking={booking} onRestart={restart} /> : <CodeForm onFound={setBooking} />}</Card>
      <Button variant="secondary" size="lg" onClick={() => setCalled(true)}><Large>Call reception</Large></Button>
      {called && <Alert title={<Large>Someone is coming to help</Large>} />}
    </main>
  );
}
