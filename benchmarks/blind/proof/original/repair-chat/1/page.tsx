"use client";

import { Fragment, useEffect, useRef, useState, type FormEvent } from "react";
import { Badge, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { members, messages as firstMessages, quickReplies, repair, type Message } from "../fixtures/data";

interface ThreadMessage extends Message {
  liked?: boolean;
  delivered?: boolean;
}

// Mint and green are left out, so that nobody is mistaken for my bubbles or the online dot.
const colours = [
  { circle: css({ bg: "blue.700" }), name: css({ color: "blue.700" }) },
  { circle: css({ bg: "amber.700" }), name: css({ color: "amber.700" }) },
  { circle: css({ bg: "red.700" }), name: css({ color: "red.700" }) },
  { circle: css({ bg: "gray.700" }), name: css({ color: "gray.700" }) },
];

const people = new Map(members.map((member, index) => [member.name, { ...member, colour: colours[index % colours.length] }] as const));

const styles = {
  page: css({ maxWidth: "2xl", mx: "auto", px: "3", py: "6", color: "fg.default", fontFamily: "sans" }),
  members: css({ display: "flex", pl: "[6px]" }),
  member: css({ position: "relative", ml: "[-6px]", borderRadius: "full", outlineStyle: "solid", outlineWidth: "thick", outlineColor: "bg.surface" }),
  circle: css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[30px]", borderRadius: "full", color: "fg.inverse", fontSize: "[11px]", fontWeight: "semibold" }),
  online: css({ position: "absolute", right: "[2px]", bottom: "[-2px]", zIndex: "raised", boxSize: "[9px]", bg: "green.500", borderRadius: "full", outlineStyle: "solid", outlineWidth: "thick", outlineColor: "bg.surface" }),
  thread: css({ display: "flex", flexDirection: "column", gap: "3", height: "[460px]", boxSizing: "border-box", p: "1", overflowY: "auto" }),
  day: css({ display: "flex", alignItems: "center", gap: "3" }),
  hairline: css({ flex: "1", height: "[1px]", bg: "border.default" }),
  name: css({ fontSize: "xs", fontWeight: "semibold" }),
  bubble: css({ display: "grid", gap: "1", px: "4", py: "2", borderRadius: "[20px]", fontSize: "sm", overflowWrap: "anywhere" }),
  theirs: css({ bg: "gray.100", color: "gray.900", borderTopLeftRadius: "[4px]" }),
  mine: css({ bg: "accent.default", color: "fg.onAccent", borderBottomRightRadius: "[4px]" }),
  file: css({ px: "3", py: "2", bg: "gray.900/10", borderRadius: "md" }),
  time: css({ justifySelf: "end", fontSize: "[11px]" }),
  dots: [
    css({ boxSize: "2", borderRadius: "full", bg: "gray.700" }),
    css({ boxSize: "2", borderRadius: "full", bg: "gray.500" }),
    css({ boxSize: "2", borderRadius: "full", bg: "gray.300" }),
  ],
};

function Bubble({ message }: { message: Message }) {
  return (
    <div className={cx(styles.bubble, message.from === "Me" ? styles.mine : styles.theirs)}>
      <span>{message.words}</span>
      {message.file && (
        <div className={styles.file}>
          <Text weight="medium">{message.file.name}</Text>
          <Text size="xs">{message.file.size}</Text>
        </div>
      )}
      <time className={styles.time}>{message.time}</time>
    </div>
  );
}

function TheirMessage({ message, onLike }: { message: ThreadMessage; onLike: () => void }) {
  const person = people.get(message.from);
  return (
    <Stack direction="row" align="start" gap="2" maxWidth="[85%]">
      {person && <span className={cx(styles.circle, person.colour.circle)} aria-hidden>{person.initials}</span>}
      <Stack align="start" gap="1" minWidth="0">
        <span className={cx(styles.name, person?.colour.name)}>{message.from}</span>
        <Bubble message={message} />
        <Button variant={message.liked ? "secondary" : "ghost"} size="sm" aria-pressed={Boolean(message.liked)} onClick={onLike}>
          <Text as="span" size="xs">Like ({message.likes + (message.liked ? 1 : 0)})</Text>
        </Button>
      </Stack>
    </Stack>
  );
}

export default function Page() {
  const [messages, setMessages] = useState<ThreadMessage[]>(firstMessages);
  const [draft, setDraft] = useState("");
  const [quickReplied, setQuickReplied] = useState(false);
  const thread = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (thread.current) thread.current.scrollTop = thread.current.scrollHeight;
  }, [messages.length]);

  function send(words: string) {
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    setMessages([...messages, { from: "Me", day: "Today", time, words, likes: 0, delivered: true }]);
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    send(draft.trim());
    setDraft("");
  }

  function sendQuickReply(words: string) {
    send(words);
    setQuickReplied(true);
  }

  function toggleLike(index: number) {
    setMessages(messages.map((message, at) => (at === index ? { ...message, liked: !message.liked } : message)));
  }

  return (
    <main className={styles.page}>
      <Card>
        <Stack>
          <Stack as="header" direction="row" align="center" justify="between" wrap>
            <Stack align="start" gap="1">
              <Heading level={1} size="xl">{repair.title}</Heading>
              <Badge tone="info">{repair.status}</Badge>
            </Stack>
            <div className={styles.members} role="group" aria-label="Members">
              {[...people.values()].map((person) => (
                <span key={person.name} className={cx(styles.circle, styles.member, person.colour.circle)} role="img" aria-label={person.online ? `${person.name}, online` : person.name}>
                  {person.initials}
                  {person.online && <span className={styles.online} />}
                </span>
              ))}
            </div>
          </Stack>

          <div ref={thread} className={styles.thread} role="log" aria-label="Conversation" tabIndex={0}>
            {messages.map((message, index) => (
              <Fragment key={index}>
                {message.day !== messages[index - 1]?.day && (
                  <div className={styles.day}>
                    <span className={styles.hairline} />
                    <Text as="span" size="xs" tone="muted">{message.day}</Text>
                    <span className={styles.hairline} />
                  </div>
                )}
                {message.from === "Me" ? (
                  <Stack align="end" alignSelf="flex-end" gap="1" maxWidth="[80%]" role="group" aria-label="You">
                    <Bubble message={message} />
                    {message.delivered && index === messages.length - 1 && <Text size="xs" tone="muted">Delivered</Text>}
                  </Stack>
                ) : (
                  <TheirMessage message={message} onLike={() => toggleLike(index)} />
                )}
              </Fragment>
            ))}
            <Stack direction="row" align="center" gap="1">
              {styles.dots.map((dot) => (
                <span key={dot} className={dot} />
              ))}
              <Text as="span" size="xs" tone="muted" ml="1">Plumber is typing</Text>
            </Stack>
          </div>

          {!quickReplied && (
            <Stack direction="row" gap="2" wrap>
              {quickReplies.map((reply) => (
                <Button key={reply} variant="secondary" size="sm" onClick={() => sendQuickReply(reply)}>{reply}</Button>
              ))}
            </Stack>
          )}

          <form onSubmit={submit}>
            <Stack direction="row" align="end" gap="2">
              <TextField label="Message" autoComplete="off" value={draft} onValueChange={setDraft} flex="1" minWidth="0" />
              <Button type="submit" disabled={!draft.trim()}>Send</Button>
            </Stack>
          </form>
        </Stack>
      </Card>
    </main>
  );
}
