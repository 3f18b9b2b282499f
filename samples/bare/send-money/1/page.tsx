"use client";

import { Button, Card, Dialog, Heading, Select, Stack, TextField } from "@vektos/ds";
import { useState } from "react";
import { availableBalance, formatMoney, recipients, speeds } from "../fixtures/data";

const errorText = { color: "#dc2626", fontSize: "13px" };

export default function Page() {
  const [recipient, setRecipient] = useState("");
  const [amount, setAmount] = useState("");
  const [fee, setFee] = useState(0);
  const [stage, setStage] = useState<"editing" | "checked" | "review" | "sent">("editing");
  const total = Number(amount) + fee;
  const amountError = !(Number(amount) > 0) ? "Enter an amount above zero" : total > availableBalance && "That is more than your balance";

  return (
    <main style={{ maxWidth: "520px", margin: "40px auto" }}>
      <Card>
        <Stack>
          <Heading level={1}>Send money</Heading>
          <p>Available balance: <b>{formatMoney(availableBalance)}</b></p>
          <Select label="Recipient" placeholder="Select…" options={recipients.map((r) => ({ value: r.name, label: r.name }))} onValueChange={setRecipient} />
          {stage === "checked" && !recipient && <p style={errorText}>Choose a recipient</p>}
          <TextField label="Amount" autoFocus value={amount} onValueChange={setAmount} />
          {stage === "checked" && amountError && <p style={errorText}>{amountError}</p>}
          <TextField label="Reference" />
          <div role="radiogroup" aria-label="Speed">
            {speeds.map((speed) => (
              <label key={speed.id} style={{ display: "flex", gap: 8, padding: 6 }}>
                <input type="radio" name="speed" checked={fee === speed.fee} onChange={() => setFee(speed.fee)} />
                {speed.name} ({formatMoney(speed.fee)})
              </label>
            ))}
          </div>
          <Button onClick={() => setStage(recipient && !amountError ? "review" : "checked")}>Review transfer</Button>
          {stage === "sent" && <p style={{ color: "#16a34a" }}>Transfer sent</p>}
        </Stack>
      </Card>
      <Dialog open={stage === "review"} onOpenChange={() => setStage("editing")} title="Confirm transfer">
        <p>
          {formatMoney(Number(amount))} to {recipient}, plus a fee of {formatMoney(fee)}: {formatMoney(total)}
        </p>
        <Button onClick={() => setStage("sent")}>Send now</Button>
        <Button variant="ghost" onClick={() => setStage("editing")}>Go back</Button>
      </Dialog>
    </main>
  );
}
