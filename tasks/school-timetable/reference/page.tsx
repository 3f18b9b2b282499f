"use client";

import { Badge, Button, Checkbox, Dialog, EmptyState, Heading, RadioGroup, Stack, Switch, Text } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { days, lessons, type Lesson, type Subject } from "./lessons";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "2xl", mx: "auto", p: "4" });
const row = css({ display: "flex" });
const stripe = css({ width: "2", flexShrink: 0 });
const details = css({ display: "flex", flexWrap: "wrap", flexGrow: 1, alignItems: "center", gap: "3", p: "3" });
const ring = css({ borderWidth: "thick", borderColor: "warning.default" });
const swatch = css({ boxSize: "3" });

const colours: Record<Subject, { strong: string; pale: string }> = {
  Maths: { strong: css({ bg: "info.default" }), pale: css({ bg: "info.subtle" }) },
  English: { strong: css({ bg: "danger.default" }), pale: css({ bg: "danger.subtle" }) },
  Science: { strong: css({ bg: "success.default" }), pale: css({ bg: "success.subtle" }) },
  History: { strong: css({ bg: "warning.default" }), pale: css({ bg: "warning.subtle" }) },
  Art: { strong: css({ bg: "accent.default" }), pale: css({ bg: "accent.subtle" }) },
};

const dayOptions = days.map((day) => ({ value: day, label: day }));
const isNow = (lesson: Lesson) => lesson.day === "Monday" && lesson.time === "10:00";

export default function Page() {
  const [day, setDay] = useState("Monday");
  const [homeworkOnly, setHomeworkOnly] = useState(false);
  const [opened, setOpened] = useState<Lesson>();
  const [handedIn, setHandedIn] = useState<Lesson[]>([]);

  const shown = lessons.filter((lesson) => lesson.day === day && (lesson.homework || !homeworkOnly));
  const left = lessons.filter((lesson) => lesson.homework && !handedIn.includes(lesson)).length;

  return (
    <main className={page}>
      <Stack direction="row" align="center" gap="3" wrap>
        <Heading level={1}>Class 7B timetable</Heading>
        <Badge tone="danger">{left} to hand in</Badge>
      </Stack>
      <RadioGroup label="Day" orientation="horizontal" options={dayOptions} value={day} onValueChange={setDay} />
      <Switch label="Only lessons with homework" checked={homeworkOnly} onCheckedChange={setHomeworkOnly} />
      {shown.length === 0 && <EmptyState title="No homework for this day" />}
      <Stack as="ul" gap="2">
        {shown.map((lesson) => (
          <li key={lesson.time} className={cx(row, isNow(lesson) && ring)}>
            <div className={cx(stripe, colours[lesson.subject].strong)} />
            <div className={cx(details, colours[lesson.subject].pale)}>
              <Text size="xl" numeric>{lesson.time}</Text>
              <Stack gap="0" flexGrow={1}>
                <Text size="lg" weight="semibold">{lesson.subject}</Text>
                <Text size="sm">{lesson.room}</Text>
              </Stack>
              {isNow(lesson) && <Badge tone="warning">Now</Badge>}
              {lesson.homework && (
                <Button variant="secondary" size="sm" aria-label={`Homework for ${lesson.subject}`} onClick={() => setOpened(lesson)}>
                  Homework{handedIn.includes(lesson) && <span aria-hidden>✓</span>}
                </Button>
              )}
            </div>
          </li>
        ))}
      </Stack>
      <Stack as="ul" direction="row" aria-label="Key" wrap>
        {Object.entries(colours).map(([subject, { strong }]) => (
          <Stack key={subject} as="li" direction="row" align="center" gap="1">
            <span className={cx(swatch, strong)} />
            <Text size="sm">{subject}</Text>
          </Stack>
        ))}
      </Stack>
      {opened && (
        <Dialog open onOpenChange={() => setOpened(undefined)} title={opened.homework} actions={<Button onClick={() => setOpened(undefined)}>Back to timetable</Button>}>
          <Checkbox
            label="Handed in"
            checked={handedIn.includes(opened)}
            onCheckedChange={(done) => setHandedIn(done ? [...handedIn, opened] : handedIn.filter((lesson) => lesson !== opened))}
          />
        </Dialog>
      )}
    </main>
  );
}
