import { Button, Card, Dialog, Heading, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);

  return (
    <main className={css({ maxWidth: "[600px]", mx: "auto", p: "6" })}>
      <Heading level={1} mb="6">Account settings</Heading>
      {deleted ? (
        <p className={css({ color: "green.600", fontWeight: "semibold" })}>Your account has been deleted</p>
      ) : (
        <Card UNSAFE_style={{ borderColor: "#fca5a5" }}>
          <Stack gap="3" align="start">
            <Text>{account.name} · {account.email}</Text>
            <ul className={css({ color: "danger.default", fontSize: "sm" })}>
              {consequences.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
            <Button variant="danger" onClick={() => setOpen(true)}>Delete account</Button>
          </Stack>
        </Card>
      )}
      <Dialog open={open} onOpenChange={setOpen} title="Delete this account?">
        <Stack direction="row" gap="2" wrap>
          <Button onClick={() => setOpen(false)}>Keep account</Button>
          <Button
            variant="danger"
            onClick={() => {
              setOpen(false);
              setDeleted(true);
            }}
          >
            Delete permanently
          </Button>
        </Stack>
      </Dialog>
    </main>
  );
}
