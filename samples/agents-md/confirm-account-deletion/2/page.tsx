"use client";

import { Alert, Button, Card, Dialog, Heading, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { account, consequences } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "2xl", mx: "auto", px: "4", py: "8" });
const bullets = css({ display: "grid", gap: "1", pl: "5", listStyleType: "disc", color: "danger.default" });

export default function Page() {
  const [asking, setAsking] = useState(false);
  const [deleted, setDeleted] = useState(false);

  function deleteAccount() {
    setAsking(false);
    setDeleted(true);
  }

  return (
    <main className={page}>
      <Heading level={1}>Account settings</Heading>
      {deleted ? (
        <Alert tone="success" title="Your account has been deleted">
          We have sent a confirmation to {account.email}.
        </Alert>
      ) : (
        <>
          <Card as="section">
            <Stack gap="1">
              <Heading>{account.name}</Heading>
              <Text tone="muted">{account.email}</Text>
            </Stack>
          </Card>
          <Card as="section">
            <Stack>
              <Heading>What happens</Heading>
              <ul className={bullets}>
                {consequences.map((consequence) => (
                  <li key={consequence}>{consequence}</li>
                ))}
              </ul>
              <Button variant="danger" alignSelf="start" onClick={() => setAsking(true)}>
                Delete account
              </Button>
            </Stack>
          </Card>
        </>
      )}
      <Dialog
        role="alertdialog"
        open={asking}
        onOpenChange={setAsking}
        title="Delete this account?"
        description={`${account.name} will be closed for good. This cannot be undone.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setAsking(false)}>
              Keep account
            </Button>
            <Button variant="danger" onClick={deleteAccount}>
              Delete permanently
            </Button>
          </>
        }
      />
    </main>
  );
}
