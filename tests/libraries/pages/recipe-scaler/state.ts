import { useState } from "react";
import { describe, ingredients, recipe } from "../fixtures/data";

export function useRecipe() {
  const [servings, setServings] = useState(recipe.serves);
  const [gathered, setGathered] = useState<string[]>([]);
  return {
    servings,
    setServings,
    lines: ingredients.map((item) => ({ name: item.name, text: describe(item, servings), ticked: gathered.includes(item.name) })),
    count: `${gathered.length} of ${ingredients.length} gathered`,
    percent: (100 * gathered.length) / ingredients.length,
    toggle: (name: string) => setGathered(gathered.includes(name) ? gathered.filter((other) => other !== name) : [...gathered, name]),
    untick: () => setGathered([]),
  };
}
