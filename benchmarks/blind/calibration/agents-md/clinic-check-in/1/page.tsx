"use client";

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Button, Card, Checkbox, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { bookings } from "../fixtures/data";

// The design system has no large-print size, and these patients need one. The whole page is
// magnified, as browser zoom would do it, so the components and tokens themselves stay as they are.
// Buttons keep the theme's accent: hospital blue would have to be set in the theme.
const largePrint = css({ display: "flex", flexDirection: "column", gap: "4", maxW: "md", mx: "auto", p: "3", zoom: { base: 1.25, sm: 1.75 } });
const queuePanel = css({ p: "4", bg: "success.default", color: "fg.inverse", borderRadius: "lg", textAlign: "center" });
const darkOutline = css({ borderWidth: "thick", borderStyle: "solid", borderColor: "border.strong", borderRadius: "md" });

export default function Page() {
  const [code, setCode] = useState("");
  const [unknown, setUnknown] = useState(false);
  const [booking, setBooking] = useState<(typeof bookings)[number]>();
  const [needsHelp, setNeedsHelp] = useState(false);
  const [arrived, setArrived] = useState(false);
  const [called, setCalled] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    heading.current?.focus();
  }, [booking, arrived]);

  function find(event: FormEvent) {
    event.preventDefault();
    const match = bookings.find((entry) => entry.code === code.replace(/\s/g, ""));
    setBooking(match);
    setUnknown(!match);
  }

  function startAgain() {
    setCode("");
    setUnknown(false);
    setBooking(undefined);
    setNeedsHelp(false);
    setArrived(false);
    setCalled(false);
  }

  return (
    <main className={css({ minH: "100dvh", bg: "bg.canvas", color: "fg.default" })}>
      <div className={largePrint}>
        <Heading level={1}>Check in</Heading>

        {!booking && (
          <form onSubmit={find}>
            <Stack>
              <TextField
                label={<Text as="span" size="xl" weight="semibold" tone="default">Booking code</Text>}
                width="full"
                inputMode="numeric"
                autoComplete="off"
                autoFocus
                value={code}
                onValueChange={(text) => {
                  setCode(text);
                  setUnknown(false);
                }}
                error={unknown ? <Text as="span" size="md" weight="semibold">We cannot find that code</Text> : undefined}
              />
              <Button type="submit" size="lg" width="full">Find my appointment</Button>
            </Stack>
          </form>
        )}

        {booking && !arrived && (
          <>
            <Card size="sm">
              <Heading ref={heading} tabIndex={-1} size="lg">Your appointment</Heading>
              <Text size="2xl" weight="semibold" numeric>{booking.time}</Text>
              <Text size="xl">{booking.clinic}</Text>
            </Card>
            <Checkbox label={<Text as="span" size="lg" tone="default">I need help walking there</Text>} checked={needsHelp} onCheckedChange={setNeedsHelp} />
            <Button size="lg" width="full" onClick={() => setArrived(true)}>I have arrived</Button>
          </>
        )}

        {booking && arrived && (
          <>
            <Heading ref={heading} tabIndex={-1} size="xl">You are checked in</Heading>
            <div className={queuePanel}>
              <Text size="lg" weight="semibold">Your queue number</Text>
              <div className={css({ zoom: 2, lineHeight: "none" })}>
                <Text size="2xl" weight="semibold" numeric>{booking.queueNumber}</Text>
              </div>
            </div>
            <Text size="xl" weight="semibold">{booking.waitingArea}</Text>
            {needsHelp && <Text size="lg" weight="semibold">A porter is on the way</Text>}
          </>
        )}

        {booking && <Button variant={arrived ? "primary" : "secondary"} size="lg" width="full" onClick={startAgain}>Start again</Button>}

        <div className={darkOutline}>
          <Button variant="secondary" size="lg" width="full" onClick={() => setCalled(true)}>Call reception</Button>
        </div>
        <Text role="status" size="lg" weight="semibold">{called && "Someone is coming to help"}</Text>
      </div>
    </main>
  );
}
