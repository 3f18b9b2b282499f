"use client";

import { useState } from "react";
import { Alert, Badge, Button, Card, Checkbox, Heading, Stack, Text, Toast } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { describe, ingredients, method, recipe } from "../fixtures/data";

const fewest = 1;
const most = 8;

// The cookbook spec is mapped to the nearest tokens (AGENTS.md): its coral is the accent, its cream the warning wash.
const band = css({ display: "flex", flexWrap: "wrap", alignItems: "center", justifyContent: "space-between", gap: "6", p: { base: "6", md: "8" }, bg: "warning.subtle", borderRadius: "lg" });
const stepNumber = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "8", bg: "bg.inverse", color: "fg.inverse", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });

export default function Page() {
  const [servings, setServings] = useState(recipe.serves);
  const [gathered, setGathered] = useState<string[]>([]);
  const [saved, setSaved] = useState(false);

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="8" maxWidth="5xl" mx="auto">
        <header className={band}>
          <Stack gap="3">
            <Heading level={1} size="2xl">{recipe.name}</Heading>
            <Text size="lg" tone="muted">{recipe.summary}</Text>
            <Stack direction="row" gap="2" wrap>
              {recipe.tags.map((tag) => <Badge key={tag} tone="success">{tag}</Badge>)}
            </Stack>
          </Stack>
          <Button size="lg" onClick={() => setSaved(true)}>Save recipe</Button>
        </header>

        <div className={css({ display: "flex", flexDirection: { base: "column", md: "row" }, alignItems: { md: "flex-start" }, gap: "8" })}>
          <Card as="section" flex="none" width={{ md: "xs" }}>
            <Stack>
              <Heading size="lg">Ingredients</Heading>
              <Stack direction="row" align="center" justify="between">
                <Button variant="secondary" size="sm" aria-label="Fewer servings" disabled={servings <= fewest} onClick={() => setServings(servings - 1)}>−</Button>
                <Text weight="semibold" numeric aria-live="polite">Serves {servings}</Text>
                <Button variant="secondary" size="sm" aria-label="More servings" disabled={servings >= most} onClick={() => setServings(servings + 1)}>+</Button>
              </Stack>
              <Stack as="ul" gap="3">
                {ingredients.map((ingredient) => (
                  <li key={ingredient.name}>
                    <Checkbox
                      label={describe(ingredient, servings)}
                      checked={gathered.includes(ingredient.name)}
                      onCheckedChange={(on) => setGathered(on ? [...gathered, ingredient.name] : gathered.filter((name) => name !== ingredient.name))}
                    />
                  </li>
                ))}
              </Stack>
              <Stack gap="2">
                <Stack direction="row" align="center" justify="between">
                  <Text role="status" size="sm" tone="muted">{gathered.length} of {ingredients.length} gathered</Text>
                  <Button variant="ghost" size="sm" onClick={() => setGathered([])}>Untick all</Button>
                </Stack>
                <svg aria-hidden className={css({ w: "full", h: "2", bg: "bg.subtle", borderRadius: "full" })}>
                  <rect width={`${(gathered.length / ingredients.length) * 100}%`} height="100%" className={css({ fill: "accent.default" })} />
                </svg>
              </Stack>
            </Stack>
          </Card>

          <Stack as="section" gap="5" flex="1" minWidth="0">
            <Heading size="lg">Method</Heading>
            <Stack as="ol">
              {method.map((step, index) => (
                <Stack as="li" key={step} direction="row" align="baseline">
                  <span className={stepNumber}>{index + 1}</span>
                  <Text>{step}</Text>
                </Stack>
              ))}
            </Stack>
            <Alert tone="info" title="Cook's tip">{recipe.tip}</Alert>
          </Stack>
        </div>
      </Stack>
      <Toast open={saved} onOpenChange={setSaved} title="Saved to your cookbook" />
    </main>
  );
}
