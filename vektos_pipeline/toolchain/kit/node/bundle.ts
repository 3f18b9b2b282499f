// Turns a run into the script and the stylesheet that the browser gets. Nothing of it runs here.
import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { context, type BuildFailure, type BuildOptions, type Message, type OutputFile, type Plugin } from "esbuild";
import type { Source } from "../browser/places.ts";
import { appAliases } from "./aliases.ts";
import { ASSET_LOADERS, EXTENSIONS, findFile, RUN, runFiles } from "./run-files.ts";
import { KIT, mayRead, once, portable, SOLUTION, type Run, type Site } from "./site.ts";
import { systemCss } from "./styles.ts";

type Failure = { message: string; source: Source };
type Bundle = { script: string; styles: string } | { failure: Failure };

const PAGE = `${SOLUTION}page`;
const EMPTY: Run = { texts: { [`${PAGE}.tsx`]: "export default () => null;" }, binaries: {} };

// The run in hand, which the bundler's plugins read. A worker does one thing at a time.
let run: Run;
let styles: string;
let outputs: OutputFile[] = [];

const output = (extension: string) => outputs.find((file) => file.path.endsWith(extension))?.text ?? "";

/** Throws only if the fault is the design system's or the fixture's. */
export async function bundle(site: Site, next: Run): Promise<Bundle> {
  const page = findFile(site, next, path.join(site.app, PAGE));
  const failure = (message: string) => ({ failure: { message, source: { fileName: page ?? "", lineNumber: 1, columnNumber: 1 } } });
  if (!page) return failure("There is no page.tsx.");
  try {
    return await rebuild(site, next);
  } catch (error) {
    const errors = (error as Partial<BuildFailure>).errors ?? [];
    const own = errors.find(({ location }) => location?.file.startsWith(`${RUN}:`));
    if (own) return { failure: placed(site, own) };
    if (errors.some(({ text }) => text.includes(`"${RUN}:${page}"`))) return failure("The page has no default export.");

    const where = errors[0]?.location?.file;
    const message = portable(site, errors[0] ? `${where?.replace(/^.*node_modules\//, "") ?? "The page"} does not build: ${errors[0].text}` : String(error));
    const isInSystem = where?.startsWith("repo/") && !where.includes("node_modules/");
    if (isInSystem || !(await rebuild(site, EMPTY).catch(() => false))) throw new Error(message);
    return failure(message);
  }
}

async function rebuild(site: Site, next: Run): Promise<Bundle> {
  run = next;
  styles = await systemCss(site, run);
  outputs = (await (await warmBundler(site)).rebuild()).outputFiles ?? [];
  return { script: output(".js"), styles: output(".css") };
}

function placed(site: Site, { location, text }: Message): Failure {
  const { file, line, column, lineText } = location!;
  const before = Buffer.from(lineText).subarray(0, column).toString();
  const source = { fileName: file, lineNumber: line, columnNumber: before.length + 1 };
  return { message: portable(site, text.replaceAll(`"${RUN}:`, '"')), source };
}

/** The first of `frames`, lines and columns in the latest script, that lies in the run's files. */
export function trace(_site: Site, frames: [number, number][]): Source | undefined {
  const map = new SourceMap(JSON.parse(output(".js.map")));
  for (const [line, column] of frames) {
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry) || !entry.originalSource.startsWith(`${RUN}:${SOLUTION}`)) continue;
    return { fileName: entry.originalSource, lineNumber: entry.originalLine + 1, columnNumber: entry.originalColumn + 1 };
  }
  return undefined;
}

const warmBundler = once((site) => context(optionsFor(site)));

function optionsFor(site: Site): BuildOptions {
  // React's packages must be one copy each, and of one version.
  const reactDom = createRequire(path.join(site.app, "page.js")).resolve("react-dom/package.json");
  const react = createRequire(reactDom).resolve("react/package.json");
  const next = ["link", "navigation", "image"].map((name) => [`next/${name}`, path.join(KIT, "next", name)]);
  return {
    absWorkingDir: site.root,
    entryPoints: { page: path.join(KIT, "browser/main.tsx") },
    outdir: site.root,
    bundle: true,
    write: false,
    logLevel: "silent",
    format: "iife",
    minifyWhitespace: true,
    // Two builds of one run may differ by a few characters, so a map cannot be made when it is needed.
    sourcemap: "external",
    sourcesContent: false,
    jsx: "automatic",
    jsxDev: true,
    conditions: ["style", "module"],
    resolveExtensions: [...EXTENSIONS, ".css"],
    loader: { ...ASSET_LOADERS, ".js": "jsx" },
    // React explains its errors only in development.
    define: { "process.env.NODE_ENV": '"development"' },
    alias: { react: path.dirname(react), "react-dom": path.dirname(reactDom), ...Object.fromEntries(next) },
    plugins: [runFiles(site, () => run), appAliases(site), shell(site)],
  };
}

/** The modules that `browser/main.tsx` imports as `vektos:…`. */
function shell(site: Site): Plugin {
  const imports = site.wrappers.map(([module, name], index) => `import { ${name} as W${index} } from ${JSON.stringify(module)};`);
  const entries = site.wrappers.map(([, name], index) => `{ Wrapper: W${index}, themed: ${name === "default"} }`);
  return {
    name: "shell",
    setup(bundler) {
      // The clock's package asks for these only under Node.
      bundler.onResolve({ filter: /^(util|timers(\/promises)?)$/ }, ({ importer }) => (importer.includes("fake-timers") ? { external: true } : null));
      bundler.onResolve({ filter: /^vektos:page$/ }, () => ({ path: findFile(site, run, path.join(site.app, PAGE)), namespace: RUN }));
      bundler.onResolve({ filter: /^vektos:/ }, ({ path: name }) => ({ path: name, namespace: "shell" }));
      bundler.onLoad({ filter: /^vektos:wrappers$/ }, () => ({ contents: `${imports.join("")} export default [${entries}];`, resolveDir: site.app }));
      bundler.onLoad({ filter: /^vektos:styles$/ }, () => ({ contents: styles, loader: "css", resolveDir: site.app }));
      // A run's classes can put URLs into the system's stylesheet. Only the site's own are inlined.
      bundler.onResolve({ filter: /(?:)/, namespace: "shell" }, async ({ path: url, kind }) => {
        if (kind !== "url-token" && site.wrappers.some(([module]) => module === url)) return null;
        if (kind === "import-rule" && site.css.includes(url)) return null;
        const found = await bundler.resolve(url, { kind, resolveDir: site.app });
        const isAsset = path.extname(found.path) in ASSET_LOADERS;
        return found.errors.length === 0 && isAsset && mayRead(site, found.path) ? { path: found.path } : { external: true };
      });
    },
  };
}
