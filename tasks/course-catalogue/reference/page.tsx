"use client";

import { Badge, Button, Card, EmptyState, Heading, Select, Stack, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import { courses, formatMoney, levels } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "5xl", mx: "auto", px: "5", py: "10" });
const grid = css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "repeat(3, 1fr)" }, gap: "5" });
const strip = css({ px: "5", py: "4", bg: "bg.inverse", color: "fg.inverse", borderRadius: "md" });
const cover = cva({
  base: { display: "grid", placeItems: "center", height: "24", borderRadius: "md", fontSize: "2xl", fontWeight: "semibold" },
  variants: {
    subject: {
      clay: { bg: "warning.subtle", color: "warning.text" },
      drawing: { bg: "info.subtle", color: "info.text" },
      textiles: { bg: "accent.subtle", color: "accent.text" },
    },
  },
});

const ANY = "Any level";
const levelOptions = [ANY, ...levels].map((level) => ({ value: level, label: level }));

export default function Page() {
  const [search, setSearch] = useState("");
  const [level, setLevel] = useState(ANY);
  const [chosen, setChosen] = useState<string[]>([]);

  const shown = courses.filter((course) => course.name.toLowerCase().includes(search.trim().toLowerCase()) && [ANY, course.level].includes(level));
  const total = courses.reduce((sum, { name, price }) => sum + (chosen.includes(name) ? price : 0), 0);

  function clear() {
    setSearch("");
    setLevel(ANY);
  }

  return (
    <main className={page}>
      <Heading level={1}>Evening courses</Heading>
      <div className={grid}>
        <TextField label="Search courses" type="search" value={search} onValueChange={setSearch} />
        <Select label="Level" options={levelOptions} value={level} onValueChange={setLevel} />
      </div>
      {shown.length === 0 ? (
        <EmptyState title="No courses match" action={<Button onClick={clear}>Clear filters</Button>} />
      ) : (
        <ul className={grid}>
          {shown.map(({ name, subject, level, evening, places, price }) => {
            const enrolled = chosen.includes(name);
            return (
              <Card as="li" key={name} size="sm">
                <Stack gap="2">
                  <div className={cover({ subject })} aria-hidden>{name[0]}</div>
                  <Badge>{level}</Badge>
                  <Heading>{name}</Heading>
                  <Text size="sm" tone="muted">{evening}</Text>
                  <Text size="sm" weight="medium" tone={places === 0 ? "danger" : places < 4 ? "warning" : "success"}>
                    {places === 0 ? "Fully booked" : `${places} places left`}
                  </Text>
                  <Stack direction="row" justify="between" align="center" wrap>
                    <Text size="lg" weight="semibold" numeric>{formatMoney(price)}</Text>
                    <Button
                      variant="secondary"
                      disabled={places === 0}
                      aria-label={enrolled ? `Withdraw from ${name}` : `Enrol in ${name}`}
                      onClick={() => setChosen(enrolled ? chosen.filter((other) => other !== name) : [...chosen, name])}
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
      <div className={strip} aria-live="polite">
        <Text size="lg" weight="semibold">{chosen.length === 0 ? "Nothing chosen yet" : `To pay: ${formatMoney(total)}`}</Text>
      </div>
    </main>
  );
}
