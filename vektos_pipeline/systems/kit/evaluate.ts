// Evaluates a configuration or a preset, whichever module format it is written in.
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { build, type Plugin } from "esbuild";

const requireOurs = createRequire(import.meta.url);

/** Stock values are told from the team's by comparison, so both must come from one Tailwind. */
const ourTailwind: Plugin = {
  name: "our-tailwind",
  setup(bundler) {
    bundler.onResolve({ filter: /^tailwindcss(\/|$)/ }, ({ path }) => ({ path: requireOurs.resolve(path), external: true }));
  },
};

/** The default export, or else the only one, or the one that is called a preset. */
function mainExport(exports: any): unknown {
  const names = exports?.["__esModule"] ? Object.keys(exports) : [];
  const name = names.length === 1 ? names[0] : (names.find((one) => one === "default") ?? names.find((one) => /preset/i.test(one)));
  if (exports?.["__esModule"] && !name) throw new Error("it has no default export");
  const main = name ? exports[name] : exports;
  if (typeof main !== "function") return main;
  try {
    return main();
  } catch (cause) {
    throw new Error("it makes a preset from options, so the token source is the configuration that calls it", { cause });
  }
}

/** The module's main export, and every file that went into it. */
export async function evaluate(file: string, plugins: Plugin[] = []): Promise<{ value: any; sources: string[] }> {
  const folder = dirname(file);
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    absWorkingDir: folder,
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "cjs",
    mainFields: ["module", "main"],
    logLevel: "silent",
    // So that `@pandacss/dev` resolves in a checkout whose packages are not installed.
    nodePaths: [join(import.meta.dirname, "node_modules")],
    define: { "import.meta.url": JSON.stringify(pathToFileURL(file)), "import.meta.dirname": JSON.stringify(folder) },
    plugins: [ourTailwind, ...plugins],
  });
  const module: { exports: any } = { exports: {} };
  const run = compileFunction(outputFiles[0].text, ["module", "exports", "require", "__filename", "__dirname"]);
  run(module, module.exports, createRequire(file), file, folder);

  const value = await mainExport(module.exports);
  if (typeof value !== "object" || value === null) throw new Error("its default export is not an object");
  return { value, sources: Object.keys(metafile.inputs).map((input) => resolve(folder, input)) };
}
