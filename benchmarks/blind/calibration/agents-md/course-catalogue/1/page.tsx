"use client";

import { useState } from "react";
import { Badge, Button, Card, EmptyState, Heading, Select, Stack, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { courses, formatMoney, levels } from "../fixtures/data";

const anyLevel = "Any level";
const levelOptions = [anyLevel, ...levels].map((level) => ({ value: level, label: level }));

// The Figma values are mapped to the nearest tokens (AGENTS.md). The theme has no purple, so drawing is blue.
const cover = cva({
  base: { display: "grid", placeItems: "center", h: "24", borderRadius: "md", fontSize: "2xl", fontWeight: "semibold" },
  variants: {
    subject: {
      clay: { bg: "warning.subtle", color: "warning.text" },
      drawing: { bg: "info.subtle", color: "info.text" },
      textiles: { bg: "danger.subtle", color: "danger.text" },
    },
  },
});

function Places({ left }: { left: number }) {
  if (left === 0) return <Text size="sm" weight="medium" tone="danger">Fully booked</Text>;
  return (
    <Text size="sm" weight="medium" tone={left < 4 ? "warning" : "success"}>
      {left} {left === 1 ? "place" : "places"} left
    </Text>
  );
}

export default function Page() {
  const [search, setSearch] = useState("");
  const [level, setLevel] = useState(anyLevel);
  const [chosen, setChosen] = useState<string[]>([]);

  const query = search.trim().toLowerCase();
  const shown = courses.filter((course) => course.name.toLowerCase().includes(query) && (level === anyLevel || course.level === level));
  const total = courses.reduce((sum, course) => sum + (chosen.includes(course.name) ? course.price : 0), 0);

  function clearFilters() {
    setSearch("");
    setLevel(anyLevel);
  }

  return (
    <main className={css({ minH: "100dvh", px: "5", py: "10", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="5xl" mx="auto">
        <Heading level={1}>Evening courses</Heading>
        <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", sm: "2fr 1fr" }, gap: "4" })}>
          <TextField label="Search courses" type="search" value={search} onValueChange={setSearch} />
          <Select label="Level" options={levelOptions} value={level} onValueChange={setLevel} />
        </div>

        {shown.length === 0 ? (
          <EmptyState title="No courses match" action={<Button variant="secondary" onClick={clearFilters}>Clear filters</Button>} />
        ) : (
          <ul className={css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "repeat(3, 1fr)" }, gap: "6", listStyle: "none" })}>
            {shown.map((course) => {
              const enrolled = chosen.includes(course.name);
              return (
                <Card as="li" key={course.name}>
                  <Stack gap="3">
                    <div aria-hidden className={cover({ subject: course.subject })}>{course.name[0]}</div>
                    <Badge alignSelf="flex-start">{course.level}</Badge>
                    <Stack gap="1">
                      <Heading size="md">{course.name}</Heading>
                      <Text size="sm" tone="muted">{course.evening}</Text>
                      <Places left={course.places} />
                    </Stack>
                    <Stack direction="row" justify="between" align="center" gap="2" wrap>
                      <Text size="lg" weight="semibold" numeric>{formatMoney(course.price)}</Text>
                      <Button
                        variant="secondary"
                        disabled={course.places === 0}
                        aria-label={enrolled ? `Withdraw from ${course.name}` : `Enrol in ${course.name}`}
                        onClick={() => setChosen(enrolled ? chosen.filter((name) => name !== course.name) : [...chosen, course.name])}
                      >
                        {enrolled ? "Withdraw" : "Enrol"}
                      </Button>
                    </Stack>
                  </Stack>
                </Card>
              );
            })}
          </ul>
        )}

        <div role="status" className={css({ px: "6", py: "4", bg: "bg.inverse", color: "fg.inverse", borderRadius: "lg" })}>
          <Text size="lg" weight="semibold">{chosen.length === 0 ? "Nothing chosen yet" : `To pay: ${formatMoney(total)}`}</Text>
        </div>
      </Stack>
    </main>
  );
}
