// The stylesheets of a page, whichever way its design system is styled.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build, type Loader, type Plugin } from "esbuild";
import { checkPostcss, runPostcss } from "./postcss.ts";
import { mayRead, once, portable, type Run, type Site } from "./site.ts";
import { StylesheetError } from "./stylesheet-error.ts";

export const STYLESHEET = /\.(css|s[ac]ss)$/;
const SASS = /\.s[ac]ss$/;
const TAILWIND_ENTRY = /@(tailwind|theme)\b|@import\s+["']tailwindcss/;
const TAILWIND_USE = /@(apply|variant|reference|tailwind|utility|screen|theme|plugin|config)\b|theme\(|--spacing\(|["']tailwindcss/;
const IMPORT = /@(import|reference)\s[^;]*;/g;

export const loaderOf = (file: string): Loader => (/\.module\.\w+$/.test(file) ? "local-css" : "css");
const isInstalled = (site: Site, file: string) => path.relative(site.root, file).split(path.sep).includes("node_modules");

/** The system's stylesheets as plain CSS. A Sass one has been compiled to a file beside it, where its URLs hold. */
export const systemSheets = once((site) =>
  site.css.map((sheet, index) => (!SASS.test(sheet) ? sheet : path.isAbsolute(sheet) ? `${sheet}.css` : path.join(site.app, `vektos-${index}.css`))),
);

/** Done once for a site: a large library's Sass takes many seconds. */
export async function prepareStyles(site: Site): Promise<void> {
  await checkPostcss(site);
  for (const [index, sheet] of site.css.entries()) {
    if (!SASS.test(sheet)) continue;
    const file = path.isAbsolute(sheet) ? sheet : createRequire(path.join(site.app, "page.js")).resolve(sheet);
    // oxlint-disable-next-line no-await-in-loop -- the compiler is synchronous
    const css = await withoutSass(site, file).catch((error: unknown) => Promise.reject(new Error(described(site, error))));
    writeFileSync(systemSheets(site)[index]!, css);
  }
}

function described(site: Site, error: unknown): string {
  return portable(site, error instanceof StylesheetError ? `${error.file}:${error.line}: ${error.message}` : String(error));
}

async function withoutSass(site: Site, file: string, run?: Run): Promise<string> {
  if (SASS.test(file)) return (await import("./sass.ts")).compileSass(site, file, run?.texts);
  return run?.texts[path.relative(site.app, file).replaceAll(path.sep, "/")] ?? readFileSync(file, "utf8");
}

function importsOf(site: Site): string {
  return systemSheets(site).map((sheet) => `@import ${JSON.stringify(sheet)};\n`).join("");
}

/** The system's stylesheets as one, with their directives and URLs as they were written. */
const joinedCss = once(async (site) => {
  const { outputFiles } = await build({
    stdin: { contents: importsOf(site), loader: "css", resolveDir: site.app },
    absWorkingDir: site.root,
    bundle: true,
    write: false,
    logLevel: "silent",
    conditions: ["style"],
    external: ["tailwindcss"],
    plugins: [
      { name: "keep-urls", setup: (b) => b.onResolve({ filter: /./ }, ({ kind }) => (kind === "url-token" ? { external: true } : null)) },
      teamStylesheets(site, async (file) => runPostcss(site, await withoutSass(site, file), file, true)),
    ],
  });
  return outputFiles[0]!.text;
});

const tailwind = once(async (site) => {
  const css = site.css.length > 0 ? await joinedCss(site) : "";
  return TAILWIND_ENTRY.test(css) ? (await import("./tailwind.ts")).loadTailwind(site, importsOf(site), css) : undefined;
});

/** The stylesheet that the system gives to this run's page. */
export async function systemCss(site: Site, run: Run): Promise<string> {
  const sheets = (await (await tailwind(site))?.pageCss(run)) ?? importsOf(site);
  return site.panda_configs.length > 0 ? sheets + (await (await import("./panda.ts")).pandaCss(site, run)) : sheets;
}

/** A stylesheet as plain CSS: one of `run`, or else one of the team's. */
export async function plainCss(site: Site, file: string, run?: Run): Promise<string> {
  const css = await runPostcss(site, await withoutSass(site, file, run), file, !run);
  const compiler = TAILWIND_USE.test(css) ? await tailwind(site) : undefined;
  if (!compiler) return css;
  // The theme is always at hand. Other imports are left to the bundler, which knows the run's files.
  const imports = (css.match(IMPORT) ?? []).filter((rule) => !/^@reference|["']tailwindcss/.test(rule));
  return imports.join("\n") + (await compiler.runCss(css.replace(IMPORT, "")));
}

/** Builds the team's stylesheets, and any Sass, once for all runs. */
export function teamStylesheets(site: Site, make: (file: string) => Promise<string>): Plugin {
  const made = new Map<string, Promise<string>>();
  return {
    name: "team-stylesheets",
    setup(bundler) {
      bundler.onLoad({ filter: STYLESHEET, namespace: "file" }, async ({ path: file }) => {
        if (!mayRead(site, file) || (isInstalled(site, file) && !SASS.test(file))) return null;
        if (!made.has(file)) made.set(file, make(file));
        try {
          return { contents: await made.get(file)!, loader: loaderOf(file) };
        } catch (error) {
          const place = error instanceof StylesheetError ? error : { file, line: 1 };
          return { errors: [{ text: (error as Error).message, location: { file: path.relative(site.root, place.file), line: place.line } }] };
        }
      });
    },
  };
}
