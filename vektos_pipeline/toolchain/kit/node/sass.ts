// Compiles Sass. Every file is found and read here, so that a run's stylesheet cannot reach outside the site.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileString, Exception, Logger, type Importer, type Syntax } from "sass";
import { expandAlias } from "./aliases.ts";
import { mayRead, type Site } from "./site.ts";
import { StylesheetError } from "./stylesheet-error.ts";

const syntaxOf = (file: string): Syntax => (file.endsWith(".sass") ? "indented" : file.endsWith(".css") ? "css" : "scss");

/** `texts` are a run's files, by their path in the app. They come before those on disk. */
export function compileSass(site: Site, file: string, texts: Record<string, string> = {}): string {
  const inRun = (name: string) => Object.entries(texts).find(([own]) => path.join(site.app, own) === name)?.[1];
  const read = (name: string) => inRun(name) ?? readFileSync(name, "utf8");
  const readable = (name: string) => {
    if (inRun(name) !== undefined) return name;
    const real = mayRead(site, name) && existsSync(name) && statSync(name).isFile() && realpathSync(name);
    return real && mayRead(site, real) ? real : undefined;
  };
  const importer: Importer<"sync"> = {
    canonicalize(url, { containingUrl }) {
      const from = containingUrl ? fileURLToPath(containingUrl) : file;
      const name = decodeURI(url).replace(/^(~(?!\/)|pkg:)/, "");
      const places = url.startsWith("file:") ? [fileURLToPath(url)] : [...expandAlias(site, name), ...inPackages(name, from), path.join(site.app, name)];
      const found = places.values().flatMap(spellings).map(readable).find(Boolean);
      return found ? pathToFileURL(found) : null;
    },
    load: (url) => ({ contents: read(fileURLToPath(url)), syntax: syntaxOf(url.pathname) }),
  };
  try {
    const options = { url: pathToFileURL(file), syntax: syntaxOf(file), importer, importers: [importer] };
    return compileString(read(file), { ...options, logger: Logger.silent, alertColor: false, charset: false }).css;
  } catch (error) {
    if (!(error instanceof Exception)) throw error;
    const { url, start } = error.span;
    throw new StylesheetError(error.sassMessage, url?.protocol === "file:" ? fileURLToPath(url) : file, start.line + 1);
  }
}

/** The files that `@use` of a path may mean. */
function spellings(name: string): string[] {
  const both = (file: string) => [file, path.join(path.dirname(file), `_${path.basename(file)}`)];
  if (/\.(s[ac]|c)ss$/.test(name)) return both(name);
  return [name, path.join(name, "index")].flatMap((stem) => [".scss", ".sass", ".css"].flatMap((ending) => both(stem + ending)));
}

/** Where a bundler looks for `pkg/part`: by the package's manifest, and then by its path. */
function inPackages(specifier: string, from: string): string[] {
  const [, name, subpath = ""] = /^((?:@[^/]+\/)?\w[^/]*)\/?(.*)$/.exec(specifier) ?? [];
  const roots = name ? (createRequire(from).resolve.paths("any") ?? []).map((modules) => path.join(modules, name)) : [];
  const root = roots.find((folder) => existsSync(path.join(folder, "package.json")));
  if (!root) return [];
  const { exports, sass, style } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  const exported = exports?.[subpath ? `./${subpath}` : "."];
  const targets: unknown[] = [exported?.sass, exported?.style, exported, ...(subpath ? [] : [sass, style])];
  const sheets = targets.filter((target) => typeof target === "string" && /\.(s[ac]|c)ss$/.test(target)) as string[];
  return [...sheets, subpath].map((target) => path.join(root, target));
}
