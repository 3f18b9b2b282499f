"use client";

import { Badge, Button, Card, Dialog, Heading, Stack, Text, TextArea } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import { conversations, quickReplies, type Conversation } from "../fixtures/data";
import { List } from "./List";

const page = css({ maxWidth: "6xl", mx: "auto", px: "4", py: "6" });
const panes = css({ display: "flex", flexDirection: { base: "column", lg: "row" }, alignItems: { lg: "flex-start" }, gap: "4", mt: "5" });
const bubble = cva({
  base: { maxWidth: "sm", px: "4", py: "2", borderRadius: "lg" },
  variants: { from: { guest: { alignSelf: "flex-start", bg: "bg.subtle" }, host: { alignSelf: "flex-end", bg: "info.default", color: "fg.inverse" } } },
});
const tones = { Requested: "warning", Confirmed: "success", Declined: "danger" } as const;

interface PaneProps {
  conversation: Conversation;
  onChange: (changes: Partial<Conversation>) => void;
}

function Thread({ conversation: { guest, messages }, onChange }: PaneProps) {
  const [reply, setReply] = useState("");

  function send() {
    onChange({ messages: [...messages, { from: "host", time: "Now", text: reply.trim() }] });
    setReply("");
  }

  return (
    <Card as="section" flex="1">
      <Stack gap="3">
        <Heading>{guest}</Heading>
        {messages.map(({ from, time, text }, index) => (
          <div key={index} className={bubble({ from })}>
            <Text>{text}</Text>
            <Text size="xs">{time}</Text>
          </div>
        ))}
        <Stack direction="row" gap="2" mt="4" wrap>
          {quickReplies.map(({ label, text }) => (
            <Button key={label} variant="secondary" size="sm" onClick={() => setReply(text)}>{label}</Button>
          ))}
        </Stack>
        <TextArea label="Your reply" value={reply} onValueChange={setReply} />
        <Button alignSelf="end" disabled={!reply.trim()} onClick={send}>Send</Button>
      </Stack>
    </Card>
  );
}

function Booking({ conversation: { dates, guests, payout, status }, onChange }: PaneProps) {
  const [asking, setAsking] = useState(false);

  function decline() {
    onChange({ status: "Declined" });
    setAsking(false);
  }

  return (
    <Card as="aside" width={{ lg: "64" }}>
      <Stack gap="3">
        <Heading>Booking</Heading>
        <Badge tone={tones[status]}>{status}</Badge>
        <Text>{dates}, {guests} guests</Text>
        <Stack as="dl" gap="0">
          <Text as="dt" size="sm" tone="muted">Payout</Text>
          <Text as="dd" size="2xl" weight="semibold" numeric>{payout}</Text>
        </Stack>
        {status === "Requested" && (
          <Stack direction="row" gap="2">
            <Button variant="secondary" onClick={() => onChange({ status: "Confirmed" })}>Accept</Button>
            <Button variant="ghost" onClick={() => setAsking(true)}>Decline</Button>
          </Stack>
        )}
      </Stack>
      <Dialog role="alertdialog" open={asking} onOpenChange={setAsking} title="Decline this request?" actions={<Button variant="danger" onClick={decline}>Yes, decline</Button>} />
    </Card>
  );
}

export default function Page() {
  const [all, setAll] = useState(conversations);
  const [openGuest, setOpenGuest] = useState(conversations[0]?.guest ?? "");
  const opened = all.find(({ guest }) => guest === openGuest);

  function change(guest: string, changes: Partial<Conversation>) {
    setAll(all.map((each) => (each.guest === guest ? { ...each, ...changes } : each)));
  }

  function open(guest: string) {
    setOpenGuest(guest);
    change(guest, { unread: false });
  }

  return (
    <main className={page}>
      <Stack direction="row" align="center" gap="3" wrap>
        <Heading level={1}>Guest messages</Heading>
        <Badge tone="danger">{all.filter(({ unread }) => unread).length} unread</Badge>
      </Stack>
      <div className={panes}>
        <List conversations={all} openGuest={openGuest} onOpen={open} />
        {opened && <Thread key={openGuest} conversation={opened} onChange={(changes) => change(openGuest, changes)} />}
        {opened && <Booking conversation={opened} onChange={(changes) => change(openGuest, changes)} />}
      </div>
    </main>
  );
}
