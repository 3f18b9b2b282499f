// Turns a run into the script and the stylesheet that the browser gets. Nothing of it runs here.
import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { context, type BuildContext, type BuildFailure, type BuildOptions, type Message, type OutputFile, type Plugin } from "esbuild";
import type { Source } from "../browser/places.ts";
import { appAliases } from "./aliases.ts";
import { ASSET_LOADERS, importedAssets, urlsInStylesheets } from "./assets.ts";
import { deadImports, noteDeadImports } from "./dead-imports.ts";
import { reactDomFolder, sharedReactDom } from "./preamble.ts";
import { EXTENSIONS, findFile, RUN, runFiles } from "./run-files.ts";
import { KIT, portable, SOLUTION, type Run, type Site } from "./site.ts";
import { plainCss, systemCss, systemSheets, teamStylesheets } from "./styles.ts";

type Failure = { message: string; source: Source };
type Bundle = { script: string; styles: string } | { failure: Failure };

const PAGE = `${SOLUTION}page`;
const EMPTY: Run = { texts: { [`${PAGE}.tsx`]: "export default () => null;" }, binaries: {} };

const NEXT_STAND_INS = { link: "link", navigation: "navigation", image: "image", router: "router", "font/google": "font.cjs", "font/local": "font.cjs" };
// React explains its errors only in development. The team's own variables are never stored.
const ENVIRONMENT = {
  "process.env.NODE_ENV": '"development"',
  "process.env": JSON.stringify({ NODE_ENV: "development", PUBLIC_URL: "" }),
  "import.meta.env": JSON.stringify({ MODE: "development", DEV: true, PROD: false, SSR: false, BASE_URL: "/" }),
  global: "globalThis",
};

// The run in hand, which the bundler's plugins read. A worker does one thing at a time.
let run: Run;
let styles: string;
let outputs: OutputFile[] = [];
// It keeps what it has parsed, so that a library is read once for all runs.
let bundler: BuildContext | undefined;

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
    const name = where?.includes("node_modules/") ? where.replace(/^.*node_modules\//, "") : where && `${where.replace(/^repo\//, "")}:${errors[0]?.location?.line}`;
    const message = portable(site, errors[0] ? `${name ?? "The page"} does not build: ${errors[0].text}` : String(error));
    const isInSystem = where?.startsWith("repo/") && !where.includes("node_modules/");
    if (isInSystem || !(await rebuild(site, EMPTY).catch(() => false))) throw new Error(message);
    return failure(message);
  }
}

async function rebuild(site: Site, next: Run): Promise<Bundle> {
  run = next;
  styles = await systemCss(site, run);
  bundler ??= await context(optionsFor(site));
  try {
    outputs = (await bundler.rebuild()).outputFiles ?? [];
  } catch (error) {
    if (!noteDeadImports((error as Partial<BuildFailure>).errors ?? [])) throw error;
    await bundler.dispose();
    bundler = undefined;
    return rebuild(site, next);
  }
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
  return sourcesOf(frames).find(({ fileName }) => fileName.startsWith(`${RUN}:${SOLUTION}`));
}

/** The first of `frames` that lies in the team's own files, as `file:line`. */
export function traceInSystem(_site: Site, frames: [number, number][]): string | undefined {
  const found = sourcesOf(frames).find(({ fileName }) => /^repo\/(?!.*(node_modules\/|vektos-))/.test(fileName));
  return found && `${found.fileName.slice("repo/".length)}:${found.lineNumber}`;
}

function sourcesOf(frames: [number, number][]): Source[] {
  const map = new SourceMap(JSON.parse(output(".js.map")));
  return frames.flatMap(([line, column]) => {
    const entry = map.findEntry(line - 1, column - 1);
    return "originalSource" in entry ? [{ fileName: entry.originalSource, lineNumber: entry.originalLine + 1, columnNumber: entry.originalColumn + 1 }] : [];
  });
}

function optionsFor(site: Site): BuildOptions {
  // React's packages must be one copy each, and of one version.
  const reactDom = reactDomFolder(site);
  const react = createRequire(path.join(reactDom, "index.js")).resolve("react/package.json");
  const standIns = Object.entries(site.in_next ? NEXT_STAND_INS : {});
  const next = standIns.flatMap(([name, file]) => ["", ".js"].map((ending) => [`next/${name}${ending}`, path.join(KIT, "next", file)]));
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
    define: ENVIRONMENT,
    alias: { react: path.dirname(react), "react-dom": reactDom, ...Object.fromEntries(next) },
    plugins: [sharedReactDom(site), runFiles(site, () => run), teamStylesheets(site, (file) => plainCss(site, file)), urlsInStylesheets(site), importedAssets(site), appAliases(site), deadImports(), shell(site)],
  };
}

/** The modules that `browser/main.tsx` imports as `vektos:…`. */
function shell(site: Site): Plugin {
  const imports = site.wrappers.map(([module, name], index) => `import { ${name} as W${index} } from ${JSON.stringify(module)};`);
  const entries = site.wrappers.map(([, name], index) => `{ Wrapper: W${index}, themed: ${name === "default"} }`);
  return {
    name: "shell",
    setup(build) {
      // The clock's package asks for these only under Node.
      build.onResolve({ filter: /^(util|timers(\/promises)?)$/ }, ({ importer }) => (importer.includes("fake-timers") ? { external: true } : null));
      build.onResolve({ filter: /^vektos:page$/ }, () => ({ path: findFile(site, run, path.join(site.app, PAGE)), namespace: RUN }));
      build.onResolve({ filter: /^vektos:/ }, ({ path: name }) => ({ path: name, namespace: "shell" }));
      build.onLoad({ filter: /^vektos:wrappers$/ }, () => ({ contents: `${imports.join("")} export default [${entries}];`, resolveDir: site.app }));
      build.onLoad({ filter: /^vektos:styles$/ }, () => ({ contents: styles, loader: "css", resolveDir: site.app }));
      // A run's classes can put anything into the system's stylesheet. Only what the fixture names is imported.
      build.onResolve({ filter: /(?:)/, namespace: "shell" }, ({ path: name, kind }) => {
        const isNamed = kind === "import-rule" ? systemSheets(site).includes(name) : site.wrappers.some(([module]) => module === name);
        return isNamed ? null : { external: true };
      });
    },
  };
}
