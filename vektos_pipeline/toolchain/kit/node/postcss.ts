// Runs the plugins of the app's PostCSS configuration.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import postcss, { CssSyntaxError, type AcceptedPlugin } from "postcss";
import { once, portable, type Site } from "./site.ts";
import { StylesheetError } from "./stylesheet-error.ts";

type Listed = AcceptedPlugin | string | [string, unknown] | false | null;
type Config = { plugins?: Listed[] | Record<string, unknown> };
type Named = [name: string, plugin: AcceptedPlugin];

// Tailwind and the bundler do the work of the first two; the rest is for other browsers, or saves bytes.
const NOT_NEEDED = /^(@tailwindcss\/postcss|tailwindcss|postcss-import|autoprefixer|cssnano|@pandacss\/.*|.*purgecss)$/;
// Only plugins that are known to turn text into text see a run's stylesheets. Others may read the files that one names.
const READS_NO_FILES = /^(postcss-(preset-(mantine|env)|simple-vars|nest(ed|ing)|mixins|custom-\w+|pxtorem|rem|rtlcss)|tailwindcss\/nesting|@csstools\/postcss-global-data)$/;

const pluginsOf = once(async (site): Promise<Named[]> => {
  const names = ["js", "cjs", "mjs", "ts", "json"].map((ending) => path.join(site.app, `postcss.config.${ending}`));
  const file = names.find(existsSync) ?? path.join(site.app, "package.json");
  try {
    // Configurations name files from the app's folder.
    process.chdir(site.app);
    const { plugins = [] } = await configIn(file);
    const listed: Listed[] = Array.isArray(plugins) ? plugins : Object.entries(plugins);
    return listed.flatMap((entry) => created(entry, createRequire(file)));
  } catch (cause) {
    throw new Error(portable(site, `${file} does not load: ${String(cause).split("\n")[0]}. Correct it, or add what it needs to package.json.`), { cause });
  }
});

async function configIn(file: string): Promise<Config> {
  if (file.endsWith(".json")) {
    const data = JSON.parse(readFileSync(file, "utf8").trim());
    return file.endsWith("package.json") ? (data.postcss ?? {}) : data;
  }
  const { default: config } = await import(pathToFileURL(file).href);
  return typeof config === "function" ? config({ env: "development" }) : config;
}

function created(entry: Listed, require: NodeJS.Require): Named[] {
  if (!entry) return [];
  if (typeof entry !== "string" && !Array.isArray(entry)) {
    const [first] = postcss([entry]).plugins;
    const name = (entry as { postcssPlugin?: string }).postcssPlugin ?? (first as { postcssPlugin?: string } | undefined)?.postcssPlugin ?? "";
    return NOT_NEEDED.test(name) ? [] : [[name, entry]];
  }
  const [name, options] = typeof entry === "string" ? [entry, {}] : entry;
  if (options === false || NOT_NEEDED.test(name)) return [];
  const loaded = require(name);
  return [[name, (loaded.default ?? loaded)(options === true ? {} : options)]];
}

/** Throws if the configuration does not load, which is never a run's doing. */
export async function checkPostcss(site: Site): Promise<void> {
  await pluginsOf(site);
}

export async function runPostcss(site: Site, css: string, file: string, trusted: boolean): Promise<string> {
  const plugins = (await pluginsOf(site)).filter(([name]) => trusted || READS_NO_FILES.test(name)).map(([, plugin]) => plugin);
  if (plugins.length === 0) return css;
  try {
    return (await postcss(plugins).process(css, { from: file, map: false })).css;
  } catch (error) {
    if ((error as Error).name !== CssSyntaxError.name) throw error;
    const { reason, line = 1 } = error as CssSyntaxError;
    throw new StylesheetError(reason, file, line);
  }
}
