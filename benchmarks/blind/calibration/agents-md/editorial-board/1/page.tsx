"use client";

import { useState, type FormEvent } from "react";
import { Alert, Badge, Button, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { desks, newPitch, stages, stories as firstStories, type Story } from "../fixtures/data";

const editingLimit = 2;

// The theme has five hues, so the sixth desk takes the neutral.
const deskLook = {
  News: { tone: "info", fill: css({ bg: "info.default" }) },
  Politics: { tone: "danger", fill: css({ bg: "danger.default" }) },
  Business: { tone: "neutral", fill: css({ bg: "bg.inverse" }) },
  Culture: { tone: "warning", fill: css({ bg: "warning.default" }) },
  Sport: { tone: "success", fill: css({ bg: "success.default" }) },
  Science: { tone: "accent", fill: css({ bg: "accent.default" }) },
} as const;

const heat = [css({ bg: "warning.default/10" }), css({ bg: "warning.default/25" }), css({ bg: "warning.default/40" }), css({ bg: "warning.default/60" })];

function Note({ story, onMove }: { story: Story; onMove: (stage: string) => void }) {
  const index = stages.indexOf(story.stage);
  const look = deskLook[story.desk];
  return (
    <li className={css({ display: "flex", overflow: "hidden", bg: "bg.surface", borderRadius: "md", boxShadow: "sm" })}>
      <div className={cx(css({ flex: "none", w: "1" }), look.fill)} />
      <div className={css({ display: "grid", gap: "2", flex: "1", minW: "0", p: "3", overflowWrap: "anywhere" })}>
        <Heading level={3} size="md">{story.headline}</Heading>
        <Stack direction="row" align="center" gap="2">
          <Badge tone={look.tone}>{story.desk}</Badge>
          <Text size="xs" tone="muted" flex="1">{story.deadline}</Text>
          <span className={css({ display: "grid", placeItems: "center", flex: "none", boxSize: "6", bg: "bg.subtle", borderRadius: "full", fontSize: "xs", fontWeight: "medium" })}>{story.writer}</span>
        </Stack>
        <svg aria-hidden className={css({ w: "full", h: "1", bg: "bg.subtle", borderRadius: "full" })}>
          <rect width={`${Math.min(100, (story.written / story.planned) * 100)}%`} height="100%" className={css({ fill: "accent.default" })} />
        </svg>
        <Stack direction="row" align="center" gap="0">
          <Text size="xs" tone="muted" numeric flex="1">{story.written} / {story.planned} words</Text>
          {index > 0 && <Button variant="ghost" size="sm" aria-label={`Send back ${story.headline}`} onClick={() => onMove(stages[index - 1])}>←</Button>}
          {index < stages.length - 1 && <Button variant="ghost" size="sm" aria-label={`Advance ${story.headline}`} onClick={() => onMove(stages[index + 1])}>→</Button>}
        </Stack>
      </div>
    </li>
  );
}

export default function Page() {
  const [stories, setStories] = useState(() => firstStories.map((story, id) => ({ ...story, id })));
  const [hidden, setHidden] = useState<string[]>([]);
  const [headline, setHeadline] = useState("");
  const [error, setError] = useState<string>();

  // Hidden stories still take up an editor, so they count towards the limit.
  const overLimit = stories.filter((story) => story.stage === "Editing").length > editingLimit;

  function addPitch(event: FormEvent) {
    event.preventDefault();
    if (!headline.trim()) return setError("Enter a headline");
    setStories([...stories, { ...newPitch, headline: headline.trim(), id: stories.length }]);
    setHeadline("");
  }

  return (
    <main className={css({ minH: "100dvh", p: "4", bg: "bg.canvas", color: "fg.default" })}>
      <Stack maxWidth="6xl" mx="auto">
        <Heading level={1}>Story board</Heading>
        <Stack direction="row" gap="2" wrap role="group" aria-label="Desks">
          {desks.map((desk) => {
            const on = !hidden.includes(desk);
            return (
              <Button key={desk} size="sm" variant={on ? "secondary" : "ghost"} aria-pressed={on} onClick={() => setHidden(on ? [...hidden, desk] : hidden.filter((name) => name !== desk))}>
                <span className={cx(css({ boxSize: "2", borderRadius: "full" }), deskLook[desk].fill)} />
                {on ? desk : <s>{desk}</s>}
              </Button>
            );
          })}
        </Stack>
        <div role="region" aria-label="Board" tabIndex={0} className={css({ display: "flex", alignItems: "flex-start", gap: "3", pb: "2", overflowX: "auto" })}>
          {stages.map((stage, index) => {
            const shown = stories.filter((story) => story.stage === stage && !hidden.includes(story.desk));
            return (
              <section key={stage} className={css({ flex: "1", minW: "64", overflow: "hidden", bg: "bg.subtle", borderRadius: "lg" })}>
                <div className={cx(css({ px: "3", py: "2" }), heat[index])}>
                  <Heading size="md">{stage} ({shown.length})</Heading>
                </div>
                <Stack gap="3" m="2">
                  {stage === "Editing" && overLimit && <Alert tone="warning" title="Editing is over its limit" />}
                  {shown.length === 0 ? (
                    <Text size="sm" tone="muted" align="center" my="4">No stories</Text>
                  ) : (
                    <Stack as="ul" gap="2">
                      {shown.map((story) => (
                        <Note key={story.id} story={story} onMove={(to) => setStories(stories.map((other) => (other.id === story.id ? { ...other, stage: to } : other)))} />
                      ))}
                    </Stack>
                  )}
                  {stage === newPitch.stage && (
                    <form onSubmit={addPitch}>
                      <TextField
                        label="New headline"
                        value={headline}
                        error={error}
                        onValueChange={(text) => {
                          setHeadline(text);
                          setError(undefined);
                        }}
                      />
                      <Button type="submit" size="sm" width="full" mt="2">Add pitch</Button>
                    </form>
                  )}
                </Stack>
              </section>
            );
          })}
        </div>
      </Stack>
    </main>
  );
}
