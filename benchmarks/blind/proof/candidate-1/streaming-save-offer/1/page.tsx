"use client";

// Against Growth's treatment: the gradient box is the accent Card, the ribbon is a warning Badge, the price
// is the largest type step, and the two buttons are the large primary and the small ghost.

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Card, Dialog, Heading, Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const plan = { name: "Family plan", price: "€15.99", offer: "€7.99" };
const reasons = ["Too expensive", "Nothing to watch", "Technical problems"];

function Offer({ onAccept }: { onAccept: () => void }) {
  return (
    <section aria-label="Your offer" className={css({ position: "relative", mt: "2" })}>
      <div className={css({ position: "absolute", top: "0", insetX: "0", display: "flex", justifyContent: "center", transform: "translateY(-50%)" })}>
        <Badge tone="warning">Today only</Badge>
      </div>
      <Card variant="accent" size="lg">
        <Stack gap="1" align="center" mt="2" mb="6">
          <Text size="sm" tone="muted">
            <span className={css({ srOnly: true })}>Was </span>
            <s>{plan.price}</s>
          </Text>
          <Text size="2xl" weight="semibold" tone="accent" numeric>{plan.offer}</Text>
          <Text>a month for three months</Text>
        </Stack>
        <Button variant="primary" size="lg" width="full" onClick={onAccept}>Keep my plan</Button>
      </Card>
    </section>
  );
}

export default function Page() {
  const [discounted, setDiscounted] = useState(false);
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const [ended, setEnded] = useState(false);

  function askToCancel(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (reason) setConfirming(true);
  }

  function endMembership() {
    setConfirming(false);
    setEnded(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "10", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="lg" mx="auto">
        <Heading level={1} size="xl">Before you go</Heading>
        <Card>
          <Stack direction="row" align="baseline" justify="between" wrap>
            <Heading size="md">{plan.name}</Heading>
            <Text tone="muted">
              <Text as="strong" tone="default" weight="semibold" numeric>{plan.price}</Text> a month
            </Text>
          </Stack>
        </Card>

        {ended ? (
          <Alert tone="info" title="Your membership ends on 31 March" />
        ) : (
          <>
            {discounted ? (
              <Alert tone="success" title="Discount applied">
                <Text>You pay {plan.offer} a month for three months, then {plan.price}.</Text>
                <Button variant="secondary" size="sm" mt="3" onClick={() => setDiscounted(false)}>Undo</Button>
              </Alert>
            ) : (
              <Offer onAccept={() => setDiscounted(true)} />
            )}
            <form noValidate onSubmit={askToCancel}>
              <Select
                label="Reason for leaving"
                placeholder="Select a reason"
                options={reasons.map((label) => ({ value: label, label }))}
                value={reason}
                onValueChange={setReason}
                error={tried && !reason ? "Tell us why first" : undefined}
              />
              <Button type="submit" variant="ghost" size="sm" mt="3">Cancel membership</Button>
            </form>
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
            <Button variant="danger" onClick={endMembership}>Yes, end it</Button>
          </>
        }
      />
    </main>
  );
}
