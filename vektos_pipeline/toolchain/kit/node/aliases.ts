// The app's import aliases, such as `@/*`, as the preparation of the site wrote them down.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { once, type Site } from "./site.ts";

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
