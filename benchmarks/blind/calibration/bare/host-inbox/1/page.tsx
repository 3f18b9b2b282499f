"use client";

import { useState, type FormEvent } from "react";
import { Badge, Button, Card, Dialog, EmptyState, Heading, Stack, Switch, Text, TextArea, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { conversations as firstConversations, quickReplies, type Conversation } from "../fixtures/data";

const statusTones = { Requested: "warning", Confirmed: "success", Declined: "danger" } as const;
const cottageColours = {
  "Sea View": css({ bg: "[#2A7DE1]" }),
  "Gorse Barn": css({ bg: "[#E9A800]" }),
  "Moss Lodge": css({ bg: "[#4C8C2B]" }),
};

const panes = css({ display: "grid", gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "300px minmax(0, 1fr) 260px" }, gap: "4", alignItems: "start" });
const entry = css({
  display: "flex", alignItems: "center", gap: "3", w: "full", p: "2", bg: "transparent", color: "fg.default", textAlign: "start", cursor: "pointer",
  borderWidth: "[0 0 0 3px]", borderStyle: "solid", borderColor: "transparent",
  _hover: { bg: "bg.subtle" },
  "&[aria-current=true]": { bg: "info.subtle", borderColor: "info.default" },
});
// Black is the one ink that is readable on all three cottage colours.
const avatar = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "10", color: "[#000]", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });
const bubble = css({ maxW: "4/5", px: "4", py: "2", borderRadius: "[18px]", whiteSpace: "pre-wrap", overflowWrap: "anywhere" });
const sides = {
  guest: css({ alignSelf: "flex-start", bg: "gray.100", color: "gray.900" }),
  host: css({ alignSelf: "flex-end", bg: "blue.600", color: "[#fff]" }),
};

// Button has no pill shape.
const pill = { borderRadius: 999 };

export default function Page() {
  const [conversations, setConversations] = useState(firstConversations);
  const [openGuest, setOpenGuest] = useState(firstConversations[0].guest);
  const [search, setSearch] = useState("");
  const [unreadOnly, setUnreadOnly] = useState(false);
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const [declining, setDeclining] = useState(false);

  const open = conversations.find(({ guest }) => guest === openGuest) ?? conversations[0];
  const draft = drafts[open.guest] ?? "";
  const query = search.trim().toLowerCase();
  const shown = conversations.filter(({ guest, cottage, unread }) => (unread || !unreadOnly) && [guest, cottage].some((text) => text.toLowerCase().includes(query)));

  function update(guest: string, changes: Partial<Conversation>) {
    setConversations(conversations.map((conversation) => (conversation.guest === guest ? { ...conversation, ...changes } : conversation)));
  }

  function setDraft(text: string) {
    setDrafts({ ...drafts, [open.guest]: text });
  }

  function send(event: FormEvent) {
    event.preventDefault();
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    update(open.guest, { messages: [...open.messages, { from: "host", time, text: draft.trim() }] });
    setDraft("");
  }

  return (
    <main className={css({ maxW: "6xl", mx: "auto", px: "4", py: "6" })}>
      <Stack direction="row" gap="3" align="center" wrap mb="5">
        <Heading level={1}>Guest messages</Heading>
        <Badge role="status">{conversations.filter(({ unread }) => unread).length} unread</Badge>
      </Stack>
      <div className={panes}>
        <Card as="section" size="sm" aria-label="Conversations">
          <Stack gap="3">
            <TextField label="Search messages" type="search" value={search} onValueChange={setSearch} />
            <Switch label="Unread only" checked={unreadOnly} onCheckedChange={setUnreadOnly} />
            {shown.length === 0 && <EmptyState title="No conversations found" />}
            <Stack gap="0">
              {shown.map(({ guest, cottage, unread, messages }, index) => (
                <button
                  key={guest}
                  className={entry}
                  aria-label={guest}
                  aria-describedby={`preview-${index} unread-${index}`}
                  aria-current={guest === open.guest}
                  onClick={() => {
                    setOpenGuest(guest);
                    update(guest, { unread: false });
                  }}
                >
                  <span className={cx(avatar, cottageColours[cottage])}>{guest.split(" ").map((word) => word[0]).join("")}</span>
                  <Text as="span" size="sm" weight={unread ? "semibold" : "regular"} flex="1" minWidth="0">
                    {guest}
                    <span id={`preview-${index}`} className={css({ display: "block", color: "fg.muted" })}>
                      <Text as="span" size="xs">{cottage}</Text>
                      <span className={css({ display: "block", truncate: true })}>{messages.at(-1)?.text}</span>
                    </span>
                  </Text>
                  {unread && <span id={`unread-${index}`} role="img" aria-label="Unread" className={css({ flex: "none", boxSize: "[9px]", bg: "[#FF5A5F]", borderRadius: "full" })} />}
                </button>
              ))}
            </Stack>
          </Stack>
        </Card>
        <Card as="section">
          <Stack>
            <Heading size="lg">{open.guest}</Heading>
            <div key={open.guest} role="log" aria-label="Messages" className={css({ display: "flex", flexDirection: "column", gap: "2", minH: "64" })}>
              {open.messages.map((message, index) => (
                <div key={index} className={cx(bubble, sides[message.from])}>
                  <Text>{message.text}</Text>
                  <div className={css({ fontSize: "[11px]", textAlign: "end" })}>{message.time}</div>
                </div>
              ))}
            </div>
            <Stack direction="row" gap="2" wrap>
              {quickReplies.map(({ label, text }) => (
                <Button key={label} variant="secondary" size="sm" UNSAFE_style={pill} onClick={() => setDraft(text)}>{label}</Button>
              ))}
            </Stack>
            <form onSubmit={send}>
              <Stack direction="row" gap="2" align="end">
                <TextArea label="Your reply" rows={2} flex="1" minWidth="0" value={draft} onValueChange={setDraft} />
                <Button type="submit" disabled={!draft.trim()}>Send</Button>
              </Stack>
            </form>
          </Stack>
        </Card>
        <Card as="aside">
          <Stack gap="3">
            <Stack direction="row" gap="2" align="center" justify="between">
              <Heading size="lg">Booking</Heading>
              <Badge role="status" tone={statusTones[open.status]}>{open.status}</Badge>
            </Stack>
            <Text>{open.dates}</Text>
            <Text>{open.guests} guests</Text>
            <div>
              <Text size="sm" tone="muted">Payout</Text>
              <Text size="2xl" weight="semibold" numeric>{open.payout}</Text>
            </div>
            {open.status === "Requested" && (
              <>
                <Button onClick={() => update(open.guest, { status: "Confirmed" })}>Accept</Button>
                <Button variant="secondary" onClick={() => setDeclining(true)}>Decline</Button>
              </>
            )}
          </Stack>
        </Card>
      </div>
      <Dialog
        role="alertdialog"
        open={declining}
        onOpenChange={setDeclining}
        title="Decline this request?"
        description={`${open.guest} asked for ${open.cottage}, ${open.dates}.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setDeclining(false)}>Go back</Button>
            <Button variant="danger" onClick={() => { update(open.guest, { status: "Declined" }); setDeclining(false); }}>Yes, decline</Button>
          </>
        }
      />
    </main>
  );
}
