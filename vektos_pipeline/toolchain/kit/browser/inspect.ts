// The questions that the `page` grader asks of a page at rest.
import { sourceOf, type Source } from "./places.ts";
import { isSeen, plain, seenText } from "./text.ts";

/** Whether the page is blank, and which of `texts` it does not show. */
export function read(texts: string[]): [boolean, string[]] {
  const seen = plain(seenText(document.body));
  const wordless = document.body.querySelectorAll("img, svg, canvas, video, input, textarea, select, button");
  return [seen === "" && !Array.from(wordless).some(isSeen), texts.filter((text) => !seen.includes(plain(text)))];
}

/** How wide the page is, and what makes it so, if it has to be scrolled sideways. */
export function overflow(): { width: number; source: Source | undefined } | null {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth + 1) return null;
  return { width: scrollWidth, source: sourceOf(stickingOut(document.body, clientWidth + 1) ?? null) };
}

/** The outermost element that reaches past `edge`, or else the one whose text does. */
function stickingOut(parent: Element, edge: number): Element | undefined {
  for (const child of parent.children) {
    const box = child.getBoundingClientRect();
    if (box.right > edge) return child;
    if (getComputedStyle(child).overflowX !== "visible") continue;
    const inner = stickingOut(child, edge) ?? (box.left + child.scrollWidth > edge ? child : undefined);
    if (inner) return inner;
  }
  return undefined;
}
