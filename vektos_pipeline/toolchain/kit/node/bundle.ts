// Turns a run into the script and the stylesheet that the browser gets. Nothing of it runs here.
import { createRequire, SourceMap } from "node:module";
import path from "node:path";
import { build, context, type BuildFailure, type BuildOptions, type Message, type Plugin } from "esbuild";
import { ASSET_LOADERS, EXTENSIONS, findFile, RUN, runFiles } from "./run-files.ts";
import { KIT, mayRead, once, placeAfter, portable, SOLUTION, type Place, type Run, type Site } from "./site.ts";
import { systemCss } from "./styles.ts";

type Bundle = { script: string; styles: string } | { failure: Place & { message: string } };

const PAGE = `${SOLUTION}page`;

let run: Run;
let styles: string;

export async function bundle(site: Site, next: Run): Promise<Bundle> {
  run = next;
  const page = findFile(site, run, path.join(site.app, PAGE));
  if (!page) return { failure: { file: `${PAGE}.tsx`, line: 1, column: 1, message: "There is no page.tsx." } };
  styles = await systemCss(site, run);
  try {
    const { outputFiles = [] } = await (await warmBundler(site)).rebuild();
    const output = (extension: string) => outputFiles.find((file) => file.path.endsWith(extension))?.text ?? "";
    return { script: output(".js"), styles: output(".css") };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    return { failure: runsFault(site, page, errors) };
  }
}

/** The first of `frames`, lines and columns in the latest script, that lies in the run's files. */
export async function trace(site: Site, frames: [number, number][]): Promise<Place | undefined> {
  const { outputFiles = [] } = await build({ ...optionsFor(site), sourcemap: "external", sourcesContent: false });
  const map = new SourceMap(JSON.parse(outputFiles.find((file) => file.path.endsWith(".js.map"))!.text));
  for (const [line, column] of frames) {
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry) || !entry.originalSource.startsWith(`${RUN}:${SOLUTION}`)) continue;
    const file = decodeURI(entry.originalSource.slice(RUN.length + 1));
    const before = run.texts[file]?.split("\n")[entry.originalLine]?.slice(0, entry.originalColumn) ?? "";
    return { ...placeAfter(file, before), line: entry.originalLine + 1 };
  }
  return undefined;
}

/** The first error that the run caused. Any other is the fixture's, and is thrown. */
function runsFault(site: Site, page: string, errors: Message[]): Place & { message: string } {
  for (const { location, text } of errors) {
    const message = portable(site, text.replaceAll(`"${RUN}:`, '"'));
    if (location?.file.startsWith(`${RUN}:`)) {
      const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
      return { ...placeAfter(location.file.slice(RUN.length + 1), before), line: location.line, message };
    }
    if (text.includes(`"${RUN}:${page}"`)) return { file: page, line: 1, column: 1, message: "The page has no default export." };
  }
  const [{ location, text }] = errors as [Message];
  throw new Error(portable(site, `${location?.file ?? "The page"} does not build: ${text}`));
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
    jsx: "automatic",
    jsxDev: true,
    conditions: ["style", "module"],
    resolveExtensions: [...EXTENSIONS, ".css"],
    loader: { ...ASSET_LOADERS, ".js": "jsx" },
    // React explains its errors only in development.
    define: { "process.env.NODE_ENV": '"development"' },
    alias: { react: path.dirname(react), "react-dom": path.dirname(reactDom), ...Object.fromEntries(next) },
    plugins: [runFiles(site, () => run), shell(site)],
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
