// How the bundler sees a run: its files come from memory, and its imports stay inside the site.
import path from "node:path";
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from "esbuild";
import { expandAlias } from "./aliases.ts";
import { ASSET_LOADERS } from "./assets.ts";
import { isInside, KIT, mayRead, portable, type Run, type Site } from "./site.ts";
import { loaderOf, plainCss, STYLESHEET } from "./styles.ts";
import { StylesheetError } from "./stylesheet-error.ts";

export const RUN = "run";
export const EXTENSIONS = [".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs", ".json"];

const LOADERS: Record<string, Loader> = {
  ...ASSET_LOADERS,
  ".tsx": "tsx",
  ".ts": "ts",
  ".mts": "ts",
  ".cts": "ts",
  ".jsx": "jsx",
  ".js": "jsx",
  ".mjs": "jsx",
  ".cjs": "jsx",
  ".json": "json",
};

/** `current` gives the run that is being bundled. */
export function runFiles(site: Site, current: () => Run): Plugin {
  return {
    name: "run-files",
    setup(build) {
      build.onResolve({ filter: /(?:)/, namespace: RUN }, (request) => resolve(site, current(), request, build));
      // An import of a computed path, `../${name}`, takes in every match without being resolved.
      build.onLoad({ filter: /./, namespace: "file" }, ({ path: file }) =>
        mayRead(site, file) ? null : { errors: [{ text: "This import leads outside the solution and its packages." }] },
      );
      build.onLoad({ filter: /./, namespace: RUN }, async ({ path: file }) => {
        const { texts, binaries } = current();
        const contents = texts[file] ?? Buffer.from(binaries[file] ?? "", "base64");
        if (!STYLESHEET.test(file)) return { contents, loader: LOADERS[path.extname(file)] ?? "text" };
        try {
          const run = { texts: { ...texts, [file]: contents.toString() }, binaries };
          return { contents: await plainCss(site, path.join(site.app, file), run), loader: loaderOf(file) };
        } catch (error) {
          const own = error instanceof StylesheetError && findFile(site, current(), error.file);
          const place = own ? { file: own, line: error.line } : { file, line: 1 };
          return { errors: [{ text: portable(site, (error as Error).message), location: { ...place, namespace: RUN } }] };
        }
      });
    },
  };
}

/** The run's file that an import of `target`, an absolute path, means. */
export function findFile(site: Site, run: Run, target: string): string | undefined {
  const name = path.relative(site.app, target).replaceAll(path.sep, "/");
  const stems = [name, name.replace(/\.[cm]?jsx?$/, ""), `${name}/index`];
  const candidates = [name, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
  return candidates.find((file) => Object.hasOwn(run.texts, file) || Object.hasOwn(run.binaries, file));
}

async function resolve(site: Site, run: Run, request: OnResolveArgs, build: PluginBuild): Promise<OnResolveResult> {
  const { path: specifier, kind, importer } = request;
  if (specifier === "react/jsx-dev-runtime") return { path: path.join(KIT, "browser/places.ts") };
  const inCss = kind === "url-token" || kind === "import-rule";
  // The browser is left to refuse these.
  if (inCss && /^([a-z]+:|[/#])/i.test(specifier)) return { external: true };

  const beside = path.resolve(site.app, path.dirname(importer), specifier);
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  const targets = isRelative ? [beside] : [...(inCss ? [beside] : []), ...expandAlias(site, specifier)];
  const own = targets.map((target) => findFile(site, run, target)).find(Boolean);
  if (own) return { path: own, namespace: RUN };

  const isPackage = /^@?\w[\w.-]*(\/|$)/.test(specifier) && !specifier.split(/[\\/]/).includes("..");
  for (const candidate of [...targets.filter((target) => isInside(site.root, target)), ...(isPackage ? [specifier] : [])]) {
    const found = await build.resolve(candidate, { kind, resolveDir: site.app });
    if (found.errors.length === 0 && mayRead(site, found.path)) return { path: found.path, sideEffects: found.sideEffects };
  }
  if (kind === "url-token") return { external: true };
  return { errors: [{ text: `${JSON.stringify(specifier)} is neither a file of the solution nor an installed package.` }] };
}
