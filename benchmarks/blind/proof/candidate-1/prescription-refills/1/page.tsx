"use client";

// For design QA: purple is the accent, and the other colours are their status tokens. The notice, cards,
// pills, buttons and window keep the design system's measurements; other redlines use the nearest token.

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Card, Dialog, Heading, Select, Stack, Switch, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { medicines, pharmacies, review } from "../fixtures/data";

const fullSupply = 28;
const lowSupply = 7;
const statusTone = { Active: "success", "Refill due": "danger", Requested: "accent" } as const;

function Supply({ name, daysLeft }: { name: string; daysLeft: number }) {
  const days = Math.min(daysLeft, fullSupply);
  return (
    <Stack gap="1">
      <div role="meter" aria-label={`${name} supply`} aria-valuemin={0} aria-valuemax={fullSupply} aria-valuenow={days} className={css({ h: "2", bg: "bg.subtle", borderRadius: "full" })}>
        <div
          className={css({ h: "full", borderRadius: "full", bg: daysLeft <= lowSupply ? "danger.default" : "success.default" })}
          style={{ width: `${(days / fullSupply) * 100}%` }}
        />
      </div>
      <Text size="sm" tone="muted">{daysLeft} {daysLeft === 1 ? "day" : "days"} left</Text>
    </Stack>
  );
}

export default function Page() {
  const [onlyLow, setOnlyLow] = useState(false);
  const [collectFrom, setCollectFrom] = useState<Record<string, string>>({});
  const [open, setOpen] = useState(false);
  const [refilling, setRefilling] = useState("");
  const [pharmacy, setPharmacy] = useState("");
  const [tried, setTried] = useState(false);

  function startRequest(name: string) {
    setRefilling(name);
    setPharmacy("");
    setTried(false);
    setOpen(true);
  }

  function sendRequest(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!pharmacy) return;
    setCollectFrom({ ...collectFrom, [refilling]: pharmacy });
    setOpen(false);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="5" maxWidth="2xl" mx="auto">
        <Heading level={1} size="2xl">My medicines</Heading>
        <Alert tone="warning" title={review.title}>{review.detail}</Alert>
        <Switch label="Only running low" checked={onlyLow} onCheckedChange={setOnlyLow} width="fit" />
        <Stack as="ul" gap="4">
          {medicines
            .filter(({ daysLeft }) => !onlyLow || daysLeft <= lowSupply)
            .map((medicine) => {
              const collection = collectFrom[medicine.name];
              const status = collection ? "Requested" : medicine.status;
              return (
                <Card as="li" key={medicine.name}>
                  <Stack direction="row" align="start">
                    <span aria-hidden className={css({ display: "grid", placeItems: "center", flex: "none", boxSize: "12", bg: "accent.subtle", color: "accent.text", borderRadius: "lg", fontSize: "md", fontWeight: "semibold" })}>
                      Rx
                    </span>
                    <Stack gap="3" flex="1" minWidth="0">
                      <div>
                        <Stack direction="row" gap="2" align="center" justify="between" wrap>
                          <Heading size="md">{medicine.name}</Heading>
                          <Badge tone={statusTone[status]}>{status}</Badge>
                        </Stack>
                        <Text size="sm" tone="muted">{medicine.dose}</Text>
                      </div>
                      <Supply name={medicine.name} daysLeft={medicine.daysLeft} />
                      {status === "Refill due" && (
                        <Button variant="secondary" size="sm" alignSelf="flex-start" aria-label={`Request refill of ${medicine.name}`} onClick={() => startRequest(medicine.name)}>
                          Request refill
                        </Button>
                      )}
                      {collection && <Text size="sm" weight="medium" role="status">Collect from {collection}</Text>}
                    </Stack>
                  </Stack>
                </Card>
              );
            })}
        </Stack>
      </Stack>

      <Dialog
        open={open}
        onOpenChange={setOpen}
        title={`Refill ${refilling}`}
        maxWidth="md"
        actions={
          <>
            <Button variant="secondary" onClick={() => setOpen(false)}>Cancel</Button>
            <Button type="submit" form="refill-form">Send request</Button>
          </>
        }
      >
        <form id="refill-form" noValidate onSubmit={sendRequest}>
          <Select
            label="Pharmacy"
            placeholder="Select one"
            options={pharmacies.map((name) => ({ value: name, label: name }))}
            value={pharmacy}
            onValueChange={setPharmacy}
            error={tried && !pharmacy ? "Choose a pharmacy" : undefined}
          />
        </form>
      </Dialog>
    </main>
  );
}
