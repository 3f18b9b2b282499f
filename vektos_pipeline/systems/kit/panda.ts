// Asks Panda for a configuration's tokens, style props and conditions.
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { resolveConfig } from "@pandacss/config";
import { Context } from "@pandacss/core";
import { allCssProperties } from "@pandacss/is-valid-prop";
import { evaluate } from "./evaluate.ts";
import { runJob } from "./job.ts";

interface Token {
  category: string;
  name: string;
  variable: string | null;
  values: Record<string, string>;
  description: string;
}

const COMPOSITIONS = { textStyle: "textStyles", layerStyle: "layerStyles", animationStyle: "animationStyles" };

async function contextOf(config: any, file: string): Promise<Context> {
  const loaded = await resolveConfig({ config: { outdir: "styled-system", ...config }, path: file, dependencies: [] }, dirname(file));
  return new Context({ ...loaded, config: { ...loaded.config, cwd: dirname(file) } } as any);
}

/** `base` and `_light` are the light theme, `_dark` the dark one, and `_themeBrand` is `brand`. */
function themeOf(condition = "base"): string | undefined {
  const parts = condition.split(":").filter((part) => part !== "base");
  const names = parts.map((part) => /^_(?:os|theme)(\w+)$|^_(light|dark)$/.exec(part)?.slice(1).find(Boolean)?.toLowerCase());
  if (names.includes(undefined)) return undefined;
  return names.filter((name) => name !== "light").join("-") || "light";
}

function readTokens(context: Context): Token[] {
  const tokens = new Map<string, Token>();
  for (const { name, value, description = "", extensions } of context.tokens.allTokens) {
    const { category, prop, condition, isNegative, var: variable } = extensions as any;
    if (isNegative || category === "breakpoints" || prop.startsWith("colorPalette")) continue;
    const token: Token = tokens.get(name) ?? { category, name: prop, variable, values: {}, description };
    tokens.set(name, token);
    if (value === "") continue;
    const theme = themeOf(condition);
    // A value for `_hover` or `md` is no theme's, but is better than none.
    if (theme) token.values[theme] = String(value);
    else token.values.light ??= String(value);
  }
  return [...tokens.values()];
}

/** Text styles and the like, which are written as tokens are. */
function readCompositions(context: Context): Token[] {
  return Object.entries(COMPOSITIONS).flatMap(([property, category]) =>
    context.utility.getPropertyKeys(property).map((name) => {
      const style = name.split(".").reduce((group, key) => group?.[key], (context.config.theme as any)?.[category]);
      return { category, name, variable: null, values: { light: JSON.stringify(style?.value ?? {}) }, description: style?.description ?? "" };
    }),
  );
}

const readAll = (context: Context) => [...readTokens(context), ...readCompositions(context)];

/** A utility's token category, and the values that it takes besides. */
function readUtility(values: unknown): { category: string; keywords: string[] } {
  if (typeof values === "string") return { category: values, keywords: [] };
  if (typeof values !== "function") return { category: "", keywords: [] };
  const asked: string[] = [];
  const others = values((category: string) => (asked.push(category), {}));
  return { category: asked[0] ?? "", keywords: asked.length ? Object.keys(others ?? {}) : [] };
}

function readProperties(context: Context) {
  const properties: Record<string, string> = Object.fromEntries(allCssProperties.map((name) => [name, ""]));
  const keywords: Record<string, string[]> = {};
  const shorthands = Object.fromEntries(context.utility.shorthands);
  for (const name of [...Object.keys(context.utility.config), ...Object.keys(shorthands)]) {
    const utility = readUtility(context.utility.config[shorthands[name] ?? name]?.values);
    properties[name] = (COMPOSITIONS as Record<string, string>)[name] ?? utility.category;
    if (utility.keywords.length) keywords[name] = utility.keywords;
  }
  const virtual = context.tokens.allTokens.map(({ extensions }) => extensions.prop ?? "").filter((name) => name.startsWith("colorPalette"));
  if (virtual.length) keywords.colors = [...new Set(virtual)];
  return { properties, shorthands, keywords };
}

/** Presets named by a string are loaded here, so that their files count among the sources. */
async function withPresets(config: any, file: string, sources: string[]): Promise<any> {
  if (!config.presets) return config;
  const load = async (preset: any) => {
    if (typeof preset !== "string") return withPresets(await preset, file, sources);
    if (preset.startsWith("@pandacss/")) return preset;
    const evaluated = await evaluate(createRequire(file).resolve(preset));
    sources.push(...evaluated.sources);
    return withPresets(evaluated.value, file, sources);
  };
  return { ...config, presets: await Promise.all(config.presets.map(load)) };
}

await runJob(async ({ file }: { file: string }) => {
  const { value, sources } = await evaluate(file);
  const isPreset = !basename(file).includes("config") && "name" in value;
  const config = await withPresets(isPreset ? { presets: [value] } : value, file, sources);
  const context = await contextOf(config, file);
  const identify = ({ category, name, values }: Token) => JSON.stringify([category, name, values]);
  const stock = new Set(readAll(await contextOf({}, file)).map(identify));
  const hasStock = context.config.presets?.some((preset: any) => preset.name === "@pandacss/preset-panda");
  return {
    sources,
    tokens: readAll(context).map((token) => ({ ...token, stock: Boolean(hasStock) && stock.has(identify(token)) })),
    breakpoints: context.conditions.breakpoints.sorted.map(([name]) => name),
    conditions: context.conditions.keys(),
    importMap: [config.importMap ?? []].flat().filter((entry) => typeof entry === "string"),
    outdir: context.config.outdir,
    ...readProperties(context),
  };
});
