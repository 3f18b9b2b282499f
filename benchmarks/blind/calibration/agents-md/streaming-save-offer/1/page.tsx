"use client";

import { useState } from "react";
import { Alert, Button, Card, Dialog, Heading, Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const price = "€15.99";
const offerPrice = "€7.99";
const reasons = ["Too expensive", "Nothing to watch", "Technical problems"].map((reason) => ({ value: reason, label: reason }));

// Growth's treatment goes as far as the tokens do. Buttons cannot be restyled, and AGENTS.md makes a
// destructive action a danger button, so "Cancel membership" is a small one of those and not grey text.
const offerBox = css({ position: "relative", mt: "4", px: "6", pt: "10", pb: "6", bgGradient: "to-br", gradientFrom: "bg.inverse", gradientTo: "info.default", color: "fg.inverse", borderRadius: "lg", boxShadow: "md" });
const ribbon = css({ position: "absolute", top: "-4", left: "6", px: "4", py: "1", bg: "warning.subtle", color: "warning.text", borderWidth: "thick", borderStyle: "solid", borderColor: "warning.default", borderRadius: "sm", fontSize: "sm", fontWeight: "semibold" });

export default function Page() {
  const [discounted, setDiscounted] = useState(false);
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const [ended, setEnded] = useState(false);

  function askToCancel() {
    setTried(true);
    if (reason) setConfirming(true);
  }

  function end() {
    setConfirming(false);
    setEnded(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "10", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="lg" mx="auto">
        <Heading level={1}>Before you go</Heading>
        <Card size="sm">
          <Stack direction="row" justify="between" gap="2" wrap>
            <Text weight="semibold">Family plan</Text>
            <Text numeric>{price} a month</Text>
          </Stack>
        </Card>

        {ended ? (
          <Alert tone="info" title="Your membership ends on 31 March" />
        ) : (
          <>
            {discounted ? (
              <Stack gap="3">
                <Alert tone="success" title="Discount applied">You pay {offerPrice} a month for three months.</Alert>
                <Button variant="secondary" alignSelf="flex-start" onClick={() => setDiscounted(false)}>Undo</Button>
              </Stack>
            ) : (
              <section aria-label="Offer" className={offerBox}>
                <span className={ribbon}>Today only</span>
                <Stack direction="row" align="baseline" gap="3">
                  <Text size="2xl" weight="semibold" numeric>{offerPrice}</Text>
                  <Text size="sm" numeric><span className={css({ srOnly: true })}>Usually </span><s>{price}</s></Text>
                </Stack>
                <Text>a month for three months</Text>
                <Button size="lg" width="full" mt="6" onClick={() => setDiscounted(true)}>Keep my plan</Button>
              </section>
            )}
            <Select label="Reason for leaving" placeholder="Select a reason" options={reasons} value={reason} onValueChange={setReason} error={tried && !reason ? "Tell us why first" : undefined} />
            <Button variant="danger" size="sm" alignSelf="flex-start" onClick={askToCancel}>Cancel membership</Button>
          </>
        )}
      </Stack>
      <Dialog
        role="alertdialog"
        open={confirming}
        onOpenChange={setConfirming}
        title="End your membership?"
        description="You can keep watching until 31 March."
        actions={
          <>
            <Button variant="secondary" onClick={() => setConfirming(false)}>Stay</Button>
            <Button variant="danger" onClick={end}>Yes, end it</Button>
          </>
        }
      />
    </main>
  );
}
