// Loads Tailwind's plugins. One that is not installed is named as unread, and fails nothing.
import type { Plugin } from "esbuild";
import { dirname } from "node:path";
import { evaluate } from "./evaluate.ts";

export type PluginRule = { name: string; options: Record<string, string> };
type Loaded = { value: any; sources: string[]; unread: string[] };

/** Whatever is taken from it, and whatever that is called with, it gives itself. */
function standIn(name: string) {
  const self: any = Object.assign(() => self, { missing: name });
  const members = new Proxy(Function.prototype, { get: (known: any, key) => (key in known || typeof key === "symbol" || /^(__|then$|config$)/.test(key) ? known[key] : self) });
  return Object.setPrototypeOf(self, members);
}

/** Puts a stand-in for each package that cannot be found, and adds its name to `missing`. */
function standIns(missing: Set<string>): Plugin {
  return {
    name: "stand-ins",
    setup(build) {
      build.onResolve({ filter: /^(@\w|\w)/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
        if (pluginData || kind === "entry-point" || importer.includes("node_modules")) return null;
        const { errors } = await build.resolve(path, { kind, resolveDir, importer, pluginData: true });
        return errors.length ? { path, namespace: "missing" } : null;
      });
      build.onLoad({ filter: /./, namespace: "missing" }, ({ path }) => {
        missing.add(path);
        return { contents: `module.exports = (${standIn})(${JSON.stringify(path)})` };
      });
    },
  };
}

const isThere = (plugin: any) => typeof plugin?.missing !== "string";
const onDisk = (sources: string[]) => sources.filter((source) => !source.includes("missing:"));

/** A version 3 configuration. A missing package that is no plugin, such as a preset, is an error. */
export async function loadConfig(file: string): Promise<Loaded> {
  const missing = new Set<string>();
  const loaded = await evaluate(file, [standIns(missing)]).catch(() => undefined);
  const plugins: any[] = Array.isArray(loaded?.value.plugins) ? loaded.value.plugins : [];
  if (!loaded || [...missing].some((name) => !plugins.some((plugin) => plugin?.missing === name))) return { ...(await evaluate(file)), unread: [] };
  const value = missing.size ? { ...loaded.value, plugins: plugins.filter(isThere) } : loaded.value;
  return { value, sources: onDisk(loaded.sources), unread: [...missing] };
}

/** An option as Tailwind reads it: `a, b` is a list, and `true`, `12` and `"text"` are JSON's. */
function parseOption(written: string): unknown {
  const parts = written.split(/,(?![^(]*\))/).map((part) => part.trim());
  const values = parts.map((part) => (/^(true|false|null|-?\d+(\.\d+)?)$/.test(part) ? JSON.parse(part) : part.replace(/^(["'])(.*)\1$/, "$2")));
  return values.length === 1 ? values[0] : values;
}

/** The `@plugin` rules of a version 4 stylesheet, as a configuration that has only those. */
export async function loadPlugins(stylesheet: string, rules: PluginRule[]): Promise<Loaded> {
  const missing = new Set<string>();
  const contents = `${rules.map(({ name }, n) => `import p${n} from ${JSON.stringify(name)};`).join("")} export default [${rules.map((_, n) => `p${n}`)}];`;
  const entry: Plugin = {
    name: "entry",
    setup: (build) => build.onLoad({ filter: /./, namespace: "file" }, ({ path }) => (path === stylesheet ? { contents, loader: "js", resolveDir: dirname(path) } : null)),
  };
  const { value, sources } = await evaluate(stylesheet, [entry, standIns(missing)]);
  const plugins = rules.map(({ options }, n) => {
    const plugin = value[n]?.["__esModule"] ? value[n].default : value[n];
    const given = Object.entries(options).map(([key, written]) => [key, parseOption(written)]);
    return plugin?.["__isOptionsFunction"] ? plugin(given.length ? Object.fromEntries(given) : undefined) : plugin;
  });
  return { value: { plugins: plugins.filter(isThere) }, sources: onDisk(sources), unread: [...missing] };
}
