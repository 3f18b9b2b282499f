"use client";

import { useState } from "react";
import { Badge, Button, Checkbox, Dialog, EmptyState, Heading, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { days, lessons, type Lesson, type Subject } from "./lessons";

const now = { day: "Monday", time: "10:00" };

// These go with the exercise books, so they stay fixed and do not follow the theme.
const colours: Record<Subject, { strong: string; pale: string }> = {
  Maths: { strong: "#1c4fd8", pale: "#dce6ff" },
  English: { strong: "#c81e4a", pale: "#ffe0e8" },
  Science: { strong: "#3f7d12", pale: "#e4f5cf" },
  History: { strong: "#c2570c", pale: "#ffe6cc" },
  Art: { strong: "#0b8793", pale: "#d2f4f7" },
};

const lessonRow = css({ display: "flex", flexWrap: "wrap", alignItems: "center", gap: "4", p: "4", color: "gray.900", borderLeftWidth: "[8px]", borderLeftStyle: "solid", borderRadius: "md" });
const goldRing = css({ outline: "[3px solid #E0A100]" });
const bubble = css({ px: "3", py: "1", bg: "red.600", color: "gray.50", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });

export default function Page() {
  const [day, setDay] = useState("Monday");
  const [opened, setOpened] = useState<Lesson>();
  const [handedIn, setHandedIn] = useState<Lesson[]>([]);
  const [homeworkOnly, setHomeworkOnly] = useState(false);

  const shown = lessons.filter((lesson) => lesson.day === day && (!homeworkOnly || lesson.homework));
  const left = lessons.filter((lesson) => lesson.homework && !handedIn.includes(lesson)).length;

  return (
    <main className={css({ maxW: "2xl", mx: "auto", p: "5" })}>
      <Stack>
        <Stack direction="row" gap="3" align="center" wrap>
          <Heading level={1}>Class 7B timetable</Heading>
          <span role="status" className={bubble}>{left} to hand in</span>
        </Stack>
        <Stack role="group" aria-label="Day" direction="row" gap="2" wrap>
          {days.map((name) => (
            <Button key={name} variant={name === day ? "primary" : "secondary"} aria-pressed={name === day} onClick={() => setDay(name)}>{name}</Button>
          ))}
        </Stack>
        <Switch label="Only lessons with homework" checked={homeworkOnly} onCheckedChange={setHomeworkOnly} />
        {shown.length === 0 ? (
          <EmptyState title="No homework for this day" />
        ) : (
          <Stack as="ul" gap="3">
            {shown.map((lesson) => {
              const isNow = lesson.day === now.day && lesson.time === now.time;
              const { strong, pale } = colours[lesson.subject];
              return (
                <li key={lesson.time} className={cx(lessonRow, isNow && goldRing)} style={{ background: pale, borderLeftColor: strong }} aria-current={isNow ? "time" : undefined}>
                  <Text size="xl" weight="semibold" numeric>{lesson.time}</Text>
                  <Stack gap="0" flex="1">
                    <Text size="lg" weight="semibold">{lesson.subject}</Text>
                    <Text size="sm">{lesson.room}</Text>
                  </Stack>
                  {isNow && <Badge tone="warning">Now</Badge>}
                  {lesson.homework && (
                    <Button variant="secondary" size="sm" aria-label={`Homework for ${lesson.subject}`} onClick={() => setOpened(lesson)}>
                      Homework{handedIn.includes(lesson) && " ✓"}
                    </Button>
                  )}
                </li>
              );
            })}
          </Stack>
        )}
        <Stack as="ul" direction="row" wrap aria-label="Key">
          {Object.entries(colours).map(([subject, { strong }]) => (
            <Stack as="li" key={subject} direction="row" gap="1" align="center">
              <span className={css({ boxSize: "3" })} style={{ background: strong }} />
              <Text size="sm">{subject}</Text>
            </Stack>
          ))}
        </Stack>
      </Stack>
      <Dialog open={opened !== undefined} onOpenChange={() => setOpened(undefined)} title="Homework" actions={<Button variant="secondary" onClick={() => setOpened(undefined)}>Back to timetable</Button>}>
        {opened && (
          <Stack gap="3">
            <div className={css({ h: "2", borderRadius: "sm" })} style={{ background: colours[opened.subject].strong }} />
            <Text size="lg" weight="semibold">{opened.homework}</Text>
            <Checkbox label="Handed in" checked={handedIn.includes(opened)} onCheckedChange={(checked) => setHandedIn(checked ? [...handedIn, opened] : handedIn.filter((lesson) => lesson !== opened))} />
          </Stack>
        )}
      </Dialog>
    </main>
  );
}
