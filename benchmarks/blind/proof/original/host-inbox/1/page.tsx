"use client";

import { useEffect, useRef, useState, type FormEvent } from "react";
import { Badge, Button, Dialog, EmptyState, Heading, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { conversations, quickReplies, type Conversation } from "../fixtures/data";

const statusTones = { Requested: "warning", Confirmed: "success", Declined: "danger" } as const;

const cottageColours: Record<Conversation["cottage"], string> = {
  "Sea View": css({ bg: "[#2A7DE1]", color: "[#FFFFFF]" }),
  "Gorse Barn": css({ bg: "[#E9A800]", color: "gray.900" }),
  "Moss Lodge": css({ bg: "[#4C8C2B]", color: "[#FFFFFF]" }),
};

const styles = {
  page: css({ maxWidth: "[1240px]", mx: "auto", px: "4", py: "6", color: "fg.default", fontFamily: "sans" }),
  panes: css({
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "300px minmax(0, 1fr) 260px" },
    overflow: "hidden",
    bg: "bg.surface",
    borderWidth: "thin",
    borderStyle: "solid",
    borderColor: "border.default",
    borderRadius: "lg",
  }),
  padded: css({ p: "4" }),
  list: css({ m: "0", p: "0", listStyle: "none" }),
  row: css({
    display: "flex",
    alignItems: "center",
    gap: "3",
    width: "full",
    px: "4",
    py: "3",
    border: "none",
    bg: "transparent",
    color: "fg.default",
    fontFamily: "sans",
    textAlign: "start",
    cursor: "pointer",
    "&:hover:not([aria-current=true])": { bg: "bg.subtle" },
    "&[aria-current=true]": { bg: "blue.50", boxShadow: "[inset 3px 0 0 #2A7DE1]" },
    _focusVisible: { outlineStyle: "solid", outlineWidth: "thick", outlineColor: "border.focus", outlineOffset: "[-2px]" },
  }),
  circle: css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[40px]", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" }),
  summary: css({ display: "grid", flex: "1", minWidth: "0" }),
  read: css({ fontWeight: "regular" }),
  unread: css({ fontWeight: "[700]" }),
  preview: css({ truncate: true, fontSize: "sm", color: "fg.muted" }),
  dot: css({ flex: "none", boxSize: "[9px]", bg: "[#FF5A5F]", borderRadius: "full" }),
  hidden: css({ srOnly: true }),
  chat: css({
    display: "flex",
    flexDirection: "column",
    gap: "3",
    p: "4",
    borderStyle: "solid",
    borderColor: "border.default",
    borderBlockWidth: { base: "thin", lg: "0" },
    borderInlineWidth: { base: "0", lg: "thin" },
  }),
  thread: css({ display: "flex", flexDirection: "column", gap: "2", height: { base: "[280px]", lg: "[420px]" }, overflowY: "auto" }),
  bubble: css({ maxWidth: "[75%]", px: "4", py: "2", borderRadius: "[18px]", fontSize: "sm", overflowWrap: "anywhere" }),
  guest: css({ alignSelf: "flex-start", bg: "gray.100", color: "gray.900" }),
  host: css({ alignSelf: "flex-end", bg: "blue.600", color: "[#FFFFFF]" }),
  time: css({ display: "block", fontSize: "[11px]", textAlign: "end" }),
};

// The quick replies are pills, and Button has no prop for its shape.
const pillOverride = { borderRadius: 999 };

function initials(name: string) {
  return name.split(" ").slice(0, 2).map((word) => word[0]).join("");
}

export default function Page() {
  const [inbox, setInbox] = useState(() => conversations.map((item, index) => (index === 0 ? { ...item, unread: false } : item)));
  const [openIndex, setOpenIndex] = useState(0);
  const [search, setSearch] = useState("");
  const [unreadOnly, setUnreadOnly] = useState(false);
  const [drafts, setDrafts] = useState<Record<number, string>>({});
  const [declining, setDeclining] = useState(false);
  const thread = useRef<HTMLDivElement>(null);

  const open = inbox[openIndex];
  const draft = drafts[openIndex] ?? "";
  const query = search.trim().toLowerCase();
  const shown = inbox
    .map((item, index) => ({ ...item, index }))
    .filter((item) => (!unreadOnly || item.unread) && [item.guest, item.cottage].some((name) => name.toLowerCase().includes(query)));

  useEffect(() => {
    if (thread.current) thread.current.scrollTop = thread.current.scrollHeight;
  }, [open.messages]);

  function update(index: number, changes: Partial<Conversation>) {
    setInbox((current) => current.map((item, at) => (at === index ? { ...item, ...changes } : item)));
  }

  function setDraft(text: string) {
    setDrafts({ ...drafts, [openIndex]: text });
  }

  function show(index: number) {
    setOpenIndex(index);
    update(index, { unread: false });
  }

  function send(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    update(openIndex, { messages: [...open.messages, { from: "host", time, text: draft.trim() }] });
    setDraft("");
  }

  function decline() {
    update(openIndex, { status: "Declined" });
    setDeclining(false);
  }

  return (
    <main className={styles.page}>
      <Stack as="header" direction="row" align="center" gap="3" mb="4" wrap>
        <Heading level={1}>Guest messages</Heading>
        <Badge role="status">{inbox.filter((item) => item.unread).length} unread</Badge>
      </Stack>

      <div className={styles.panes}>
        <section aria-label="Conversations">
          <Stack gap="3" m="4">
            <TextField label="Search messages" type="search" value={search} onValueChange={setSearch} />
            <Switch label="Unread only" checked={unreadOnly} onCheckedChange={setUnreadOnly} />
          </Stack>
          {shown.length === 0 ? (
            <EmptyState title="No conversations found" m="4" />
          ) : (
            <ul className={styles.list}>
              {shown.map((item) => (
                <li key={item.index}>
                  <button
                    type="button"
                    className={styles.row}
                    aria-label={item.guest}
                    aria-describedby={`summary-${item.index}`}
                    aria-current={item.index === openIndex}
                    onClick={() => show(item.index)}
                  >
                    <span className={cx(styles.circle, cottageColours[item.cottage])} aria-hidden>{initials(item.guest)}</span>
                    <span className={cx(styles.summary, item.unread ? styles.unread : styles.read)}>
                      <Text as="span" size="md">{item.guest}</Text>
                      <span id={`summary-${item.index}`} className={styles.summary}>
                        {item.unread && <span className={styles.hidden}>New.</span>}
                        <Text as="span" size="xs" tone="muted">{item.cottage}</Text>
                        <span className={styles.preview}>{item.messages.at(-1)?.text}</span>
                      </span>
                    </span>
                    {item.unread && <span className={styles.dot} />}
                  </button>
                </li>
              ))}
            </ul>
          )}
        </section>

        <section className={styles.chat} aria-label="Conversation">
          <div>
            <Heading size="lg">{open.guest}</Heading>
            <Text size="sm" tone="muted">{open.cottage}</Text>
          </div>
          <div key={openIndex} ref={thread} className={styles.thread} role="log" aria-label="Messages" tabIndex={0}>
            {open.messages.map((message, index) => (
              <div key={index} className={cx(styles.bubble, styles[message.from])} role="group" aria-label={message.from === "host" ? "You" : "Guest"}>
                <span>{message.text}</span>
                <time className={styles.time}>{message.time}</time>
              </div>
            ))}
          </div>
          <Stack direction="row" gap="2" wrap>
            {quickReplies.map((reply) => (
              <Button key={reply.label} variant="secondary" size="sm" onClick={() => setDraft(reply.text)} UNSAFE_style={pillOverride}>
                {reply.label}
              </Button>
            ))}
          </Stack>
          <form onSubmit={send}>
            <Stack direction="row" align="end" gap="2">
              <TextField label="Your reply" autoComplete="off" value={draft} onValueChange={setDraft} flex="1" minWidth="0" />
              <Button type="submit" disabled={!draft.trim()}>Send</Button>
            </Stack>
          </form>
        </section>

        <section className={styles.padded} aria-label="Booking">
          <Stack>
            <Stack direction="row" align="center" justify="between" gap="2">
              <Heading size="lg">Booking</Heading>
              <Badge tone={statusTones[open.status]} role="status">{open.status}</Badge>
            </Stack>
            <Stack as="dl" gap="3">
              <div>
                <Text as="dt" size="sm" tone="muted">Dates</Text>
                <Text as="dd" weight="medium">{open.dates}</Text>
              </div>
              <div>
                <Text as="dt" size="sm" tone="muted">Guests</Text>
                <Text as="dd" weight="medium">{open.guests}</Text>
              </div>
              <div>
                <Text as="dt" size="sm" tone="muted">Payout</Text>
                <Text as="dd" size="2xl" weight="semibold" numeric>{open.payout}</Text>
              </div>
            </Stack>
            {open.status === "Requested" && (
              <Stack direction="row" gap="2">
                <Button flex="1" onClick={() => update(openIndex, { status: "Confirmed" })}>Accept</Button>
                <Button flex="1" variant="secondary" onClick={() => setDeclining(true)}>Decline</Button>
              </Stack>
            )}
          </Stack>
        </section>
      </div>

      <Dialog
        open={declining}
        onOpenChange={setDeclining}
        role="alertdialog"
        title="Decline this request?"
        description={`${open.guest} asked for ${open.cottage}, ${open.dates}.`}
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
