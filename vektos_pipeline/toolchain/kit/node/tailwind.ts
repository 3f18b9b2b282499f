// A page's CSS under Tailwind 3 or 4.
import { existsSync, globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compile } from "@tailwindcss/node";
import { Scanner } from "@tailwindcss/oxide";
import postcss, { type AcceptedPlugin } from "postcss";
import { runPostcss } from "./postcss.ts";
import { SCRIPT, type Run, type Site } from "./site.ts";

export interface Tailwind {
  /** The system's stylesheets, with the classes that it and the run use. */
  pageCss(run: Run): Promise<string>;
  /** A stylesheet of a run, with `@apply` and the like worked out. Its directives load nothing. */
  runCss(css: string): Promise<string>;
}

/** `entry` imports the system's stylesheets; `joined` is their text. */
export function loadTailwind(site: Site, entry: string, joined: string): Promise<Tailwind> | Tailwind {
  const folders = [site.app, ...Object.values(site.packages)];
  const sources = folders
    .flatMap((cwd) => globSync("**/*", { cwd, exclude: (name) => path.basename(name) === "node_modules" }).map((file) => path.join(cwd, file)))
    .filter((file) => SCRIPT.test(file))
    .sort()
    .map((file) => readFileSync(file, "utf8"));
  const homes = [...site.css.filter(path.isAbsolute).map((sheet) => path.dirname(sheet)), ...folders];
  const require = createRequire(path.join(homes[0]!, "page.js"));
  const { version } = require("tailwindcss/package.json") as { version: string };
  return version.startsWith("3.") ? tailwind3(site, joined, sources, require, homes) : tailwind4(site, entry, sources);
}

async function tailwind4(site: Site, entry: string, sources: string[]): Promise<Tailwind> {
  const candidatesIn = (texts: string[]) => new Scanner({}).scanFiles(texts.map((content) => ({ content, extension: "tsx" })));
  const known = new Set<string>();
  const compileWith = (css: string, notice: (request: string, id: string) => void) => {
    const resolver = async (id: string, base: string) => void notice(JSON.stringify([id, base]), id);
    const options = { base: site.app, shouldRewriteUrls: true, onDependency() {} };
    return compile(css, { ...options, customCssResolver: resolver, customJsResolver: resolver });
  };
  const remember = (request: string) => void known.add(request);
  const first = await compileWith(entry, remember);
  const declared = new Scanner({ sources: first.sources.filter(({ base }) => base.startsWith(site.root)) }).scan();
  const systemCandidates = [...candidatesIn(sources), ...declared];

  return {
    // A compiler remembers the classes it has seen, so each run needs a new one.
    pageCss: async (run) => {
      const css = (await compileWith(entry, remember)).build([...systemCandidates, ...candidatesIn(Object.values(run.texts))]);
      // A run's classes are in it.
      return runPostcss(site, css, path.join(site.app, "page.css"), false);
    },
    runCss: async (css) => {
      const compiler = await compileWith(entry.replaceAll("@import", "@reference") + css, (request, id) => {
        if (!known.has(request)) throw new Error(`A page's stylesheet cannot load ${JSON.stringify(id)}.`);
      });
      return compiler.build([]);
    },
  };
}

function tailwind3(site: Site, joined: string, sources: string[], require: NodeJS.Require, homes: string[]): Tailwind {
  const configFile = homes
    .flatMap((home) => [home, path.dirname(home), path.dirname(path.dirname(home))])
    .flatMap((folder) => ["ts", "js", "cjs", "mjs"].map((extension) => path.join(folder, `tailwind.config.${extension}`)))
    .find((file) => file.startsWith(site.root) && existsSync(file));
  const config = configFile ? (require("tailwindcss/loadConfig") as (file: string) => object)(configFile) : {};
  // A library that is styled with Tailwind has its classes in an installed package.
  const { content: listed = [] } = config as { content?: unknown[] | { files: unknown[] } };
  const installed = (Array.isArray(listed) ? listed : listed.files)
    .filter((pattern): pattern is string => typeof pattern === "string" && /^[^!].*node_modules\/|^node_modules\//.test(pattern))
    .map((pattern) => path.resolve(path.dirname(configFile!), pattern))
    .filter((pattern) => pattern.startsWith(site.root));
  const plugin = require("tailwindcss") as (config: object) => AcceptedPlugin;
  const transform = async (css: string, texts: string[], patterns: string[]) => {
    const root = postcss.parse(css, { map: false });
    root.walkAtRules("config", (rule) => void rule.remove());
    const content = [...patterns, { raw: texts.join("\n"), extension: "tsx" }];
    return (await postcss([plugin({ ...config, content })]).process(root, { from: undefined, map: false })).css;
  };
  return {
    pageCss: (run) => transform(joined, [...sources, ...Object.values(run.texts)], installed),
    runCss: (css) => transform(css, [css], []),
  };
}
