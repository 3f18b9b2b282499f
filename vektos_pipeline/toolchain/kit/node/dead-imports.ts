// A package may import what is not installed, in a module that few pages use. Only those pages should fail.
import { isBuiltin } from "node:module";
import type { Message, Plugin } from "esbuild";
import { literally } from "./site.ts";

const dead = new Set<string>();

/** Notes the imports inside packages that `errors` are about. Returns whether any is new. */
export function noteDeadImports(errors: Message[]): boolean {
  const known = dead.size;
  for (const { text, location } of errors) {
    const specifier = /^Could not resolve "(.+)"$/.exec(text)?.[1];
    if (specifier && !isBuiltin(specifier) && location?.file.includes("node_modules/")) dead.add(specifier);
  }
  return dead.size > known;
}

/** Each export of such an import is a function that throws. A new bundler is needed when more are noted. */
export function deadImports(): Plugin {
  const filter = new RegExp(`^(${[...dead].map(literally).join("|")})$`);
  return {
    name: "dead-imports",
    setup(bundler) {
      bundler.onResolve({ filter, namespace: "file" }, async ({ path, importer, kind, resolveDir }) => {
        if (!importer.includes("node_modules")) return null;
        const { errors } = await bundler.resolve(path, { kind, resolveDir });
        return errors.length === 0 ? null : kind === "import-rule" || kind === "url-token" ? { external: true } : { path, namespace: "dead" };
      });
      bundler.onLoad({ filter: /./, namespace: "dead" }, ({ path }) => {
        // A module may wrap a function of its own as it loads, say with `debounce`, and never call the result.
        const fail = `function fail(wrapped) { if (typeof wrapped === "function") return () => fail(); throw new Error(${JSON.stringify(`A package needs ${path}, which is not installed.`)}); }`;
        return { contents: `module.exports = Object.create(new Proxy({}, { get: () => ${fail} }));` };
      });
    },
  };
}
