"use client";

import { useState } from "react";
import { Button, Checkbox, Stack, Text, Toast } from "@vektos/ds";
import { describe, ingredients, method, recipe } from "../fixtures/data";
import styles from "./cookbook.module.css";

const fewest = 1;
const most = 8;

// UNSAFE_className gives three buttons the cookbook spec, which Button has no props for.
export default function Page() {
  const [servings, setServings] = useState(recipe.serves);
  const [gathered, setGathered] = useState<string[]>([]);
  const [saved, setSaved] = useState(false);

  return (
    <main className={styles.page}>
      <header className={styles.band}>
        <h1 className={styles.name}>{recipe.name}</h1>
        <p className={styles.summary}>{recipe.summary}</p>
        <ul className={styles.tags}>
          {recipe.tags.map((tag) => <li key={tag}>{tag}</li>)}
        </ul>
        <Button UNSAFE_className={styles.save} onClick={() => setSaved(true)}>Save recipe</Button>
      </header>
      <div className={styles.columns}>
        <section className={styles.panel}>
          <h2 className={styles.sectionTitle}>Ingredients</h2>
          <Stack direction="row" align="center" justify="between">
            <Button variant="secondary" size="sm" UNSAFE_className={styles.stepper} aria-label="Fewer servings" disabled={servings <= fewest} onClick={() => setServings(servings - 1)}>−</Button>
            <Text weight="semibold" aria-live="polite">Serves {servings}</Text>
            <Button variant="secondary" size="sm" UNSAFE_className={styles.stepper} aria-label="More servings" disabled={servings >= most} onClick={() => setServings(servings + 1)}>+</Button>
          </Stack>
          <Stack gap="3">
            {ingredients.map((ingredient) => (
              <Checkbox
                key={ingredient.name}
                label={describe(ingredient, servings)}
                checked={gathered.includes(ingredient.name)}
                onCheckedChange={(checked) => setGathered(checked ? [...gathered, ingredient.name] : gathered.filter((name) => name !== ingredient.name))}
              />
            ))}
          </Stack>
          <div>
            <p role="status" className={styles.count}>{gathered.length} of {ingredients.length} gathered</p>
            <div className={styles.track} aria-hidden>
              <div className={styles.fill} style={{ width: `${(gathered.length / ingredients.length) * 100}%` }} />
            </div>
          </div>
          <Button variant="ghost" size="sm" justifySelf="start" onClick={() => setGathered([])}>Untick all</Button>
        </section>
        <Stack as="section" gap="5">
          <h2 className={styles.sectionTitle}>Method</h2>
          <ol className={styles.method}>
            {method.map((step, index) => (
              <li key={step}>
                <span className={styles.number}>{index + 1}</span>
                <Text>{step}</Text>
              </li>
            ))}
          </ol>
          <div role="note" className={styles.tip}>
            <h3 className={styles.tipTitle}>{"Cook's tip"}</h3>
            <Text>{recipe.tip}</Text>
          </div>
        </Stack>
      </div>
      <Toast open={saved} onOpenChange={setSaved} title="Saved to your cookbook" />
    </main>
  );
}
