"use client";

import { Alert, Badge, Button, Card, Dialog, Heading, Select, Stack, Switch, Text } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import { medicines, pharmacies, review } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });
const mark = css({ display: "grid", placeItems: "center", flexShrink: 0, width: "10", height: "10", bg: "info.subtle", color: "info.text", borderRadius: "md", fontWeight: "semibold" });
const track = css({ height: "2", overflow: "hidden", bg: "bg.subtle", borderRadius: "full" });
const supply = cva({
  base: { height: "full", borderRadius: "full" },
  variants: { low: { true: { bg: "danger.default" }, false: { bg: "success.default" } } },
});

const LOW_DAYS = 7;
const FULL_DAYS = 28;
const tones = { Active: "success", "Refill due": "danger", Requested: "info" } as const;
const pharmacyOptions = pharmacies.map((name) => ({ value: name, label: name }));

export default function Page() {
  const [onlyLow, setOnlyLow] = useState(false);
  const [collectFrom, setCollectFrom] = useState<Record<string, string>>({});
  const [request, setRequest] = useState<{ medicine: string; pharmacy: string; tried?: boolean }>();

  function send() {
    if (!request) return;
    if (!request.pharmacy) return setRequest({ ...request, tried: true });
    setCollectFrom({ ...collectFrom, [request.medicine]: request.pharmacy });
    setRequest(undefined);
  }

  return (
    <main className={page}>
      <Heading level={1}>My medicines</Heading>
      <Alert tone="warning" title={review.title}>{review.detail}</Alert>
      <Switch label="Only running low" checked={onlyLow} onCheckedChange={setOnlyLow} />
      <Stack as="ul" gap="3">
        {medicines.filter(({ daysLeft }) => !onlyLow || daysLeft <= LOW_DAYS).map(({ name, dose, daysLeft, status: given }) => {
          const status = collectFrom[name] ? "Requested" : given;
          return (
            <Card as="li" key={name} size="sm">
              <Stack direction="row">
                <span className={mark} aria-hidden>Rx</span>
                <Stack gap="2" flex="1">
                  <Stack direction="row" gap="2" justify="between" wrap>
                    <Heading>{name}</Heading>
                    <Badge tone={tones[status]}>{status}</Badge>
                  </Stack>
                  <Text size="sm" tone="muted">{dose}</Text>
                  <div className={track}>
                    <div className={supply({ low: daysLeft <= LOW_DAYS })} style={{ width: `${(100 * daysLeft) / FULL_DAYS}%` }} />
                  </div>
                  <Text size="sm" tone="muted">{daysLeft} days left</Text>
                  {status === "Requested" && <Text size="sm">Collect from {collectFrom[name]}</Text>}
                  {status === "Refill due" && (
                    <Button variant="secondary" size="sm" alignSelf="flex-start" aria-label={`Request refill of ${name}`} onClick={() => setRequest({ medicine: name, pharmacy: "" })}>
                      Request refill
                    </Button>
                  )}
                </Stack>
              </Stack>
            </Card>
          );
        })}
      </Stack>
      {request && (
        <Dialog open onOpenChange={() => setRequest(undefined)} title={`Refill ${request.medicine}`} actions={<Button onClick={send}>Send request</Button>}>
          <Select
            label="Pharmacy"
            placeholder="Nearby pharmacies"
            options={pharmacyOptions}
            value={request.pharmacy}
            onValueChange={(pharmacy) => setRequest({ ...request, pharmacy })}
            error={request.tried && !request.pharmacy && "Choose a pharmacy"}
          />
        </Dialog>
      )}
    </main>
  );
}
