// The part of a site's installation that needs Node.
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { saveAliases } from "./aliases.ts";
import { aliasesIn } from "./compiler.ts";
import { KIT, type Site } from "./site.ts";
import { prepareStyles } from "./styles.ts";

export async function prepare(site: Site): Promise<void> {
  mkdirSync(site.app, { recursive: true });
  const ofBundler = Object.fromEntries(Object.entries(site.aliases).map(([pattern, target]) => [pattern, [target]]));
  saveAliases(site, { "@/*": [path.join(site.app, "src/*"), path.join(site.app, "*")], ...ofBundler, ...aliasesIn(site, site.app) });
  const searched = createRequire(path.join(site.app, "page.js")).resolve.paths("next") ?? [];
  if (site.in_next && !searched.some((folder) => folder.startsWith(site.root) && existsSync(path.join(folder, "next")))) {
    // A copy, not a link, so that it is typed with the same React as the page.
    cpSync(path.join(KIT, "next"), path.join(site.app, "node_modules/next"), { recursive: true });
  }
  await prepareStyles(site);
  if (site.panda_configs.length > 0) await (await import("./panda.ts")).generate(site);
}
