// Where each of the run's tags is drawn, so that findings can be marked on the screenshot.
import { fiberOf, placeOf, tagOfFiber } from "./places.ts";
import { isSeen } from "./text.ts";

type Box = [left: number, top: number, width: number, height: number];

const MOST_BOXES_A_TAG = 24;

/** The outermost elements that each `file:line:column` rendered, in the document's pixels. */
export function boxes(): Record<string, Box[]> {
  const found: Record<string, Box[]> = {};
  for (const element of document.body.querySelectorAll("*")) {
    const places = placesOf(element).filter((place) => (found[place]?.length ?? 0) < MOST_BOXES_A_TAG);
    if (places.length === 0 || !isSeen(element)) continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    if (width * height === 0) continue;
    const box = [x + scrollX, y + scrollY, width, height].map(Math.round) as Box;
    for (const place of places) (found[place] ??= []).push(box);
  }
  return found;
}

/** Of the tags between `element` and the HTML element that React rendered it in. */
function placesOf(element: Element): string[] {
  const own = fiberOf(element);
  const places = new Set<string>();
  for (let fiber = own ?? null; fiber && (fiber === own || typeof fiber.type !== "string"); fiber = fiber.return) {
    places.add(placeOf(tagOfFiber(fiber)));
  }
  places.delete("");
  return [...places];
}
