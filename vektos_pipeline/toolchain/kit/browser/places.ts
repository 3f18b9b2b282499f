// The JSX runtime of a run's files. It notes where each element was written, so that a finding
// about the DOM can point at the source.
import { jsxDEV as createElement } from "react/jsx-dev-runtime";

export { Fragment } from "react/jsx-dev-runtime";

/** A place as the bundler counts: from 1, with columns in UTF-16 units and lines that also end at U+2028 and U+2029. */
export interface Source {
  fileName: string;
  lineNumber: number;
  columnNumber: number;
}

interface Fiber {
  memoizedProps: object | null;
  return: Fiber | null;
}

const sources = new WeakMap<object, Source>();

export function jsxDEV(...parameters: Parameters<typeof createElement>): ReturnType<typeof createElement> {
  const element = createElement(...parameters);
  sources.set(element.props as object, parameters[4] as Source);
  return element;
}

/** The nearest tag of the run's own that rendered `element`. */
export function sourceOf(element: Element | null): Source | undefined {
  if (!element) return undefined;
  const own = Object.entries(element).find(([key]) => key.startsWith("__reactFiber$"));
  for (let fiber = own?.[1] as Fiber | null | undefined; fiber; fiber = fiber.return) {
    const source = fiber.memoizedProps && sources.get(fiber.memoizedProps);
    if (source) return source;
  }
  return sourceOf(element.parentElement);
}
