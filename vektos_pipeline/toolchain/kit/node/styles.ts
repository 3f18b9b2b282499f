// The stylesheets of a page, whichever way its design system is styled.
import { build } from "esbuild";
import { once, type Run, type Site } from "./site.ts";

const TAILWIND_ENTRY = /@(tailwind|theme)\b|@import\s+["']tailwindcss/;
const TAILWIND_USE = /@(apply|variant|reference|tailwind|utility|screen|theme|plugin|config)\b|theme\(|--spacing\(|["']tailwindcss/;
const IMPORT = /@(import|reference)\s[^;]*;/g;

function importsOf(site: Site): string {
  return site.css.map((sheet) => `@import ${JSON.stringify(sheet)};\n`).join("");
}

/** The system's stylesheets as one, with their directives and URLs as they were written. */
const joinedCss = once(async (site) => {
  const { outputFiles } = await build({
    stdin: { contents: importsOf(site), loader: "css", resolveDir: site.app },
    bundle: true,
    write: false,
    logLevel: "silent",
    conditions: ["style"],
    external: ["tailwindcss"],
    plugins: [{ name: "keep-urls", setup: (b) => b.onResolve({ filter: /./ }, ({ kind }) => (kind === "url-token" ? { external: true } : null)) }],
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

/** One of the run's own stylesheets, as plain CSS. */
export async function runCss(site: Site, css: string): Promise<string> {
  const compiler = TAILWIND_USE.test(css) ? await tailwind(site) : undefined;
  if (!compiler) return css;
  // The theme is always at hand. Other imports are left to the bundler, which knows the run's files.
  const imports = (css.match(IMPORT) ?? []).filter((rule) => !/^@reference|["']tailwindcss/.test(rule));
  return imports.join("\n") + (await compiler.runCss(css.replace(IMPORT, "")));
}
