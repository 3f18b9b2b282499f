"use client";

import { Button, Card, Heading, Text } from "@vektos/ds";
import { useState } from "react";
import { account, consequences } from "../fixtures/data";

export default function Page() {
  const [open, setOpen] = useState(false);
  const [deleted, setDeleted] = useState(false);

  if (deleted) return <p style={{ padding: 32, color: "green" }}>Your account has been deleted</p>;

  return (
    <main style={{ maxWidth: 640, margin: "0 auto", padding: "32px 16px" }}>
      <Heading level={1} mb="6">Account settings</Heading>
      <Card>
        <Text weight="semibold">{account.name}</Text>
        <p style={{ color: "#6b7280" }}>{account.email}</p>
        <ul style={{ margin: "16px 0" }}>
          {consequences.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
        <Button variant="danger" onClick={() => setOpen(true)}>Delete account</Button>
      </Card>
      {open && (
        <div
          onClick={() => setOpen(false)}
          style={{ position: "fixed", inset: 0, display: "grid", placeItems: "center", background: "rgba(0, 0, 0, 0.5)" }}
        >
          <div role="dialog" aria-label="Delete this account?" style={{ background: "white", padding: 24, borderRadius: 12 }}>
            <Heading mb="4">Delete this account?</Heading>
            <Button variant="secondary" mr="2" onClick={() => setOpen(false)}>Keep account</Button>
            <Button variant="danger" onClick={() => setDeleted(true)}>Delete permanently</Button>
          </div>
        </div>
      )}
    </main>
  );
}
