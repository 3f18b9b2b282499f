"use client";

import { Alert, Badge, Button, Dialog, Heading, Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";

const page = css({ display: "flex", flexDirection: "column", gap: "8", maxWidth: "md", mx: "auto", px: "4", py: "10" });
const offer = css({
  px: "6",
  pb: "6",
  color: "fg.inverse",
  bg: "bg.inverse",
  bgGradient: "to-br",
  gradientFrom: "bg.inverse",
  gradientTo: "info.default",
  borderRadius: "lg",
  boxShadow: "md",
});

const reasons = ["Too expensive", "Nothing to watch", "Technical problems"].map((reason) => ({ value: reason, label: reason }));

function Offer({ onAccept }: { onAccept: () => void }) {
  return (
    <section className={offer} aria-label="Your offer">
      <Stack align="center" gap="2">
        <Badge tone="warning" mt="-3">Today only</Badge>
        <Text size="sm" mt="4">Was <s>€15.99</s></Text>
        <Text size="2xl" weight="semibold" numeric>€7.99</Text>
        <Text>a month for three months</Text>
        <Button size="lg" width="full" mt="4" onClick={onAccept}>Keep my plan</Button>
      </Stack>
    </section>
  );
}

function Leave({ onEnd }: { onEnd: () => void }) {
  const [reason, setReason] = useState("");
  const [checked, setChecked] = useState(false);
  const [asking, setAsking] = useState(false);

  function ask() {
    setChecked(true);
    setAsking(reason !== "");
  }

  return (
    <Stack gap="3">
      <Select label="Reason for leaving" placeholder="Pick one" options={reasons} value={reason} onValueChange={setReason} error={checked && !reason && "Tell us why first"} />
      <Button variant="ghost" size="sm" alignSelf="center" onClick={ask}>Cancel membership</Button>
      <Dialog
        role="alertdialog"
        open={asking}
        onOpenChange={setAsking}
        title="End your membership?"
        description="You can watch until the end of the month."
        actions={
          <>
            <Button variant="secondary" onClick={() => setAsking(false)}>Stay</Button>
            <Button variant="danger" onClick={onEnd}>Yes, end it</Button>
          </>
        }
      />
    </Stack>
  );
}

export default function Page() {
  const [outcome, setOutcome] = useState<"undecided" | "kept" | "ended">("undecided");

  return (
    <main className={page}>
      <Stack gap="1">
        <Heading level={1} size="xl">Before you go</Heading>
        <Text tone="muted">Family plan, €15.99 a month</Text>
      </Stack>
      {outcome === "undecided" && <Offer onAccept={() => setOutcome("kept")} />}
      {outcome === "kept" && (
        <Alert tone="success" title="Discount applied">
          <Button variant="secondary" size="sm" onClick={() => setOutcome("undecided")}>Undo</Button>
        </Alert>
      )}
      {outcome === "ended" ? <Alert title="Your membership ends on 31 March" /> : <Leave onEnd={() => setOutcome("ended")} />}
    </main>
  );
}
