// Evaluates a theme with the library's own code, in a simulated browser, once for each colour scheme.
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { build, type BuildFailure, type Plugin } from "esbuild";
import type { Window } from "happy-dom";
import { limitTime, runJob } from "./job.ts";
import { readAliases } from "./program.ts";

interface Request {
  /** The app's entry file, or a module that exports a theme. */
  file: string;
  /** For an entry file, the source of a module that mounts its providers. */
  providers: string | null;
  adapter: string;
  /** Where else the library may be installed: beside a team's package that wraps it. */
  packages: string[];
}

const KIT = import.meta.dirname;
const NO_SCRIPT = /\.(p?css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|mp[34])(\?.*)?$|^@fontsource|^next\/font\/|^geist\/font|^virtual:|^(server|client)-only$/;

/** Finds the probe's two modules, and gives the kit's files the app's own React and library. */
function modules({ file, providers, adapter }: Request, missing: string[]): Plugin {
  return {
    name: "modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^vektos:adapter$/ }, () => ({ path: join(KIT, "libraries", adapter) }));
      bundler.onResolve({ filter: /^vektos:theme$/ }, () => ({ path: file, suffix: providers === null ? "" : "?providers" }));
      bundler.onLoad({ filter: /(?:)/, namespace: "file" }, ({ suffix }) => (suffix === "?providers" ? { contents: providers!, loader: "tsx" } : null));
      if (missing.length) bundler.onResolve({ filter: /^[\w@]/ }, ({ path }) => (missing.includes(path) ? { path: join(KIT, "stand-in.cjs") } : null));
      bundler.onResolve({ filter: NO_SCRIPT }, () => ({ path: join(KIT, "stand-in.cjs") }));
      bundler.onResolve({ filter: /^[\w@]/ }, ({ path, importer, kind }) => (dirname(importer) === join(KIT, "libraries") ? bundler.resolve(path, { kind, resolveDir: dirname(file) }) : null));
    },
  };
}

async function bundle(request: Request, sources: Set<string>, missing: string[] = []): Promise<string> {
  const folder = dirname(request.file);
  const { paths, baseUrl, pathsBasePath } = readAliases(request.file, sources);
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [join(KIT, "libraries/probe.tsx")],
      absWorkingDir: folder,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      jsx: "automatic",
      loader: { ".js": "jsx" },
      logLevel: "silent",
      nodePaths: [...request.packages, join(KIT, "node_modules")],
      tsconfigRaw: { compilerOptions: { jsx: "react-jsx", paths: paths ?? { "@/*": ["./*", "../*"] }, baseUrl: baseUrl ?? (pathsBasePath as string | undefined) ?? folder } },
      define: { "import.meta.env": "{}", "process.env.NODE_ENV": '"development"' },
      plugins: [modules(request, missing)],
    });
    for (const input of Object.keys(metafile.inputs)) sources.add(resolve(folder, input.replace("?providers", "")));
    return outputFiles[0].text;
  } catch (error) {
    const errors = (error as Partial<BuildFailure>).errors;
    if (!errors) throw error;
    // An installed package may import what is not there, in a part that the theme does not need.
    const absent = errors.flatMap(({ location, text }) => (location?.file.includes("node_modules/") && /^Could not resolve "(.*)"/.exec(text)?.[1]) || []);
    if (!missing.length && absent.length === errors.length) return bundle(request, sources, absent);
    const [{ location, text }] = errors;
    const isOwn = location && !location.file.includes("?providers") && !resolve(folder, location.file).startsWith(KIT);
    throw new Error(isOwn ? `${resolve(folder, location.file)}:${location.line}: ${text}` : text, { cause: error });
  }
}

/** The team's file nearest to where `error` was thrown. In a bundle, each file follows its name. */
function thrownIn(error: unknown, script: string): string | undefined {
  const lines = script.split("\n");
  const frames = [...String((error as Error | undefined)?.stack).matchAll(/theme-bundle:(\d+)/g)];
  const files = frames.map(([, line]) => lines.slice(0, Number(line)).findLast((text) => /^\/\/ \S+$/.test(text))?.slice(3));
  return files.find((file) => file && !/node_modules\/|\/libraries\/[\w-]+\.tsx?$/.test(file))?.replace("?providers", "");
}

await runJob(async (request: Request) => {
  const sources = new Set<string>();
  const script = await bundle(request, sources);
  const own = [...sources].filter((path) => /\.[cm]?[jt]sx?$/.test(path) && !path.includes("/node_modules/") && !path.startsWith(KIT));
  limitTime(`it never ends: there may be an endless loop in ${own.slice(0, 5).join(" or ")}`);

  GlobalRegistrator.register({ url: "http://localhost/", settings: { disableCSSFileLoading: true, disableJavaScriptFileLoading: true } });
  // A provider may ask a server for something. None is there, and none is waited for.
  globalThis.fetch = () => new Promise(() => {});
  process.on("unhandledRejection", () => {});
  const designs: Record<string, unknown> = {};
  try {
    const module: { exports: any } = { exports: {} };
    compileFunction(script, ["module", "exports", "require"], { filename: "theme-bundle" })(module, module.exports, createRequire(request.file));
    for (const scheme of ["light", "dark"]) {
      const window = globalThis as unknown as Window;
      window.happyDOM.settings.device.prefersColorScheme = scheme;
      window.localStorage.clear();
      // oxlint-disable-next-line no-await-in-loop -- both use the one window
      designs[scheme] = await module.exports.probe(scheme, request.providers !== null);
    }
  } catch (error) {
    const file = thrownIn(error, script);
    throw new Error(`${file ? resolve(dirname(request.file), file) : "it"} throws ${String(error).slice(0, 300)}`, { cause: error });
  }
  return { designs, own, sources: [...sources] };
});
