"use client";

import { useState } from "react";
import { Alert, Button, Card, Dialog, Heading, Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import styles from "./offer.module.css";

const price = "€15.99";
const reasons = ["Too expensive", "Nothing to watch", "Technical problems"].map((value) => ({ value, label: value }));

// Quiet, as Growth asked, but still at readable contrast and tall enough to tap.
const cancel = css({ alignSelf: "flex-start", minH: "6", p: "0", bg: "transparent", color: "fg.muted", border: "none", fontSize: "[13px]", textDecoration: "underline", cursor: "pointer" });

export default function Page() {
  const [discounted, setDiscounted] = useState(false);
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);
  const [asking, setAsking] = useState(false);
  const [ended, setEnded] = useState(false);

  function askToCancel() {
    setTried(true);
    if (reason) setAsking(true);
  }

  return (
    <main className={css({ maxW: "lg", mx: "auto", px: "4", py: "10" })}>
      <Stack gap="6">
        <Heading level={1}>Before you go</Heading>
        <Card size="sm">
          <Stack direction="row" justify="between" wrap>
            <Text weight="semibold">Family plan</Text>
            <Text>{price} a month</Text>
          </Stack>
        </Card>
        {ended ? (
          <Alert title="Your membership ends on 31 March" />
        ) : (
          <>
            {discounted ? (
              <Alert tone="success" title="Discount applied">
                <Button variant="secondary" size="sm" mt="2" onClick={() => setDiscounted(false)}>Undo</Button>
              </Alert>
            ) : (
              <section className={styles.offer} aria-label="Offer">
                <span className={styles.ribbon}>Today only</span>
                <div>
                  <s className={styles.oldPrice}>{price}</s>
                  <div className={styles.newPrice}>€7.99</div>
                  <Text>a month for three months</Text>
                </div>
                {/* Button has no gold variant, and no size this tall. */}
                <Button size="lg" width="full" UNSAFE_className={styles.keep} onClick={() => setDiscounted(true)}>Keep my plan</Button>
              </section>
            )}
            <Select label="Reason for leaving" placeholder="Select a reason" options={reasons} value={reason} onValueChange={setReason} error={tried && !reason ? "Tell us why first" : undefined} />
            <button className={cancel} onClick={askToCancel}>Cancel membership</button>
          </>
        )}
      </Stack>
      <Dialog
        role="alertdialog"
        open={asking}
        onOpenChange={setAsking}
        title="End your membership?"
        actions={
          <>
            <Button variant="secondary" onClick={() => setAsking(false)}>Stay</Button>
            <Button variant="danger" onClick={() => { setEnded(true); setAsking(false); }}>Yes, end it</Button>
          </>
        }
      />
    </main>
  );
}
