// What the Python side hands over, and what it gets back.
import { realpathSync } from "node:fs";
import path from "node:path";

/** A design system installed in the cache. Every path is absolute. */
export interface Site {
  root: string;
  /** The folder in whose `src/` a run's files seem to lie. They are never written there. */
  app: string;
  /** The folders of the system's own packages, by name. */
  packages: Record<string, string>;
  /** The target of each pattern that the app's bundler knows, besides those of tsconfig.json. */
  aliases: Record<string, string>;
  /** Whether a page may import from `next`. */
  in_next: boolean;
  /** Whether the system's types are known. Without them, what is imported may be anything. */
  typed: boolean;
  /** Panda configs; the first one styles the page. */
  panda_configs: string[];
  /** Stylesheets, as paths or import specifiers. */
  css: string[];
  /** Components around the page, outermost first, each as a module and the name it exports. */
  wrappers: [string, string][];
}

/** A run's files and its task's data, by their path in the app, such as `src/task/page.tsx`. */
export interface Run {
  texts: Record<string, string>;
  /** In base64. */
  binaries: Record<string, string>;
}

/** A place in a run's file. Lines and columns count from 1, in characters. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Finding extends Place {
  rule: string;
  message: string;
  property?: string | undefined;
  value?: string | undefined;
  span?: [number, number, number, number] | undefined;
}

export const KIT = path.dirname(import.meta.dirname);
export const SOLUTION = "src/task/";
export const SCRIPT = /\.[cm]?[jt]sx?$/;

const KIT_PACKAGES = realpathSync(path.join(KIT, "node_modules"));

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** Whether a tool may read `file` on a run's behalf. */
export function mayRead(site: Site, file: string): boolean {
  return [site.root, KIT, KIT_PACKAGES].some((folder) => isInside(folder, file));
}

/** The scripts that the run itself wrote, in a fixed order. */
export function scriptsOf(run: Run): string[] {
  return Object.keys(run.texts)
    .filter((file) => file.startsWith(SOLUTION) && SCRIPT.test(file))
    .sort();
}

/** The place that follows `before`, the text of `file` up to there. */
export function placeAfter(file: string, before: string): Place {
  const lines = before.split("\n");
  return { file, line: lines.length, column: Array.from(lines.at(-1) ?? "").length + 1 };
}

/** The span from `start` to the character before `end`. */
export function spanOf(text: string, start: number, end: number): Finding["span"] {
  const first = placeAfter("", text.slice(0, start));
  const last = placeAfter("", text.slice(0, Math.max(start, end - 1)));
  return [first.line, first.column, last.line, last.column];
}

/** `message` without this machine's paths, so that it reads the same everywhere. */
export function portable(site: Site, message: string): string {
  const folders = [site.app, path.join(site.root, "repo"), site.root, KIT, path.dirname(KIT_PACKAGES)];
  return folders.reduce((text, folder) => text.replaceAll(`${folder}${path.sep}`, ""), message);
}

/** A pattern that matches just `text`. */
export const literally = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** `make`, called at most once: a worker serves one site for all its life. */
export function once<Value>(make: (site: Site) => Value): (site: Site) => Value {
  let made: [Value] | undefined;
  return (site) => (made ??= [make(site)])[0];
}
