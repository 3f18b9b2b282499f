"use client";

// Members take the four status colours, and the brand colour is the accent.
// Circles, dots, corners and the tiny print are rounded to the nearest token.

import { Fragment, useEffect, useRef, useState, type FormEvent } from "react";
import { Badge, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { members, messages as history, quickReplies, repair, type Message } from "../fixtures/data";

const palette = [
  { tone: "info", fill: css({ bg: "info.default" }) },
  { tone: "warning", fill: css({ bg: "warning.default" }) },
  { tone: "danger", fill: css({ bg: "danger.default" }) },
  { tone: "success", fill: css({ bg: "success.default" }) },
] as const;
const people = members.map((member, index) => ({ ...member, ...palette[index % palette.length] }));
type Person = (typeof people)[number];

const circle = css({ position: "relative", display: "grid", placeItems: "center", flex: "none", boxSize: "8", borderRadius: "full", color: "fg.inverse", fontSize: "xs", fontWeight: "semibold" });
const onlineDot = css({ position: "absolute", left: "0", bottom: "-1", display: "grid", placeItems: "center", boxSize: "3", bg: "bg.surface", borderRadius: "full" });
const bubble = css({ display: "grid", gap: "1", px: "3", py: "2", fontSize: "sm", overflowWrap: "anywhere", borderTopRadius: "lg" });
const myBubble = css({ bg: "accent.default", color: "fg.onAccent", borderBottomLeftRadius: "lg", borderBottomRightRadius: "sm" });
const theirBubble = css({ bg: "bg.surface", borderWidth: "thin", borderStyle: "solid", borderColor: "border.default", borderBottomLeftRadius: "sm", borderBottomRightRadius: "lg" });
const hairline = css({ flex: "1", borderTopWidth: "thin", borderTopStyle: "solid", borderColor: "border.default" });
const typingDot = css({ boxSize: "2", bg: "bg.inverse", borderRadius: "full" });

function Avatar({ person, showPresence }: { person: Person; showPresence?: boolean }) {
  const online = showPresence && person.online;
  return (
    <span role="img" aria-label={online ? `${person.name}, online` : person.name} className={cx(circle, person.fill)}>
      {person.initials}
      {online && (
        <span className={onlineDot}>
          <span className={css({ boxSize: "2", bg: "success.default", borderRadius: "full" })} />
        </span>
      )}
    </span>
  );
}

function Bubble({ message }: { message: Message }) {
  return (
    <div className={cx(bubble, message.from === "Me" ? myBubble : theirBubble)}>
      <p>{message.words}</p>
      {message.file && (
        <Card variant="subtle" size="sm">
          <Text size="sm" weight="medium" tone="default">{message.file.name}</Text>
          <Text size="xs" tone="muted">{message.file.size}</Text>
        </Card>
      )}
      <time className={css({ justifySelf: "end", fontSize: "xs" })}>{message.time}</time>
    </div>
  );
}

export default function Page() {
  const [messages, setMessages] = useState(history);
  const [liked, setLiked] = useState<Record<number, boolean>>({});
  const [draft, setDraft] = useState("");
  const [quickReplyUsed, setQuickReplyUsed] = useState(false);
  const thread = useRef<HTMLDivElement>(null);

  const deliveredIndex = messages.length > history.length ? messages.length - 1 : -1;

  useEffect(() => {
    if (thread.current) thread.current.scrollTop = thread.current.scrollHeight;
  }, [messages.length]);

  function send(words: string) {
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    setMessages((all) => [...all, { from: "Me", day: "Today", time, words, likes: 0 }]);
  }

  function sendDraft(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    send(draft.trim());
    setDraft("");
  }

  function sendQuickReply(words: string) {
    send(words);
    setQuickReplyUsed(true);
    thread.current?.focus();
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "6", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="3" maxWidth="2xl" mx="auto">
        <Card size="sm">
          <Stack as="header" direction="row" gap="3" align="center" justify="between" wrap>
            <Stack gap="1" align="start">
              <Heading level={1} size="lg">{repair.title}</Heading>
              <Badge tone="info">{repair.status}</Badge>
            </Stack>
            <ul aria-label="Members" className={css({ display: "flex", pl: "1", listStyle: "none" })}>
              {people.map((person) => (
                <li key={person.name} className={css({ ml: "-1" })}>
                  <Avatar person={person} showPresence />
                </li>
              ))}
            </ul>
          </Stack>
        </Card>

        <div ref={thread} role="log" aria-label="Conversation" tabIndex={0} className={css({ h: "md", px: "2", overflowY: "auto" })}>
          <Stack gap="3">
            {messages.map((message, index) => {
              const sender = people.find((person) => person.name === message.from);
              return (
                <Fragment key={index}>
                  {message.day !== messages[index - 1]?.day && (
                    <Stack direction="row" gap="3" align="center">
                      <span className={hairline} />
                      <Text size="xs" tone="muted">{message.day}</Text>
                      <span className={hairline} />
                    </Stack>
                  )}
                  {sender ? (
                    <div className={css({ alignSelf: "flex-start", maxW: "5/6" })}>
                      <Text size="xs" weight="semibold" tone={sender.tone} ml="10" mb="1">{sender.name}</Text>
                      <Stack direction="row" gap="2" align="end">
                        <Avatar person={sender} />
                        <Bubble message={message} />
                      </Stack>
                      <Button
                        variant={liked[index] ? "secondary" : "ghost"}
                        size="sm"
                        ml="10"
                        mt="1"
                        aria-pressed={Boolean(liked[index])}
                        onClick={() => setLiked({ ...liked, [index]: !liked[index] })}
                      >
                        {`Like (${message.likes + (liked[index] ? 1 : 0)})`}
                      </Button>
                    </div>
                  ) : (
                    <div className={css({ alignSelf: "flex-end", maxW: "5/6" })}>
                      <Bubble message={message} />
                      {index === deliveredIndex && <Text size="xs" tone="muted" align="end" mt="1">Delivered</Text>}
                    </div>
                  )}
                </Fragment>
              );
            })}
            <Stack direction="row" gap="1" align="center">
              <span className={typingDot} />
              <span className={cx(typingDot, css({ opacity: 0.55 }))} />
              <span className={cx(typingDot, css({ opacity: 0.25 }))} />
              <Text size="xs" tone="muted" ml="1">Plumber is typing</Text>
            </Stack>
          </Stack>
        </div>

        {!quickReplyUsed && (
          <Stack direction="row" gap="2" wrap role="group" aria-label="Quick replies">
            {quickReplies.map((words) => (
              <Button key={words} variant="secondary" size="sm" onClick={() => sendQuickReply(words)}>{words}</Button>
            ))}
          </Stack>
        )}
        <form onSubmit={sendDraft} className={css({ display: "flex", alignItems: "flex-end", gap: "2" })}>
          <TextField label="Message" autoComplete="off" value={draft} onValueChange={setDraft} flex="1" minWidth="0" />
          <Button type="submit" disabled={!draft.trim()}>Send</Button>
        </form>
      </Stack>
    </main>
  );
}
