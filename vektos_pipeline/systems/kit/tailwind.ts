// Asks Tailwind 3 for a configuration's scales, and runs its plugins, or version 4's, to see what they define.
import { createRequire } from "node:module";
import { runJob } from "./job.ts";
import { loadConfig, loadPlugins, type PluginRule } from "./tailwind-plugins.ts";

const resolveConfig = createRequire(import.meta.url)("tailwindcss/resolveConfig");

/** `{ primary: { DEFAULT: a, foreground: b } }` as `primary` and `primary-foreground`. */
function flatten(scale: object, path: string[] = []): [string, string][] {
  return Object.entries(scale ?? {}).flatMap(([key, value]): [string, string][] => {
    const name = key === "DEFAULT" && path.length ? path : [...path, key];
    if (typeof value === "function") return [[name.join("-"), String(value({ opacityValue: undefined }))]];
    // A list may end in options, as in `["1rem", { lineHeight: "1.5rem" }]`.
    if (Array.isArray(value)) return [[name.join("-"), value.flat().filter((part) => typeof part !== "object").join(", ")]];
    return typeof value === "object" ? flatten(value, name) : [[name.join("-"), String(value)]];
  });
}

function readScale(theme: any, key: string): Record<string, string> {
  const entries = flatten(theme[key]);
  return Object.fromEntries(key === "fontSize" ? entries.map(([name, value]) => [name, value.replace(/, [^,()]*$/, "")]) : entries);
}

/** The selectors and custom properties in a plugin's styles, as CSS. */
function toCss(styles: any): string {
  return [styles]
    .flat()
    .flatMap((block) => Object.entries(block ?? {}))
    .map(([key, value]) => (typeof value === "object" ? `${key} { ${toCss(value)} }` : key.startsWith("--") ? `${key}: ${value};` : ""))
    .join("\n");
}

function runPlugins(config: any): { css: string; classes: string[] } {
  const css: string[] = [];
  const classes: string[] = [];
  const lookUp = (root: any) => (path?: string, fallback?: unknown) => (path?.split(".") ?? []).reduce((value, key) => value?.[key], root) ?? fallback;
  const add = (styles: unknown) => css.push(toCss(styles));
  const match = (utilities: object) => classes.push(...Object.keys(utilities).flatMap((name) => [name, `${name}-*`]));
  const known: Record<PropertyKey, unknown> = {
    addBase: add,
    addComponents: add,
    addUtilities: add,
    matchComponents: match,
    matchUtilities: match,
    theme: lookUp(config.theme),
    config: lookUp(config),
  };
  // The rest of the plugin API (`e`, `prefix`, `addVariant`) defines no class.
  const api = new Proxy(known, { get: (_, name) => known[name] ?? ((first: unknown) => first) });
  for (const entry of config.plugins ?? []) {
    const plugin = entry?.["__isOptionsFunction"] ? entry() : entry;
    (typeof plugin === "function" ? plugin : plugin?.handler)?.(api);
  }
  return { css: css.join("\n"), classes };
}

type Request = { file: string; keys: string[]; plugins?: PluginRule[] };

await runJob(async ({ file, keys, plugins }: Request) => {
  const { value, sources, unread } = await (plugins ? loadPlugins(file, plugins) : loadConfig(file));
  const config = resolveConfig({ content: [], ...value });
  // A few of Tailwind's colours that the team lists again are its own choice, unlike all of them.
  const chosen = Object.keys(value.theme?.extend?.colors ?? {});
  const { colors } = resolveConfig({ content: [] }).theme;
  const others = Object.entries(colors).filter(([name]) => !chosen.includes(name));
  const stock = resolveConfig({ content: [], theme: { colors: others.length > Object.keys(colors).length / 2 ? Object.fromEntries(others) : colors } });
  const read = (theme: unknown) => Object.fromEntries(keys.map((key) => [key, readScale(theme, key)]));
  return {
    sources,
    scales: read(config.theme),
    stock: read(stock.theme),
    breakpoints: Object.keys(config.theme.screens ?? {}),
    prefix: config.prefix ?? "",
    ...runPlugins(config),
    unread,
  };
});
