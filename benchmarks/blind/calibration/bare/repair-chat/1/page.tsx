"use client";

import { Fragment, useEffect, useRef, useState, type FormEvent } from "react";
import { Badge, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { members, messages as firstMessages, quickReplies, repair } from "../fixtures/data";

const palettes: Record<string, string> = {
  Plumber: css({ colorPalette: "blue" }),
  Landlord: css({ colorPalette: "red" }),
  Caretaker: css({ colorPalette: "green" }),
  "Letting agent": css({ colorPalette: "amber" }),
};

const circle = css({ position: "relative", display: "grid", placeItems: "center", flex: "none", boxSizing: "border-box", boxSize: "[30px]", bg: "colorPalette.200", color: "colorPalette.900", borderWidth: "thick", borderStyle: "solid", borderColor: "bg.surface", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });
const onlineDot = css({ position: "absolute", bottom: "-1", left: "0", boxSize: "[9px]", bg: "green.500", borderRadius: "full", outlineStyle: "solid", outlineWidth: "thin", outlineColor: "bg.surface" });
const thread = css({ display: "flex", flexDirection: "column", gap: "3", h: "[460px]", overflowY: "auto" });
const hairline = css({ flex: "1", h: "[1px]", bg: "border.default" });
const theirs = css({ px: "4", py: "2", bg: "gray.100", color: "gray.900", borderRadius: "[20px 20px 20px 4px]", overflowWrap: "anywhere" });
const mine = css({ px: "4", py: "2", bg: "accent.default", color: "fg.onAccent", borderRadius: "[20px 20px 4px 20px]", overflowWrap: "anywhere" });
const typingDot = css({ boxSize: "2", bg: "fg.default", borderRadius: "full" });

function Avatar({ name, showPresence = false }: { name: string; showPresence?: boolean }) {
  const member = members.find((candidate) => candidate.name === name);
  const online = showPresence && member?.online;
  return (
    <span role="img" aria-label={online ? `${name}, online` : name} className={cx(circle, palettes[name])}>
      {member?.initials}
      {online && <span className={onlineDot} />}
    </span>
  );
}

export default function Page() {
  const [messages, setMessages] = useState(firstMessages);
  const [liked, setLiked] = useState<number[]>([]);
  const [draft, setDraft] = useState("");
  const [repliesUsed, setRepliesUsed] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (scroller.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  }, [messages.length]);

  function send(words: string) {
    const time = new Date().toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
    setMessages([...messages, { from: "Me", day: "Today", time, words, likes: 0 }]);
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    send(draft.trim());
    setDraft("");
  }

  return (
    <main className={css({ maxW: "2xl", mx: "auto", px: "3", py: "6" })}>
      <Card>
        <Stack>
          <Stack as="header" direction="row" align="center" justify="between" wrap>
            <Stack gap="1" align="start">
              <Heading level={1} size="xl">{repair.title}</Heading>
              <Badge tone="info">{repair.status}</Badge>
            </Stack>
            <div className={css({ display: "flex", spaceX: "-1" })}>
              {members.map(({ name }) => <Avatar key={name} name={name} showPresence />)}
            </div>
          </Stack>
          <div ref={scroller} role="log" aria-label="Conversation" tabIndex={0} className={thread}>
            {messages.map((message, index) => {
              const fromMe = message.from === "Me";
              const isLiked = liked.includes(index);
              const bubble = (
                <div className={cx(fromMe ? mine : theirs, palettes[message.from])}>
                  {!fromMe && <div className={css({ color: "colorPalette.700", fontSize: "xs", fontWeight: "semibold" })}>{message.from}</div>}
                  <Text>{message.words}</Text>
                  {message.file && (
                    <div className={css({ my: "2", px: "3", py: "2", bg: "gray.900/10", borderRadius: "md" })}>
                      <Text size="sm" weight="medium">{message.file.name}</Text>
                      <Text size="xs">{message.file.size}</Text>
                    </div>
                  )}
                  <div className={css({ fontSize: "[11px]", textAlign: "end" })}>{message.time}</div>
                </div>
              );
              return (
                <Fragment key={index}>
                  {message.day !== messages[index - 1]?.day && (
                    <Stack direction="row" gap="3" align="center">
                      <span className={hairline} />
                      <Text size="xs" tone="muted">{message.day}</Text>
                      <span className={hairline} />
                    </Stack>
                  )}
                  {fromMe ? (
                    <Stack gap="1" align="end" alignSelf="flex-end" maxWidth="4/5">
                      {bubble}
                      {index >= firstMessages.length && index === messages.length - 1 && <Text size="xs" tone="muted">Delivered</Text>}
                    </Stack>
                  ) : (
                    <Stack direction="row" gap="2" maxWidth="5/6">
                      <Avatar name={message.from} />
                      <Stack gap="1" align="start">
                        {bubble}
                        <Button size="sm" variant={isLiked ? "secondary" : "ghost"} aria-pressed={isLiked} onClick={() => setLiked(isLiked ? liked.filter((other) => other !== index) : [...liked, index])}>
                          Like ({message.likes + Number(isLiked)})
                        </Button>
                      </Stack>
                    </Stack>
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
          </div>
          {!repliesUsed && (
            <Stack direction="row" gap="2" wrap>
              {quickReplies.map((reply) => (
                <Button key={reply} variant="secondary" size="sm" onClick={() => { send(reply); setRepliesUsed(true); }}>{reply}</Button>
              ))}
            </Stack>
          )}
          <form onSubmit={submit}>
            <Stack direction="row" gap="2" align="end">
              <TextField label="Message" autoComplete="off" flex="1" minWidth="0" value={draft} onValueChange={setDraft} />
              <Button type="submit" disabled={!draft.trim()}>Send</Button>
            </Stack>
          </form>
        </Stack>
      </Card>
    </main>
  );
}
