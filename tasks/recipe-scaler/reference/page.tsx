"use client";

import { Alert, Badge, Button, Card, Checkbox, Heading, Stack, Text, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState } from "react";
import { describe, ingredients, method, recipe } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "5xl", mx: "auto", px: "4", py: "10" });
const band = css({ display: "grid", justifyItems: "start", gap: "3", p: { base: "6", md: "8" }, bg: "warning.subtle", borderRadius: "lg" });
const columns = css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "1fr 2fr" }, alignItems: "start", gap: "6" });
const track = css({ height: "2", overflow: "hidden", bg: "bg.subtle", borderRadius: "full" });
const fill = css({ height: "full", bg: "accent.default" });
const number = css({ display: "grid", placeItems: "center", flexShrink: 0, width: "8", height: "8", bg: "bg.inverse", color: "fg.inverse", borderRadius: "full" });

export default function Page() {
  const [servings, setServings] = useState(recipe.serves);
  const [gathered, setGathered] = useState<string[]>([]);
  const [saved, setSaved] = useState(false);

  return (
    <main className={page}>
      <header className={band}>
        <Heading level={1}>{recipe.name}</Heading>
        <Text size="lg" tone="muted">{recipe.summary}</Text>
        <Stack direction="row" gap="2" wrap>
          {recipe.tags.map((tag) => <Badge key={tag} tone="success">{tag}</Badge>)}
        </Stack>
        <Button size="lg" onClick={() => setSaved(true)}>Save recipe</Button>
      </header>
      <div className={columns}>
        <Card as="section">
          <Stack>
            <Heading>Ingredients</Heading>
            <Stack direction="row" gap="3" align="center">
              <Button variant="secondary" size="sm" aria-label="Fewer servings" disabled={servings === 1} onClick={() => setServings(servings - 1)}>−</Button>
              <Text weight="medium" aria-live="polite">Serves {servings}</Text>
              <Button variant="secondary" size="sm" aria-label="More servings" disabled={servings === 8} onClick={() => setServings(servings + 1)}>+</Button>
            </Stack>
            {ingredients.map((item) => (
              <Checkbox
                key={item.name}
                label={describe(item, servings)}
                checked={gathered.includes(item.name)}
                onCheckedChange={(checked) => setGathered(checked ? [...gathered, item.name] : gathered.filter((name) => name !== item.name))}
              />
            ))}
            <Stack gap="1">
              <Text size="sm" tone="muted">{gathered.length} of {ingredients.length} gathered</Text>
              <div className={track}>
                <div className={fill} style={{ width: `${(100 * gathered.length) / ingredients.length}%` }} />
              </div>
            </Stack>
            <Button variant="ghost" size="sm" alignSelf="flex-start" onClick={() => setGathered([])}>Untick all</Button>
          </Stack>
        </Card>
        <Stack as="section">
          <Heading>Method</Heading>
          <Stack as="ol">
            {method.map((instruction, index) => (
              <Stack as="li" key={instruction} direction="row" gap="3" align="center">
                <span className={number} aria-hidden>{index + 1}</span>
                <Text>{instruction}</Text>
              </Stack>
            ))}
          </Stack>
          <Alert title="Cook's tip">{recipe.tip}</Alert>
        </Stack>
      </div>
      <Toast open={saved} onOpenChange={setSaved} title="Saved to your cookbook" />
    </main>
  );
}
