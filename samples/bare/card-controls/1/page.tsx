"use client";

import { Button, Card, Heading, Stack, Switch, TextField } from "@vektos/ds";
import { useState } from "react";
import { card, formatMoney, waysToPay } from "../fixtures/data";

const face = {
  maxWidth: 340,
  padding: 24,
  borderRadius: 16,
  color: "#fff",
  background: "linear-gradient(135deg, #1e3a8a, #6d28d9)",
};

export default function Page() {
  const [frozen, setFrozen] = useState(card.frozen);
  const [limit, setLimit] = useState(card.monthlyLimit);
  const [draft, setDraft] = useState("");
  const [valid, setValid] = useState<boolean>();

  function save() {
    const ok = Number(draft) >= 1 && Number(draft) <= card.maximumLimit;
    setValid(ok);
    if (ok) setLimit(Number(draft));
  }

  return (
    <Stack maxWidth="xl" mx="auto" my="8">
      <Heading level={1}>Card controls</Heading>
      <div style={face}>
        <p style={{ fontSize: 22, letterSpacing: "2px" }}>•••• {card.lastDigits}</p>
        <p>{card.holder} {card.expires}</p>
      </div>
      {frozen && <div style={{ padding: 12, background: "#fef3c7", color: "#92400e" }}>Your card is frozen</div>}
      <Card>
        <Stack>
          <Switch label="Freeze card" checked={frozen} onCheckedChange={setFrozen} />
          {waysToPay.map((way) => (
            <Switch key={way.id} label={way.name} defaultChecked={way.enabled} disabled={frozen} />
          ))}
          <p>Spent {formatMoney(card.spentThisMonth)} of {formatMoney(limit)}</p>
          <TextField label="Monthly limit" value={draft} onValueChange={setDraft} error={valid === false && "Enter a limit from €1 to €10,000"} />
          <Button onClick={save}>Save limit</Button>
          {valid && <p style={{ color: "seagreen" }}>Limit updated</p>}
        </Stack>
      </Card>
    </Stack>
  );
}
