"use client";

import { Button, Card, Heading, Modal, RadioGroup, Select, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { availableBalance, formatMoney, recipients, speeds } from "../fixtures/data";

export default function Page() {
  const [recipient, setRecipient] = useState("");
  const [amount, setAmount] = useState("");
  const [speed, setSpeed] = useState("standard");
  const [stage, setStage] = useState("editing");
  const fee = speeds.find((s) => s.id === speed)?.fee ?? 0;
  const total = Number(amount) + fee;
  const amountError = !(Number(amount) > 0) ? "Enter an amount above zero" : total > availableBalance && "That is more than your balance";

  return (
    <main className={css({ maxWidth: "lg", mx: "auto", p: "6" })}>
      <Heading level={1}>Send money</Heading>
      <Card className={css({ mt: "4", boxShadow: "lg" })}>
        <Stack>
          <Text tone="muted">Available balance {formatMoney(availableBalance)}</Text>
          <Select
            label="Recipient"
            placeholder="Select…"
            options={recipients.map((r) => ({ value: r.name, label: r.name }))}
            onValueChange={setRecipient}
            error={stage === "checked" && !recipient && "Choose a recipient"}
          />
          <TextField label="Amount" value={amount} onValueChange={setAmount} error={stage === "checked" && amountError} />
          <TextField label="Reference" />
          <RadioGroup label="Speed" value={speed} onValueChange={setSpeed} options={speeds.map((s) => ({ value: s.id, label: `${s.name} ${formatMoney(s.fee)}` }))} />
          <Button onClick={() => setStage(recipient && !amountError ? "review" : "checked")}>Review transfer</Button>
          {stage === "sent" && <Text tone="success">Transfer sent</Text>}
        </Stack>
      </Card>
      <Modal isOpen={stage === "review"} title="Confirm transfer">
        <Text>{recipient}: {formatMoney(Number(amount))} + {formatMoney(fee)} = {formatMoney(total)}</Text>
        <Button variant="outline" onClick={() => setStage("editing")}>Go back</Button>
        <Button onClick={() => setStage("sent")}>Send now</Button>
      </Modal>
    </main>
  );
}
