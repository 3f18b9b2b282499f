"use client";

import { Fragment, useEffect, useRef, useState, type FormEvent } from "react";
import { Badge, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cva, cx } from "@vektos/ds/css";
import { members, messages as firstMessages, quickReplies, repair, type Message } from "../fixtures/data";

// In the order of `members`. The accent is kept for my own bubbles.
const colours = [
  { tone: "info", circle: css({ bg: "info.subtle", color: "info.text", borderColor: "info.default" }) },
  { tone: "warning", circle: css({ bg: "warning.subtle", color: "warning.text", borderColor: "warning.default" }) },
  { tone: "success", circle: css({ bg: "success.subtle", color: "success.text", borderColor: "success.default" }) },
  { tone: "danger", circle: css({ bg: "danger.subtle", color: "danger.text", borderColor: "danger.default" }) },
] as const;
const people = members.map((member, index) => ({ ...member, ...colours[index % colours.length] }));

const circle = css({ position: "relative", display: "grid", placeItems: "center", flex: "none", boxSize: "8", borderWidth: "thin", borderStyle: "solid", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });
const onlineDot = css({ position: "absolute", bottom: "0", right: "0", zIndex: "raised", boxSize: "2", bg: "success.default", borderRadius: "full", outlineStyle: "solid", outlineWidth: "thick", outlineColor: "bg.surface" });
const hairline = css({ flex: "1", borderTopWidth: "thin", borderTopStyle: "solid", borderColor: "border.default" });
const thread = css({ display: "flex", flexDirection: "column", gap: "3", h: "md", px: "1", py: "3", overflowY: "auto", borderBlockWidth: "thin", borderBlockStyle: "solid", borderColor: "border.default" });
const bubble = cva({
  base: { px: "4", py: "2", borderBottomRadius: "lg", overflowWrap: "anywhere" },
  variants: {
    mine: {
      true: { bg: "accent.default", color: "fg.onAccent", borderTopLeftRadius: "lg", borderTopRightRadius: "sm" },
      false: { bg: "bg.subtle", borderTopLeftRadius: "sm", borderTopRightRadius: "lg" },
    },
  },
});

function Words({ message }: { message: Message }) {
  return (
    <>
      <Text>{message.words}</Text>
      {message.file && (
        <div className={css({ my: "2", px: "3", py: "2", bg: "bg.inverse/10", borderRadius: "md" })}>
          <Text size="sm" weight="medium">{message.file.name}</Text>
          <Text size="xs">{message.file.size}</Text>
        </div>
      )}
      <Text size="xs" align="end" numeric>{message.time}</Text>
    </>
  );
}

function TheirMessage({ message }: { message: Message }) {
  const [liked, setLiked] = useState(false);
  const person = people.find(({ name }) => name === message.from);
  return (
    <Stack direction="row" align="start" gap="2" mr="6">
      <span aria-hidden className={cx(circle, person?.circle)}>{person?.initials}</span>
      <Stack gap="1" align="start" minWidth="0">
        <div className={bubble({ mine: false })}>
          <Text size="sm" weight="semibold" tone={person?.tone}>{message.from}</Text>
          <Words message={message} />
        </div>
        <Button variant={liked ? "secondary" : "ghost"} size="sm" aria-pressed={liked} onClick={() => setLiked(!liked)}>
          Like ({message.likes + (liked ? 1 : 0)})
        </Button>
      </Stack>
    </Stack>
  );
}

export default function Page() {
  const [messages, setMessages] = useState(firstMessages);
  const [draft, setDraft] = useState("");
  const [showReplies, setShowReplies] = useState(true);
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (scroller.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  }, [messages.length]);

  function send(words: string) {
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    setMessages([...messages, { from: "Me", day: "Today", time, words, likes: 0 }]);
  }

  function sendDraft(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    send(draft.trim());
    setDraft("");
  }

  function sendQuickReply(words: string) {
    send(words);
    setShowReplies(false);
  }

  return (
    <main className={css({ minH: "100dvh", p: { base: "2", sm: "6" }, bg: "bg.canvas", color: "fg.default" })}>
      <Card size="sm" maxWidth="2xl" mx="auto">
        <Stack gap="3">
          <Stack as="header" direction="row" align="center" justify="between" gap="3" wrap>
            <Stack gap="1" align="start">
              <Heading level={1} size="xl">{repair.title}</Heading>
              <Badge tone="info">{repair.status}</Badge>
            </Stack>
            <div role="group" aria-label="Members" className={css({ display: "flex", pl: "1" })}>
              {people.map((person) => (
                <span key={person.name} role="img" aria-label={`${person.name}, ${person.online ? "online" : "offline"}`} className={cx(circle, person.circle, css({ ml: "-1" }))}>
                  {person.initials}
                  {person.online && <span className={onlineDot} />}
                </span>
              ))}
            </div>
          </Stack>

          <div ref={scroller} role="log" aria-label="Conversation" tabIndex={0} className={thread}>
            {messages.map((message, index) => (
              <Fragment key={index}>
                {message.day !== messages[index - 1]?.day && (
                  <Stack direction="row" align="center" gap="3">
                    <span className={hairline} />
                    <Text size="xs" tone="muted">{message.day}</Text>
                    <span className={hairline} />
                  </Stack>
                )}
                {message.from === "Me" ? (
                  <Stack gap="1" align="end" ml="12">
                    <div className={bubble({ mine: true })}><Words message={message} /></div>
                    {index >= firstMessages.length && index === messages.length - 1 && <Text size="xs" tone="muted">Delivered</Text>}
                  </Stack>
                ) : (
                  <TheirMessage message={message} />
                )}
              </Fragment>
            ))}
            <Stack direction="row" align="center" gap="2">
              <svg aria-hidden viewBox="0 0 32 8" className={css({ w: "8", h: "2", fill: "fg.default" })}>
                <circle cx={4} cy={4} r={4} />
                <circle cx={16} cy={4} r={4} fillOpacity={0.55} />
                <circle cx={28} cy={4} r={4} fillOpacity={0.25} />
              </svg>
              <Text size="xs" tone="muted">Plumber is typing</Text>
            </Stack>
          </div>

          {showReplies && (
            <Stack direction="row" gap="2" wrap role="group" aria-label="Quick replies">
              {quickReplies.map((reply) => <Button key={reply} variant="secondary" size="sm" onClick={() => sendQuickReply(reply)}>{reply}</Button>)}
            </Stack>
          )}
          <form onSubmit={sendDraft}>
            <Stack direction="row" align="end" gap="2">
              <TextField label="Message" autoComplete="off" flex="1" minWidth="0" value={draft} onValueChange={setDraft} />
              <Button type="submit" disabled={!draft.trim()}>Send</Button>
            </Stack>
          </form>
        </Stack>
      </Card>
    </main>
  );
}
