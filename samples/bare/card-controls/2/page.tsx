"use client";

import { Alert, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { card, formatMoney, waysToPay } from "../fixtures/data";

const face = css({ p: "6", bg: "fg.default", color: "bg.surface", borderRadius: "lg" });
const setting = css({ display: "flex", justifyContent: "space-between", py: "2" });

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
    <main className={css({ maxWidth: "xl", mx: "auto", p: "6" })}>
      <Stack>
        <Heading level={1}>Card controls</Heading>
        <div className={face}>
          <Text size="xl" mono>•••• {card.lastDigits}</Text>
          <Text>{card.holder} · {card.expires}</Text>
        </div>
        {frozen && <Alert tone="warning">Your card is frozen</Alert>}
        <Card>
          <label className={setting}>
            Freeze card <input type="checkbox" checked={frozen} onChange={(e) => setFrozen(e.target.checked)} />
          </label>
          {waysToPay.map((way) => (
            <label key={way.id} className={setting}>
              {way.name} <input type="checkbox" defaultChecked={way.enabled} disabled={frozen} />
            </label>
          ))}
        </Card>
        <Text>Spent {formatMoney(card.spentThisMonth)} of {formatMoney(limit)}</Text>
        <TextField label="Monthly limit" value={draft} onValueChange={setDraft} error={valid === false && "Enter a limit from €1 to €10,000"} />
        {/* @ts-expect-error the types lack fullWidth */}
        <Button fullWidth onClick={save}>Save limit</Button>
        {valid && <Alert tone="success">Limit updated</Alert>}
      </Stack>
    </main>
  );
}
