// What an adapter is. Each file beside this one is bundled with the team's own copy of its library, and exports:
//
//   packages    the library's packages of components, as a JSON list on one line
//   Provider    mounts a theme that a module exports, where the app's entry file is not at hand
//   default     stands inside the app's providers, and turns the dark theme on when the browser prefers it
//   useDesign   asks the library for the theme in effect, and says what its styling means
import { useEffect, useSyncExternalStore, type ReactNode } from "react";

export type Role = "background" | "text" | "icon" | "border" | "focus";

export const TEXT: Role[] = ["text", "icon"];
export const BACKGROUND: Role[] = ["background"];
/** A border's colour also fills the boxes that stand for lines. */
export const LINE: Role[] = ["border", "focus", "background", "icon"];
export const ANY_JOB: Role[] = ["background", "text", "icon", "border", "focus"];

export interface Token {
  category: string;
  name: string;
  /** It may refer to other tokens' variables, and to `variables`. A number in a scale of lengths is pixels. */
  value: string | number;
  variable?: string;
  path?: string;
  palette?: boolean;
  /** Without any, they are told from the name. */
  roles?: Role[];
}

export type Job =
  | "styled" // `styled(Card)(…)` and `css(…)`, which take plain CSS
  | "factory" // `chakra.div`, which takes style props
  | "slots" // `makeStyles({ root: {…} })`
  | "shorthands" // `shorthands.padding("4px")`
  | "either"; // `useColorModeValue(light, dark)`

/** `Library` in systems/model.py explains each field. */
export interface Library {
  name: string;
  advice: string;
  packages?: string[];
  style_props?: string[];
  spaces_in_pixels?: boolean;
  titles_name_children?: boolean;
  renamed_props?: Record<string, string>;
  themed_props?: string[];
  slot_props?: string[];
  functions?: Record<string, Job>;
  /** A style callback's argument is the module `theme`, or `props` where it is a component's props. */
  members?: Record<string, string>;
  token_objects?: string[];
  multiples?: string[];
  internal_classes?: string[];
  primitives?: string[];
  closed_props?: string[];
}

export interface Design {
  library: Library;
  /** The custom properties of the app's stylesheets are tokens too. */
  tokens: Token[];
  /** Whether the team changes these tokens in its stylesheets, so that a value there counts instead. */
  themed_in_css?: boolean;
  variables?: Record<string, string>;
  /** A pattern for the stylesheets' variables that are the library's workings, and no tokens. */
  private_variables?: string;
  /** The category of the stylesheets' variables whose names do not tell, by pattern. */
  categories?: Record<string, string>;
  breakpoints?: string[];
  conditions?: string[];
  /** The token category of each style prop, where it is not Panda's; `""` for none. */
  properties?: Record<string, string>;
  shorthands?: Record<string, string>;
  /** What a property or category takes besides tokens. */
  keywords?: Record<string, string[]>;
  /** The component for each kind, where the usual names would choose wrongly; `""` for none. */
  kinds?: Record<string, string>;
}

export interface Children {
  children: ReactNode;
}

const preference = () => matchMedia("(prefers-color-scheme: dark)");

function watchPreference(changed: () => void): () => void {
  const query = preference();
  query.addEventListener("change", changed);
  return () => query.removeEventListener("change", changed);
}

/** The graders change the browser's preference while a page is open, so that it keeps its state. */
export function useDark(): boolean {
  return useSyncExternalStore(watchPreference, () => preference().matches);
}

/** Gives `<html>` a class while `on`. */
export function useRootClass(name: string, on: boolean): void {
  useEffect(() => void document.documentElement.classList.toggle(name, on), [name, on]);
}

/** Every string and number in nested objects, by its dotted path. */
export function leaves(tree: unknown, path: string[] = []): [string, string | number][] {
  if (typeof tree === "string" || typeof tree === "number") return [[path.join("."), tree]];
  if (typeof tree !== "object" || tree === null) return [];
  if (path.length > 12) throw new Error(`the theme nests over 12 levels deep at ${path.slice(0, 3).join(".")}, or holds itself`);
  return Object.entries(tree).flatMap(([key, value]) => leaves(value, [...path, key]));
}

/** What stands beside the first pattern that `name` matches. */
export function firstMatch<T>(name: string, table: [RegExp, T][]): T | undefined {
  return table.find(([pattern]) => pattern.test(name))?.[1];
}

export const pixels = (value: string | number) => (typeof value === "number" ? `${value}px` : value);

export const words = (text: string) => text.trim().split(/\s+/);
