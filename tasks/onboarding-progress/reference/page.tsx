"use client";

import { Alert, Button, Card, Heading, Stack, Steps, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { stages } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });

const names = stages.map((stage) => stage.name);

export default function Page() {
  const [current, setCurrent] = useState(1);
  const stage = stages[current - 1];

  return (
    <main className={page}>
      <Heading level={1}>Open your account</Heading>
      <Steps steps={names} current={current} />
      {stage ? (
        <Card as="section" size="lg">
          <Stack gap="2" aria-live="polite">
            <Text size="sm" weight="medium" tone="accent">
              Step {current} of {stages.length}
            </Text>
            <Heading size="xl">{stage.name}</Heading>
            <Text tone="muted">{stage.instructions}</Text>
          </Stack>
          <Stack direction="row" gap="3" justify="end" wrap mt="8">
            {current > 1 && <Button variant="secondary" onClick={() => setCurrent(current - 1)}>Back</Button>}
            <Button onClick={() => setCurrent(current + 1)}>{current < stages.length ? "Continue" : "Submit application"}</Button>
          </Stack>
        </Card>
      ) : (
        <Alert tone="success" title="Application submitted">We will email you as soon as we have decided.</Alert>
      )}
    </main>
  );
}
