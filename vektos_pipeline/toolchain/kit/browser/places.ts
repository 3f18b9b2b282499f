// The JSX runtime of a run's files. It notes where each element was written, so that a finding
// about the DOM can point at the source.
import React from "react";
import { jsxDEV as createElement } from "react/jsx-dev-runtime";

export { Fragment } from "react/jsx-dev-runtime";

/** A place as the bundler counts: from 1, with columns in UTF-16 units and lines that also end at U+2028 and U+2029. */
export interface Source {
  fileName: string;
  lineNumber: number;
  columnNumber: number;
}

/** A JSX tag in the run's own files. */
export interface Tag {
  source: Source;
  /** As the page wrote them. */
  props: Record<string, unknown>;
  /** Whether it is an HTML or SVG element. */
  isPlain: boolean;
  /** Whether a component around it added props, as with `asChild`. */
  isCloned?: boolean;
}

interface Fiber {
  type: unknown;
  memoizedProps: object | null;
  return: Fiber | null;
}

const tags = new WeakMap<object, Tag>();
let components: Record<string, string> = {};

export function jsxDEV(...parameters: Parameters<typeof createElement>): ReturnType<typeof createElement> {
  const element = createElement(...parameters);
  const props = element.props as Tag["props"];
  tags.set(props, { source: parameters[4] as Source, props, isPlain: typeof element.type === "string" });
  return element;
}

const { cloneElement } = React;
Object.assign(React, {
  cloneElement(...parameters: Parameters<typeof cloneElement>) {
    const clone = cloneElement(...parameters);
    const tag = tags.get(parameters[0].props as object);
    if (tag) tags.set(clone.props as object, { ...tag, isCloned: true });
    return clone;
  },
});

export function fiberOf(element: Element): Fiber | undefined {
  return Object.entries(element).find(([key]) => key.startsWith("__reactFiber$"))?.[1] as Fiber | undefined;
}

/** Marks where the app's providers end and the page begins. */
export const PageBoundary = ({ children }: { children: React.ReactNode }): React.ReactNode => children;

/** Whether the app's providers rendered `element`, as they do a toast. */
export function isAroundPage(element: Element): boolean {
  const isOutside = (fiber: Fiber | null): boolean => !fiber || (fiber.type !== PageBoundary && isOutside(fiber.return));
  return fiberOf(element) !== undefined && isOutside(fiberOf(element)!);
}

export const tagOfFiber = ({ memoizedProps }: Fiber): Tag | undefined => (memoizedProps ? tags.get(memoizedProps) : undefined);

/** The run's own tags around `element`, from the one that rendered it outwards. */
export function* tagsAround(element: Element | null): Generator<Tag, void> {
  if (!element) return;
  const own = fiberOf(element);
  if (!own) yield* tagsAround(element.parentElement);
  for (let fiber = own ?? null; fiber; fiber = fiber.return) {
    const tag = tagOfFiber(fiber);
    if (tag) yield tag;
  }
}

export const tagOf = (element: Element | null): Tag | undefined => tagsAround(element).next().value ?? undefined;
export const sourceOf = (element: Element | null): Source | undefined => tagOf(element)?.source;

export const placeOf = (tag: Tag | undefined): string => (tag ? `${tag.source.fileName.replace(/^run:/, "")}:${tag.source.lineNumber}:${tag.source.columnNumber}` : "");

/** Whether one tag of the page rendered both. */
export const shareTag = (one: Element | null, other: Element | null): boolean => placeOf(tagOf(one)) === placeOf(tagOf(other));

/** `names` has the design system's component at each `file:line:column` where the page renders one. */
export function nameComponents(names: Record<string, string>): void {
  components = names;
}

export const componentOf = (tag: Tag | undefined): string | undefined => components[placeOf(tag)];

/** `TabsList` and `Tabs.Trigger` are parts of `Tabs`. */
export const familyOf = (tag: Tag | undefined): string | undefined => componentOf(tag)?.match(/^.[a-z]*/)?.[0];
