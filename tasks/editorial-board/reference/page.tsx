"use client";

import { Alert, Badge, Button, Card, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { desks, newPitch, stages, stories as given, type Story } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "6xl", mx: "auto", px: "4", py: "10" });
const board = css({ display: "flex", alignItems: "flex-start", gap: "4", pb: "2", overflowX: "auto" });
const band = css({ p: "3", borderRadius: "md" });
const dot = css({ width: "2", height: "2", borderRadius: "full" });
const stripe = css({ width: "1", flexShrink: 0, borderRadius: "full" });
const initials = css({ display: "grid", placeItems: "center", width: "6", height: "6", bg: "bg.subtle", borderRadius: "full", fontSize: "xs" });
const track = css({ height: "1", overflow: "hidden", bg: "bg.subtle", borderRadius: "full" });
const heat = [css({ bg: "warning.default/10" }), css({ bg: "warning.default/25" }), css({ bg: "warning.default/40" }), css({ bg: "warning.default", color: "fg.inverse" })];
const looks = {
  News: { tone: "danger", fill: css({ bg: "danger.default" }) },
  Politics: { tone: "info", fill: css({ bg: "info.default" }) },
  Business: { tone: "neutral", fill: css({ bg: "bg.inverse" }) },
  Culture: { tone: "warning", fill: css({ bg: "warning.default" }) },
  Sport: { tone: "success", fill: css({ bg: "success.default" }) },
  Science: { tone: "accent", fill: css({ bg: "accent.default" }) },
} as const;

const EDITING_LIMIT = 2;

function Note({ story, onMove }: { story: Story; onMove: (stage: string) => void }) {
  const { headline, desk, stage, writer, deadline, written, planned } = story;
  const previous = stages[stages.indexOf(stage) - 1];
  const next = stages[stages.indexOf(stage) + 1];
  return (
    <Card as="article" size="sm">
      <Stack direction="row" gap="3">
        <span className={cx(stripe, looks[desk].fill)} />
        <Stack gap="2" flex="1">
          <Heading level={3}>{headline}</Heading>
          <Stack direction="row" gap="2" align="center" justify="between">
            <Badge tone={looks[desk].tone}>{desk}</Badge>
            <Text size="xs" tone="muted">{deadline}</Text>
            <span className={initials}>{writer}</span>
          </Stack>
          <div className={track}>
            <div className={cx(css({ height: "full" }), looks[desk].fill)} style={{ width: `${(100 * written) / planned}%` }} />
          </div>
          <Stack direction="row" gap="0" align="center">
            <Text size="xs" tone="muted" flex="1">{written} / {planned} words</Text>
            {previous && <Button variant="ghost" size="sm" aria-label={`Send back ${headline}`} onClick={() => onMove(previous)}>←</Button>}
            {next && <Button variant="ghost" size="sm" aria-label={`Advance ${headline}`} onClick={() => onMove(next)}>→</Button>}
          </Stack>
        </Stack>
      </Stack>
    </Card>
  );
}

export default function Page() {
  const [stories, setStories] = useState(given);
  const [hidden, setHidden] = useState<string[]>([]);
  const [headline, setHeadline] = useState("");
  const isOverLimit = stories.filter(({ stage }) => stage === "Editing").length > EDITING_LIMIT;

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (headline.trim()) setStories([...stories, { ...newPitch, headline: headline.trim() }]);
    setHeadline("");
  }

  return (
    <main className={page}>
      <Heading level={1}>Story board</Heading>
      <Stack direction="row" gap="2" wrap role="group" aria-label="Desks">
        {desks.map((desk) => {
          const isOn = !hidden.includes(desk);
          return (
            <Button key={desk} variant={isOn ? "secondary" : "ghost"} size="sm" aria-pressed={isOn} onClick={() => setHidden(isOn ? [...hidden, desk] : hidden.filter((other) => other !== desk))}>
              <span className={cx(dot, looks[desk].fill)} />
              {desk}
            </Button>
          );
        })}
      </Stack>
      <div className={board}>
        {stages.map((stage, index) => {
          const shown = stories.filter((story) => story.stage === stage && !hidden.includes(story.desk));
          return (
            <Stack as="section" key={stage} gap="3" width="64" flexShrink={0}>
              <div className={cx(band, heat[index])}>
                <Heading size="md">{stage} ({shown.length})</Heading>
              </div>
              {stage === "Editing" && isOverLimit && <Alert tone="warning" title="Editing is over its limit" />}
              {shown.map((story) => (
                <Note key={stories.indexOf(story)} story={story} onMove={(to) => setStories(stories.map((other) => (other === story ? { ...story, stage: to } : other)))} />
              ))}
              {index === 0 && (
                <form onSubmit={add}>
                  <TextField label="New headline" value={headline} onValueChange={setHeadline} />
                  <Button type="submit" size="sm" mt="2">Add pitch</Button>
                </form>
              )}
            </Stack>
          );
        })}
      </div>
    </main>
  );
}
