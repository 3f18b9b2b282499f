"use client";

import { useState, type FormEvent } from "react";
import { Badge, Button, Card, Dialog, EmptyState, Heading, Stack, Switch, Text, TextArea, TextField } from "@vektos/ds";
import { css, cva, cx } from "@vektos/ds/css";
import { conversations as firstConversations, quickReplies, type Conversation } from "../fixtures/data";

// The brief's colours and sizes are mapped to the nearest tokens (AGENTS.md).
const cottageColour = {
  "Sea View": css({ bg: "info.subtle", color: "info.text", borderColor: "info.default" }),
  "Gorse Barn": css({ bg: "warning.subtle", color: "warning.text", borderColor: "warning.default" }),
  "Moss Lodge": css({ bg: "success.subtle", color: "success.text", borderColor: "success.default" }),
};
const statusTone = { Requested: "warning", Confirmed: "success", Declined: "danger" } as const;

const avatar = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "10", borderWidth: "thick", borderStyle: "solid", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });
const row = cva({
  base: { position: "relative", display: "flex", alignItems: "center", py: "2", px: "3", borderRadius: "sm" },
  variants: {
    open: { true: { bg: "accent.subtle" }, false: { _hover: { bg: "bg.subtle" } } },
    unread: { true: { fontWeight: "semibold" } },
  },
});
const bubble = cva({
  base: { maxW: "4/5", px: "4", py: "2", borderRadius: "lg", overflowWrap: "anywhere", whiteSpace: "pre-wrap" },
  variants: {
    from: {
      guest: { alignSelf: "flex-start", bg: "bg.subtle" },
      host: { alignSelf: "flex-end", bg: "info.default", color: "fg.inverse" },
    },
  },
});

function ListEntry({ chat, open, onOpen }: { chat: Conversation; open: boolean; onOpen: () => void }) {
  return (
    <li className={row({ open, unread: chat.unread })}>
      {open && <span className={css({ position: "absolute", insetBlock: "0", left: "0", w: "1", bg: "accent.default" })} />}
      <span aria-hidden className={cx(avatar, cottageColour[chat.cottage])}>{chat.guest.split(" ").map((word) => word[0]).join("")}</span>
      <div className={css({ flex: "1", minW: "0" })}>
        <Button variant="ghost" size="sm" aria-current={open} onClick={onOpen}>
          <Text as="span" tone="default" weight={chat.unread ? "semibold" : "regular"}>{chat.guest}</Text>
          {/* Makes the whole row this button's target. */}
          <span className={css({ position: "absolute", inset: "0" })} />
        </Button>
        <Text size="xs" tone="muted" ml="3">{chat.cottage}</Text>
        <p className={css({ ml: "3", fontSize: "sm", truncate: true })}>{chat.messages.at(-1)?.text}</p>
      </div>
      {chat.unread && <span role="img" aria-label="Unread" className={css({ flex: "none", boxSize: "2", ml: "2", bg: "danger.default", borderRadius: "full" })} />}
    </li>
  );
}

export default function Page() {
  const [chats, setChats] = useState(firstConversations);
  const [openGuest, setOpenGuest] = useState(firstConversations[0].guest);
  const [search, setSearch] = useState("");
  const [unreadOnly, setUnreadOnly] = useState(false);
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const [declining, setDeclining] = useState(false);

  const current = chats.find((chat) => chat.guest === openGuest) ?? chats[0];
  const draft = drafts[openGuest] ?? "";
  const query = search.trim().toLowerCase();
  const shown = chats.filter((chat) => (!unreadOnly || chat.unread) && [chat.guest, chat.cottage].some((text) => text.toLowerCase().includes(query)));
  const unread = chats.filter((chat) => chat.unread).length;

  function update(guest: string, changes: Partial<Conversation>) {
    setChats(chats.map((chat) => (chat.guest === guest ? { ...chat, ...changes } : chat)));
  }

  function setDraft(text: string) {
    setDrafts({ ...drafts, [openGuest]: text });
  }

  function open(guest: string) {
    setOpenGuest(guest);
    update(guest, { unread: false });
  }

  function send(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    update(openGuest, { messages: [...current.messages, { from: "host", time, text: draft.trim() }] });
    setDraft("");
  }

  function decline() {
    update(openGuest, { status: "Declined" });
    setDeclining(false);
  }

  return (
    <main className={css({ minH: "100dvh", p: "4", bg: "bg.canvas", color: "fg.default" })}>
      <Stack maxWidth="6xl" mx="auto">
        <Stack direction="row" align="center" gap="3" wrap>
          <Heading level={1}>Guest messages</Heading>
          <Badge tone={unread > 0 ? "danger" : "neutral"}>{unread} unread</Badge>
        </Stack>
        <div className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, gap: "4" })}>
          <Card as="section" size="sm" aria-label="Conversations" flex="none" width={{ lg: "xs" }}>
            <Stack gap="3">
              <TextField label="Search messages" type="search" value={search} onValueChange={setSearch} />
              <Switch label="Unread only" checked={unreadOnly} onCheckedChange={setUnreadOnly} />
              {shown.length === 0 ? (
                <EmptyState title="No conversations found" />
              ) : (
                <Stack as="ul" gap="1">
                  {shown.map((chat) => <ListEntry key={chat.guest} chat={chat} open={chat === current} onOpen={() => open(chat.guest)} />)}
                </Stack>
              )}
            </Stack>
          </Card>

          <Card as="section" size="sm" flex="1" minWidth="0">
            <Stack>
              <Heading size="lg">{current.guest}</Heading>
              <div key={current.guest} role="log" aria-label="Messages" className={css({ display: "flex", flexDirection: "column", gap: "2", minH: { lg: "64" } })}>
                {current.messages.map((message, index) => (
                  <div key={index} className={bubble({ from: message.from })}>
                    <Text>{message.text}</Text>
                    <Text size="xs" align="end" numeric>{message.time}</Text>
                  </div>
                ))}
              </div>
              <Stack direction="row" gap="2" wrap role="group" aria-label="Quick replies">
                {quickReplies.map(({ label, text }) => <Button key={label} variant="secondary" size="sm" onClick={() => setDraft(text)}>{label}</Button>)}
              </Stack>
              <form onSubmit={send}>
                <Stack direction="row" align="end" gap="2">
                  <TextArea label="Your reply" rows={2} flex="1" minWidth="0" value={draft} onValueChange={setDraft} />
                  <Button type="submit" disabled={!draft.trim()}>Send</Button>
                </Stack>
              </form>
            </Stack>
          </Card>

          <Card as="section" size="sm" flex="none" width={{ lg: "64" }}>
            <Stack>
              <Stack direction="row" align="center" justify="between" gap="2">
                <Heading size="lg">Booking</Heading>
                <Badge role="status" tone={statusTone[current.status]}>{current.status}</Badge>
              </Stack>
              <dl>
                <Text as="dt" size="xs" tone="muted">Dates</Text>
                <Text as="dd" mb="3">{current.dates}</Text>
                <Text as="dt" size="xs" tone="muted">Guests</Text>
                <Text as="dd" mb="3">{current.guests}</Text>
                <Text as="dt" size="xs" tone="muted">Payout</Text>
                <Text as="dd" size="2xl" weight="semibold" numeric>{current.payout}</Text>
              </dl>
              {current.status === "Requested" && (
                <Stack direction="row" gap="2">
                  <Button variant="secondary" flex="1" onClick={() => update(openGuest, { status: "Confirmed" })}>Accept</Button>
                  <Button variant="danger" flex="1" onClick={() => setDeclining(true)}>Decline</Button>
                </Stack>
              )}
            </Stack>
          </Card>
        </div>
      </Stack>
      <Dialog
        role="alertdialog"
        open={declining}
        onOpenChange={setDeclining}
        title="Decline this request?"
        description={`${current.guest} asked for ${current.cottage}, ${current.dates}.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setDeclining(false)}>Keep request</Button>
            <Button variant="danger" onClick={decline}>Yes, decline</Button>
          </>
        }
      />
    </main>
  );
}
