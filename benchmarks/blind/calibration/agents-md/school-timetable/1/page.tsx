"use client";

import { useState } from "react";
import { Badge, Button, Checkbox, Dialog, EmptyState, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { days, lessons, type Lesson, type Subject } from "./lessons";

const now = { day: "Monday", time: "10:00" };

// These follow the exercise books: blue, red, green, orange and teal, each as the nearest token.
const colours: Record<Subject, { strong: string; pale: string }> = {
  Maths: { strong: css({ bg: "info.default" }), pale: css({ bg: "info.subtle" }) },
  English: { strong: css({ bg: "danger.default" }), pale: css({ bg: "danger.subtle" }) },
  Science: { strong: css({ bg: "success.default" }), pale: css({ bg: "success.subtle" }) },
  History: { strong: css({ bg: "warning.default" }), pale: css({ bg: "warning.subtle" }) },
  Art: { strong: css({ bg: "accent.default" }), pale: css({ bg: "accent.subtle" }) },
};

const lessonRow = css({ display: "flex", overflow: "hidden", borderRadius: "md" });
// A border and an outline together, since one alone is too thin to see across a room.
const goldRing = css({ borderWidth: "thick", borderStyle: "solid", borderColor: "warning.default", outlineWidth: "thick", outlineStyle: "solid", outlineColor: "warning.default" });
const bubble = css({ px: "3", py: "1", bg: "danger.default", color: "fg.inverse", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });

export default function Page() {
  const [day, setDay] = useState("Monday");
  const [opened, setOpened] = useState<Lesson>();
  const [handedIn, setHandedIn] = useState<Lesson[]>([]);
  const [onlyHomework, setOnlyHomework] = useState(false);

  const shown = lessons.filter((lesson) => lesson.day === day && (!onlyHomework || lesson.homework));
  const left = lessons.filter((lesson) => lesson.homework && !handedIn.includes(lesson)).length;

  return (
    <main className={css({ minH: "100dvh", p: "4", bg: "bg.canvas", color: "fg.default" })}>
      <Stack maxWidth="xl" mx="auto">
        <Stack direction="row" align="center" gap="3" wrap>
          <Heading level={1}>Class 7B timetable</Heading>
          <span role="status" className={bubble}>{left} to hand in</span>
        </Stack>
        <Stack direction="row" gap="2" wrap role="group" aria-label="Day">
          {days.map((name) => (
            <Button key={name} variant={name === day ? "primary" : "secondary"} aria-pressed={name === day} onClick={() => setDay(name)}>{name}</Button>
          ))}
        </Stack>
        <Switch label="Only lessons with homework" checked={onlyHomework} onCheckedChange={setOnlyHomework} />

        {shown.length === 0 ? (
          <EmptyState title="No homework for this day" />
        ) : (
          <Stack as="ul" gap="3">
            {shown.map((lesson) => {
              const isNow = lesson.day === now.day && lesson.time === now.time;
              return (
                <li key={lesson.time} aria-current={isNow ? "time" : undefined} className={cx(lessonRow, colours[lesson.subject].pale, isNow && goldRing)}>
                  <span className={cx(css({ flex: "none", w: "3" }), colours[lesson.subject].strong)} />
                  <Stack direction="row" align="center" wrap flex="1" m="4">
                    <Text size="xl" weight="medium" numeric>{lesson.time}</Text>
                    <div className={css({ flex: "1" })}>
                      <Text size="lg" weight="semibold">{lesson.subject}</Text>
                      <Text size="sm">{lesson.room}</Text>
                    </div>
                    {isNow && <Badge tone="warning">Now</Badge>}
                    {lesson.homework && (
                      <Button variant="secondary" size="sm" aria-label={`Homework for ${lesson.subject}`} onClick={() => setOpened(lesson)}>
                        Homework{handedIn.includes(lesson) && " ✓"}
                      </Button>
                    )}
                  </Stack>
                </li>
              );
            })}
          </Stack>
        )}

        <Stack as="ul" direction="row" wrap aria-label="Key">
          {Object.entries(colours).map(([subject, { strong }]) => (
            <Stack as="li" key={subject} direction="row" align="center" gap="1">
              <span className={cx(css({ boxSize: "3" }), strong)} />
              <Text size="sm">{subject}</Text>
            </Stack>
          ))}
        </Stack>
      </Stack>

      <Dialog
        open={opened !== undefined}
        onOpenChange={(open) => !open && setOpened(undefined)}
        title="Homework"
        actions={<Button variant="secondary" onClick={() => setOpened(undefined)}>Back to timetable</Button>}
      >
        {opened && (
          <Stack gap="3">
            <div className={cx(css({ h: "2", borderRadius: "sm" }), colours[opened.subject].strong)} />
            <Text size="lg" weight="semibold">{opened.homework}</Text>
            <Checkbox label="Handed in" checked={handedIn.includes(opened)} onCheckedChange={(on) => setHandedIn(on ? [...handedIn, opened] : handedIn.filter((lesson) => lesson !== opened))} />
          </Stack>
        )}
      </Dialog>
    </main>
  );
}
