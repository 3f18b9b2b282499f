// The app's import aliases, such as `@/*`, as the preparation of the site wrote them down.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "esbuild";
import { isInside, literally, once, type Site } from "./site.ts";

type Aliases = Record<string, string[]>;

const fileOf = (site: Site) => path.join(site.root, "aliases.json");

export function saveAliases(site: Site, aliases: Aliases): void {
  writeFileSync(fileOf(site), JSON.stringify(aliases));
}

export const aliasesOf = once((site) => JSON.parse(readFileSync(fileOf(site), "utf8")) as Aliases);

/** The paths that `specifier` may stand for. */
export function expandAlias(site: Site, specifier: string): string[] {
  return Object.entries(aliasesOf(site)).flatMap(([pattern, targets]) => {
    const [prefix = "", suffix] = pattern.split("*");
    if (suffix === undefined) return specifier === prefix ? targets : [];
    if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix)) return [];
    const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
    return targets.map((target) => path.resolve(target.replace("*", () => middle)));
  });
}

/** Resolves the aliases in the app's own files that esbuild cannot: it reads no `tsconfig.app.json`. */
export function appAliases(site: Site): Plugin {
  // esbuild knows `baseUrl`, the pattern that would send every import of every package through here.
  const prefixes = Object.keys(aliasesOf(site)).flatMap((pattern) => (pattern === "*" ? [] : [literally(pattern.replace(/\*.*/, ""))]));
  return {
    name: "app-aliases",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^(${prefixes.join("|")})`), namespace: "file" }, async ({ path: specifier, importer, kind, resolveDir }) => {
        // The requests below have no importer, and so end here.
        if (!importer || !isInside(site.app, importer) || path.relative(site.app, importer).includes("node_modules")) return null;
        for (const candidate of [specifier, ...expandAlias(site, specifier)]) {
          const { errors, path: file, sideEffects } = await build.resolve(candidate, { kind, resolveDir });
          if (errors.length === 0) return candidate === specifier ? null : { path: file, sideEffects };
        }
        return null;
      });
    },
  };
}
