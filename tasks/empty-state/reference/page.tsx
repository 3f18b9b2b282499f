"use client";

import { Button, Card, EmptyState, Heading, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { formatMoney, goals as initialGoals, introduction, suggestedGoal } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });

export default function Page() {
  const [goals, setGoals] = useState(initialGoals);

  return (
    <main className={page}>
      <Heading level={1}>Savings goals</Heading>
      {goals.length === 0 ? (
        <EmptyState
          title="Nothing saved up yet"
          description={introduction}
          action={<Button onClick={() => setGoals([suggestedGoal])}>Add a starter goal</Button>}
        />
      ) : (
        <Stack as="ul">
          {goals.map((goal) => (
            <Card as="li" key={goal.id}>
              <Stack direction="row" align="center" justify="between" wrap>
                <Stack gap="1">
                  <Heading>{goal.name}</Heading>
                  <Text tone="muted">Target: {formatMoney(goal.target)}</Text>
                </Stack>
                <Button variant="secondary" size="sm" onClick={() => setGoals(goals.filter((other) => other !== goal))}>
                  Remove goal
                </Button>
              </Stack>
            </Card>
          ))}
        </Stack>
      )}
    </main>
  );
}
