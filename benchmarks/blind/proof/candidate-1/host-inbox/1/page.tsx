"use client";

// Sea, gorse, moss and coral are the info, warning, success and danger tokens.
// Quick replies are small Buttons, and sizes are rounded to the nearest token.

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Badge, Button, Card, Dialog, EmptyState, Heading, Stack, Switch, Text, TextArea, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { conversations, quickReplies, type Conversation } from "../fixtures/data";

const cottageFill = {
  "Sea View": css({ bg: "info.default" }),
  "Gorse Barn": css({ bg: "warning.default" }),
  "Moss Lodge": css({ bg: "success.default" }),
};
const statusTone = { Requested: "warning", Confirmed: "success", Declined: "danger" } as const;

const row = css({ display: "flex", alignItems: "center", gap: "1", p: "2", borderLeftWidth: "thick", borderLeftStyle: "solid", cursor: "pointer" });
const openRow = css({ bg: "accent.subtle", borderColor: "accent.default" });
const closedRow = css({ borderColor: "transparent", _hover: { bg: "bg.subtle" } });
const avatar = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "10", borderRadius: "full", color: "fg.inverse", fontSize: "sm", fontWeight: "semibold" });
const bubble = css({ maxW: "4/5", px: "4", py: "2", borderRadius: "lg", whiteSpace: "pre-wrap", overflowWrap: "anywhere" });
const bubbleFrom = {
  guest: css({ alignSelf: "flex-start", bg: "bg.subtle", color: "fg.default" }),
  host: css({ alignSelf: "flex-end", bg: "info.default", color: "fg.inverse" }),
};

function ConversationRow({ conversation, open, onOpen }: { conversation: Conversation; open: boolean; onOpen: () => void }) {
  const { guest, cottage, unread, messages } = conversation;
  const weight = unread ? "semibold" : "regular";
  return (
    // The whole row can be pressed. The Button is its keyboard stop, and its click bubbles up to here.
    <li className={cx(row, open ? openRow : closedRow)} onClick={onOpen}>
      <span aria-hidden className={cx(avatar, cottageFill[cottage])}>
        {guest.split(" ").slice(0, 2).map((word) => word[0]).join("")}
      </span>
      <div className={css({ flex: "1", minW: "0" })}>
        <Button variant="ghost" size="sm" aria-current={open ? "true" : undefined}>
          <Text as="span" tone="default" weight={weight}>{guest}</Text>
        </Button>
        <Text size="xs" tone="muted" weight={weight} ml="3">{cottage}</Text>
        <Text size="sm" tone={unread ? "default" : "muted"} weight={weight} ml="3">
          <span className={css({ display: "block", truncate: true })}>{messages.at(-1)?.text}</span>
        </Text>
      </div>
      {unread && <span role="img" aria-label="Unread" className={css({ flex: "none", boxSize: "2", bg: "danger.default", borderRadius: "full" })} />}
    </li>
  );
}

export default function Page() {
  const [inbox, setInbox] = useState(conversations);
  const [openGuest, setOpenGuest] = useState(conversations[0].guest);
  const [search, setSearch] = useState("");
  const [unreadOnly, setUnreadOnly] = useState(false);
  const [drafts, setDrafts] = useState<Record<string, string>>({});
  const [declining, setDeclining] = useState(false);
  const thread = useRef<HTMLDivElement>(null);

  const current = inbox.find(({ guest }) => guest === openGuest) ?? inbox[0];
  const draft = drafts[openGuest] ?? "";
  const query = search.trim().toLowerCase();
  const shown = inbox.filter(({ guest, cottage, unread }) => (!unreadOnly || unread) && [guest, cottage].some((name) => name.toLowerCase().includes(query)));
  const unreadCount = inbox.filter(({ unread }) => unread).length;

  useEffect(() => {
    if (thread.current) thread.current.scrollTop = thread.current.scrollHeight;
  }, [current.messages]);

  function update(guest: string, changes: Partial<Conversation>) {
    setInbox((all) => all.map((item) => (item.guest === guest ? { ...item, ...changes } : item)));
  }

  function open(guest: string) {
    setOpenGuest(guest);
    update(guest, { unread: false });
  }

  function setDraft(text: string) {
    setDrafts((all) => ({ ...all, [openGuest]: text }));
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
    <main className={css({ minH: "100dvh", px: "4", py: "6", bg: "bg.canvas", color: "fg.default" })}>
      <Stack maxWidth="6xl" mx="auto">
        <Stack as="header" direction="row" gap="3" align="center" wrap>
          <Heading level={1}>Guest messages</Heading>
          <Badge tone={unreadCount > 0 ? "danger" : "neutral"}>{unreadCount} unread</Badge>
        </Stack>

        <div className={css({ display: "flex", flexDirection: { base: "column", lg: "row" }, gap: "4" })}>
          <Card as="section" size="sm" aria-label="Conversations" flex="none" width={{ base: "full", lg: "xs" }}>
            <Stack gap="3">
              <TextField label="Search messages" type="search" value={search} onValueChange={setSearch} />
              <Switch label="Unread only" checked={unreadOnly} onCheckedChange={setUnreadOnly} />
              {shown.length === 0 ? (
                <EmptyState title="No conversations found" />
              ) : (
                <ul className={css({ listStyle: "none" })}>
                  {shown.map((item) => (
                    <ConversationRow key={item.guest} conversation={item} open={item.guest === openGuest} onOpen={() => open(item.guest)} />
                  ))}
                </ul>
              )}
            </Stack>
          </Card>

          <Card as="section" size="sm" aria-labelledby="guest-name" flex={{ lg: "1" }} minWidth="0">
            <Stack gap="3">
              <header className={css({ pb: "3", borderBottomWidth: "thin", borderBottomStyle: "solid", borderColor: "border.default" })}>
                <Heading id="guest-name" size="lg">{current.guest}</Heading>
                <Text size="sm" tone="muted">{current.cottage}</Text>
              </header>
              <div key={openGuest} ref={thread} role="log" aria-label="Messages" tabIndex={0} className={css({ display: "flex", flexDirection: "column", gap: "2", h: { base: "64", lg: "xs" }, overflowY: "auto" })}>
                {current.messages.map((message, index) => (
                  <div key={index} className={cx(bubble, bubbleFrom[message.from])}>
                    <span className={css({ srOnly: true })}>{message.from === "host" ? "You:" : "Guest:"}</span>
                    <p className={css({ fontSize: "sm" })}>{message.text}</p>
                    <time className={css({ display: "block", fontSize: "xs", textAlign: "end" })}>{message.time}</time>
                  </div>
                ))}
              </div>
              <Stack direction="row" gap="2" wrap role="group" aria-label="Quick replies">
                {quickReplies.map(({ label, text }) => (
                  <Button key={label} variant="secondary" size="sm" onClick={() => setDraft(text)}>{label}</Button>
                ))}
              </Stack>
              <form onSubmit={send} className={css({ display: "flex", alignItems: "flex-end", gap: "2" })}>
                <TextArea label="Your reply" rows={2} value={draft} onValueChange={setDraft} flex="1" minWidth="0" />
                <Button type="submit" disabled={!draft.trim()}>Send</Button>
              </form>
            </Stack>
          </Card>

          <Card as="aside" size="sm" aria-labelledby="booking-title" flex="none" width={{ base: "full", lg: "64" }}>
            <Stack>
              <Stack direction="row" gap="2" align="center" justify="between">
                <Heading id="booking-title" size="lg">Booking</Heading>
                <Badge tone={statusTone[current.status]}>{current.status}</Badge>
              </Stack>
              <Stack as="dl" gap="3">
                <div>
                  <Text as="dt" size="sm" tone="muted">Dates</Text>
                  <Text as="dd">{current.dates}</Text>
                </div>
                <div>
                  <Text as="dt" size="sm" tone="muted">Guests</Text>
                  <Text as="dd">{current.guests}</Text>
                </div>
                <div>
                  <Text as="dt" size="sm" tone="muted">Payout</Text>
                  <Text as="dd" size="2xl" weight="semibold" numeric>{current.payout}</Text>
                </div>
              </Stack>
              {current.status === "Requested" && (
                <Stack direction="row" gap="2">
                  <Button flex="1" onClick={() => update(openGuest, { status: "Confirmed" })}>Accept</Button>
                  <Button flex="1" variant="secondary" onClick={() => setDeclining(true)}>Decline</Button>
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
