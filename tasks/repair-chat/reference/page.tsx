"use client";

import { Badge, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cva, cx } from "@vektos/ds/css";
import { Fragment, useEffect, useRef, useState, type SubmitEvent } from "react";
import { members, messages as given, quickReplies, repair, type Message } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "4", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });
const thread = css({ display: "grid", gap: "3", height: "md", overflowY: "auto" });
const rule = css({ flex: "1", borderTopWidth: "thin", borderColor: "border.default" });
const circle = css({ position: "relative", display: "grid", placeItems: "center", flexShrink: 0, width: "8", height: "8", mr: "-1", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });
const dot = css({ width: "2", height: "2", borderRadius: "full" });
const online = css({ position: "absolute", bottom: "0", left: "0", bg: "success.default" });
const inset = css({ my: "1", p: "2", bg: "bg.inverse/10", borderRadius: "sm" });
const fading = [css({ bg: "bg.inverse/70" }), css({ bg: "bg.inverse/45" }), css({ bg: "bg.inverse/20" })];
const bubble = cva({
  base: { maxWidth: "sm", p: "3", borderRadius: "lg", overflowWrap: "anywhere" },
  variants: {
    mine: { true: { bg: "accent.default", color: "fg.onAccent", borderBottomRightRadius: "sm" }, false: { bg: "bg.subtle", borderBottomLeftRadius: "sm" } },
  },
});
const looks = [
  { tone: "info", tint: css({ bg: "info.subtle", color: "info.text" }) },
  { tone: "warning", tint: css({ bg: "warning.subtle", color: "warning.text" }) },
  { tone: "success", tint: css({ bg: "success.subtle", color: "success.text" }) },
  { tone: "danger", tint: css({ bg: "danger.subtle", color: "danger.text" }) },
] as const;

const people = members.map((member, index) => ({ ...member, ...looks[index] }));

function Bubble({ message: { from, time, words, likes, file } }: { message: Message }) {
  const [liked, setLiked] = useState(false);
  const sender = people.find(({ name }) => name === from);
  return (
    <Stack direction="row" gap="3" justify={sender ? "start" : "end"}>
      {sender && <span className={cx(circle, sender.tint)} aria-hidden>{sender.initials}</span>}
      <Stack gap="0" align="start">
        <div className={bubble({ mine: !sender })}>
          {sender && <Text size="sm" weight="semibold" tone={sender.tone}>{from}</Text>}
          <Text>{words}</Text>
          {file && <div className={inset}>{file.name} · {file.size}</div>}
          <Text size="xs" align="end">{time}</Text>
        </div>
        {sender && (
          <Button variant={liked ? "secondary" : "ghost"} size="sm" aria-pressed={liked} onClick={() => setLiked(!liked)}>
            Like ({likes + Number(liked)})
          </Button>
        )}
      </Stack>
    </Stack>
  );
}

export default function Page() {
  const [messages, setMessages] = useState(given);
  const [draft, setDraft] = useState("");
  const [replied, setReplied] = useState(false);
  const log = useRef<HTMLDivElement>(null);

  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [messages]);

  const send = (words: string) => setMessages([...messages, { from: "Me", day: "Today", time: "Now", words, likes: 0 }]);

  function reply(words: string) {
    send(words);
    setReplied(true);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    send(draft.trim());
    setDraft("");
  }

  return (
    <main className={page}>
      <Heading level={1}>{repair.title}</Heading>
      <Stack direction="row" justify="between" align="center">
        <Badge tone="info">{repair.status}</Badge>
        <Stack direction="row" gap="0">
          {people.map((person) => (
            <span key={person.name} className={cx(circle, person.tint)} role="img" aria-label={person.online ? `${person.name}, online` : person.name}>
              {person.initials}
              {person.online && <span className={cx(dot, online)} />}
            </span>
          ))}
        </Stack>
      </Stack>
      <Card size="sm">
        <div ref={log} role="log" aria-label="Conversation" className={thread}>
          {messages.map((message, index) => (
            <Fragment key={index}>
              {message.day !== messages[index - 1]?.day && (
                <Stack direction="row" gap="3" align="center">
                  <span className={rule} />
                  <Text size="xs" tone="muted">{message.day}</Text>
                  <span className={rule} />
                </Stack>
              )}
              <Bubble message={message} />
            </Fragment>
          ))}
          {messages.length > given.length && <Text size="xs" tone="muted" align="end">Delivered</Text>}
          <Stack direction="row" gap="1" align="center">
            {fading.map((shade) => <span key={shade} className={cx(dot, shade)} />)}
            <Text size="xs" tone="muted" ml="1">Plumber is typing</Text>
          </Stack>
        </div>
      </Card>
      {!replied && (
        <Stack direction="row" gap="2" wrap>
          {quickReplies.map((words) => <Button key={words} variant="secondary" size="sm" onClick={() => reply(words)}>{words}</Button>)}
        </Stack>
      )}
      <form onSubmit={submit}>
        <Stack direction="row" gap="2" align="end">
          <TextField label="Message" flex="1" value={draft} onValueChange={setDraft} />
          <Button type="submit" disabled={!draft.trim()}>Send</Button>
        </Stack>
      </form>
    </main>
  );
}
