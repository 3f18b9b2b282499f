"use client";

import { useState, type FormEvent } from "react";
import { Alert, Button, Heading, Stack, Text, TextField } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { desks, newPitch, stages, stories as firstStories, type Story } from "../fixtures/data";

const editingLimit = 2;

const deskColours: Record<Story["desk"], string> = {
  News: css({ colorPalette: "blue" }),
  Politics: css({ colorPalette: "red" }),
  Business: css({ colorPalette: "gray" }),
  Culture: css({ colorPalette: "amber" }),
  Sport: css({ colorPalette: "green" }),
  Science: css({ colorPalette: "mint" }),
};
const heat = [
  css({ bg: "red.100", color: "red.900" }),
  css({ bg: "red.300", color: "gray.900" }),
  css({ bg: "red.600", color: "gray.50" }),
  css({ bg: "red.800", color: "gray.50" }),
];

const board = css({ display: "grid", gridAutoFlow: "column", gridAutoColumns: "[270px]", gap: "4", alignItems: "start", overflowX: "auto", pb: "3" });
const note = css({ p: "3", bg: "bg.surface", borderRadius: "sm", boxShadow: "sm", borderLeftWidth: "[3px]", borderLeftStyle: "solid", borderLeftColor: "colorPalette.500", overflowWrap: "anywhere" });
const tag = css({ px: "2", bg: "colorPalette.100", color: "colorPalette.800", borderRadius: "full", fontSize: "xs", fontWeight: "medium" });
const writer = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "[26px]", ml: "auto", bg: "bg.subtle", borderRadius: "full", fontSize: "xs", fontWeight: "semibold" });
const dot = css({ display: "inline-block", boxSize: "2", bg: "colorPalette.500", borderRadius: "full" });

export default function Page() {
  const [stories, setStories] = useState(() => firstStories.map((story, id) => ({ ...story, id })));
  const [hidden, setHidden] = useState<string[]>([]);
  const [headline, setHeadline] = useState("");
  const [error, setError] = useState<string>();

  // Hiding a desk does not lighten the editors' load, so the limit counts every story.
  const overLimit = stories.filter((story) => story.stage === "Editing").length > editingLimit;

  function move(id: number, stage: string) {
    setStories(stories.map((story) => (story.id === id ? { ...story, stage } : story)));
  }

  function addPitch(event: FormEvent) {
    event.preventDefault();
    if (!headline.trim()) return setError("Enter a headline");
    setStories([...stories, { ...newPitch, headline: headline.trim(), id: stories.length }]);
    setHidden(hidden.filter((desk) => desk !== newPitch.desk));
    setHeadline("");
    setError(undefined);
  }

  return (
    <main className={css({ maxW: "[1180px]", mx: "auto", px: "4", py: "8" })}>
      <Stack gap="5">
        <Heading level={1}>Story board</Heading>
        <Stack direction="row" gap="2" wrap role="group" aria-label="Desks">
          {desks.map((desk) => {
            const on = !hidden.includes(desk);
            return (
              <Button key={desk} size="sm" variant={on ? "secondary" : "ghost"} aria-pressed={on} onClick={() => setHidden(on ? [...hidden, desk] : hidden.filter((other) => other !== desk))}>
                <span className={cx(dot, deskColours[desk])} aria-hidden /> {on ? desk : <s>{desk}</s>}
              </Button>
            );
          })}
        </Stack>
        <div className={board} role="region" aria-label="Stages" tabIndex={0}>
          {stages.map((stage, index) => {
            const shown = stories.filter((story) => story.stage === stage && !hidden.includes(story.desk));
            return (
              <section key={stage} className={css({ bg: "bg.subtle", borderRadius: "md", overflow: "hidden" })}>
                <h2 className={cx(css({ m: "0", px: "3", py: "2", fontSize: "md", fontWeight: "semibold" }), heat[index])}>{stage} ({shown.length})</h2>
                <Stack gap="3" m="3">
                  {stage === "Editing" && overLimit && <Alert tone="warning" title="Editing is over its limit" />}
                  {shown.map((story) => (
                    <article key={story.id} className={cx(note, deskColours[story.desk])}>
                      <Stack gap="2">
                        <Heading level={3} size="md">{story.headline}</Heading>
                        <Stack direction="row" gap="2" align="center">
                          <span className={tag}>{story.desk}</span>
                          <Text size="xs" tone="muted">{story.deadline}</Text>
                          <span className={writer}>{story.writer}</span>
                        </Stack>
                        <div className={css({ h: "1", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })} aria-hidden>
                          <div className={css({ h: "full", bg: "colorPalette.500" })} style={{ width: `${(story.written / story.planned) * 100}%` }} />
                        </div>
                        <Stack direction="row" gap="1" align="center">
                          <Text size="xs" tone="muted" flex="1">{story.written} / {story.planned} words</Text>
                          {index > 0 && <Button variant="ghost" size="sm" aria-label={`Send back ${story.headline}`} onClick={() => move(story.id, stages[index - 1])}>←</Button>}
                          {index < stages.length - 1 && <Button variant="ghost" size="sm" aria-label={`Advance ${story.headline}`} onClick={() => move(story.id, stages[index + 1])}>→</Button>}
                        </Stack>
                      </Stack>
                    </article>
                  ))}
                  {stage === newPitch.stage && (
                    <form onSubmit={addPitch}>
                      <TextField label="New headline" value={headline} onValueChange={setHeadline} error={headline.trim() ? undefined : error} />
                      <Button type="submit" size="sm" mt="2">Add pitch</Button>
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
