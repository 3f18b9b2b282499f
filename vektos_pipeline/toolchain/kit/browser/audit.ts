// The `axe` grader.
import { endAnimations } from "./animations.ts";
import { faultyComponent } from "./blame.ts";
import { sourceOf, type Source } from "./places.ts";
import { withRealTimers } from "./world.ts";

interface Failure {
  rule: string;
  help: string;
  detail: string;
  tags: string[];
  element: string;
  source: Source | undefined;
  /** Set if the fault is the design system's: its component, or `""` for what is around the page. */
  component: string | undefined;
}

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const audited = new Set<string>();
let newParts: Element[] = [];

/**
 * Whether the page now shows kinds of element that it has not shown before, such as a dialog or an
 * error message. They are what `audit("new")` looks at.
 */
export function hasNewParts(): boolean {
  const kindOf = (element: Element) => JSON.stringify([element.localName, element.getAttribute("class"), element.role, sourceOf(element)]);
  const shown = Array.from(document.body.querySelectorAll("*")).filter((element) => element.checkVisibility());
  const fresh = new Set(shown.filter((element) => !audited.has(kindOf(element))));
  for (const element of fresh) audited.add(kindOf(element));
  newParts = [...fresh].filter((element) => !fresh.has(element.parentElement!));
  return newParts.length > 0;
}

/** `ownCss` is the text of the run's stylesheets. If axe itself fails, the answer is its error. */
export function audit(scope: "all" | "new", ownCss: string): Promise<Failure[] | string> {
  return findFailures(scope, ownCss).catch(String);
}

async function findFailures(scope: "all" | "new", ownCss: string): Promise<Failure[]> {
  endAnimations();
  if (scope === "all") hasNewParts();
  const parts = newParts.filter((element) => element.isConnected);
  if (scope === "new" && parts.length === 0) return [];
  const options = { runOnly: TAGS, resultTypes: ["violations" as const], elementRef: true, selectors: false, preload: false, iframes: false };
  const { violations } = await withRealTimers(() => axe.run(scope === "all" ? document : parts, options));
  return violations.flatMap(({ id, help, tags, nodes }) =>
    nodes.map(({ element, any, all, none }) => ({
      rule: id,
      help,
      detail: [...none, ...all, ...any][0]?.message ?? "",
      tags,
      element: element?.localName ?? "html",
      source: sourceOf(element ?? null),
      component: element && faultyComponent(id, element, [...none, ...all, ...any], ownCss),
    })),
  );
}
