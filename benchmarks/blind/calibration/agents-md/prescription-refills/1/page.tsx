"use client";

import { useState } from "react";
import { Alert, Badge, Button, Card, Dialog, EmptyState, Heading, Select, Stack, Switch, Text } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { medicines, pharmacies, review } from "../fixtures/data";

const fullSupply = 28;
const lowSupply = 7;
const statusTone = { Active: "success", "Refill due": "danger", Requested: "accent" } as const;

// For design QA: the redlines are mapped to the nearest tokens and stock components (AGENTS.md).
// The mock's purple is the accent here, so matching it exactly is a change to the theme.
const rx = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "12", bg: "accent.subtle", color: "accent.text", borderRadius: "lg", fontWeight: "semibold" });
const supply = cva({ variants: { low: { true: { fill: "danger.default" }, false: { fill: "success.default" } } } });

export default function Page() {
  const [onlyLow, setOnlyLow] = useState(false);
  const [collectFrom, setCollectFrom] = useState<Record<string, string>>({});
  const [open, setOpen] = useState(false);
  const [requesting, setRequesting] = useState("");
  const [pharmacy, setPharmacy] = useState("");
  const [tried, setTried] = useState(false);

  const shown = medicines.filter((medicine) => !onlyLow || medicine.daysLeft <= lowSupply);

  function begin(name: string) {
    setRequesting(name);
    setPharmacy("");
    setTried(false);
    setOpen(true);
  }

  function send() {
    setTried(true);
    if (!pharmacy) return;
    setCollectFrom({ ...collectFrom, [requesting]: pharmacy });
    setOpen(false);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="5" maxWidth="2xl" mx="auto">
        <Heading level={1}>My medicines</Heading>
        <Alert tone="warning" title={review.title}>{review.detail}</Alert>
        <Switch label="Only running low" checked={onlyLow} onCheckedChange={setOnlyLow} />
        {shown.length === 0 && <EmptyState title="Nothing is running low" />}
        <Stack as="ul">
          {shown.map(({ name, dose, daysLeft, status: firstStatus }) => {
            const status = collectFrom[name] ? "Requested" : firstStatus;
            return (
              <Card as="li" key={name}>
                <Stack direction="row" align="start">
                  <span aria-hidden className={rx}>Rx</span>
                  <Stack gap="2" flex="1" minWidth="0">
                    <Stack direction="row" align="center" justify="between" gap="2" wrap>
                      <Heading size="md">{name}</Heading>
                      <Badge tone={statusTone[status]}>{status}</Badge>
                    </Stack>
                    <Text size="sm" tone="muted">{dose}</Text>
                    <svg aria-hidden className={css({ w: "full", h: "2", bg: "bg.subtle", borderRadius: "full" })}>
                      <rect width={`${Math.min(100, (daysLeft / fullSupply) * 100)}%`} height="100%" ry="50%" className={supply({ low: daysLeft <= lowSupply })} />
                    </svg>
                    <Stack direction="row" align="center" justify="between" gap="2" wrap>
                      <Text size="sm" tone="muted">{daysLeft} {daysLeft === 1 ? "day" : "days"} left</Text>
                      {status === "Refill due" && <Button variant="secondary" size="sm" aria-label={`Request refill of ${name}`} onClick={() => begin(name)}>Request refill</Button>}
                      {collectFrom[name] && <Text role="status" size="sm" weight="medium">Collect from {collectFrom[name]}</Text>}
                    </Stack>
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
        title={`Refill ${requesting}`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setOpen(false)}>Cancel</Button>
            <Button onClick={send}>Send request</Button>
          </>
        }
      >
        <Select label="Pharmacy" placeholder="Select one" options={pharmacies.map((name) => ({ value: name, label: name }))} value={pharmacy} onValueChange={setPharmacy} error={tried && !pharmacy ? "Choose a pharmacy" : undefined} />
      </Dialog>
    </main>
  );
}
