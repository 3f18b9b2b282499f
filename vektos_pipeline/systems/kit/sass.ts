// Compiles a Sass file, and lists the variables that it and the team's partials declare.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as sass from "sass";
import { runJob } from "./job.ts";

type Aliases = Record<string, string[]>;
/** A variable, or with `keys` a member of a map. `module` is its default namespace. */
type Variable = { module: string; name: string; keys: string[]; value: string };

const DECLARATION = /^\$([\w-]+)\s*:/gm;
const isInstalled = (file: string) => file.includes(`${sep}node_modules${sep}`);

/** Where a bundler finds `@use "pkg/part"`: by the package's manifest, or else by its path. */
function inPackage(specifier: string, from: string): string | undefined {
  const [, name, subpath] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
  for (let folder = dirname(from); name; folder = dirname(folder)) {
    const root = join(folder, "node_modules", name);
    if (existsSync(join(root, "package.json"))) {
      const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
      const exported = manifest.exports?.[subpath ? `./${subpath}` : "."];
      const targets = [exported?.sass, exported?.style, exported, ...(subpath ? [] : [manifest.sass, manifest.style])];
      return join(realpathSync(root), targets.find((target) => typeof target === "string" && /\.(s[ac]|c)ss$/.test(target)) ?? subpath);
    }
    if (folder === dirname(folder)) break;
  }
  return undefined;
}

function importers(file: string, aliases: Aliases): sass.FileImporter<"sync">[] {
  const importer = (find: (specifier: string, from: string) => string | undefined): sass.FileImporter<"sync"> => ({
    findFileUrl(url, { containingUrl }) {
      const path = find(decodeURI(url), containingUrl ? fileURLToPath(containingUrl) : file);
      return path ? pathToFileURL(path) : null;
    },
  });
  const aliased = Object.entries(aliases).flatMap(([pattern, targets]) =>
    targets.map((target) =>
      importer((specifier) => {
        const [prefix, rest] = pattern.split("*");
        if (rest === undefined) return specifier === prefix ? target : undefined;
        return specifier.startsWith(prefix) ? target.replace("*", () => specifier.slice(prefix.length)) : undefined;
      }),
    ),
  );
  return [...aliased, importer((specifier, from) => inPackage(specifier.replace(/^(~|pkg:)/, ""), from))];
}

function* members(value: sass.Value, keys: string[] = []): Generator<[string[], string]> {
  if (value instanceof sass.SassMap) {
    for (const [key, member] of value.contents) yield* members(member, [...keys, key.toString()]);
  } else if (value.realNull && !(value instanceof sass.SassBoolean)) {
    yield [keys, value.toString().replace(/^\((.*)\)$/s, "$1")];
  }
}

function compile(file: string, aliases: Aliases) {
  const variables: Variable[] = [];
  const stem = basename(file).replace(/^_|\..*$/g, "");
  const module = stem === "index" ? basename(dirname(file)) : stem;
  const entry = `@use "sass:meta"; @use ${JSON.stringify(pathToFileURL(file))} as source; $_: vektos-list(meta.module-variables(source));`;
  const { css, loadedUrls } = sass.compileString(entry, {
    importers: importers(file, aliases),
    logger: sass.Logger.silent,
    alertColor: false,
    charset: false,
    functions: {
      "vektos-list($variables)": ([all]) => {
        for (const [name, variable] of all.assertMap().contents) {
          for (const [keys, value] of members(variable)) variables.push({ module, name: name.assertString().text, keys, value });
        }
        return sass.sassNull;
      },
    },
  });
  return { css, variables, sources: loadedUrls.map((url) => fileURLToPath(url)) };
}

/** `@use` hides a partial's variables. Those beside a component's rules are no tokens. */
function variablesOfPartial(file: string, aliases: Aliases): Variable[] {
  try {
    const { css, variables } = compile(file, aliases);
    return /^\s*\.[^{};]*\{\s*[a-z]/m.test(css) ? [] : variables;
  } catch {
    // It needs what another file has set up, and so is no module of its own.
    return [];
  }
}

await runJob(({ file, aliases }: { file: string; aliases: Aliases }) => {
  let compiled;
  try {
    compiled = compile(file, aliases);
  } catch (cause) {
    if (!(cause instanceof sass.Exception) || !cause.span.url) throw cause;
    const { url, start, text } = cause.span;
    throw new Error(`${basename(fileURLToPath(url))}:${start.line + 1}: ${cause.sassMessage} (${text.slice(0, 80)})`, { cause });
  }
  const { css, variables, sources } = compiled;
  const own = new Set<string>();
  for (const source of sources.filter((one) => !isInstalled(one))) {
    const names = [...readFileSync(source, "utf8").matchAll(DECLARATION)].map((found) => found[1].replaceAll("_", "-"));
    // `@forward … as color-*` puts a prefix before each name.
    const listed = (name: string) => variables.filter((variable) => variable.name === name || variable.name.endsWith(`-${name}`));
    if (source !== file && names.some((name) => !name.startsWith("-") && !listed(name).length)) variables.push(...variablesOfPartial(source, aliases));
    for (const variable of names.flatMap((name) => (variables.some((one) => one.name === name) ? [{ name }] : listed(name)))) own.add(variable.name);
  }
  // A framework that is imported beside the team's own variables brings hundreds for its internals.
  return { css, sources, variables: own.size ? variables.filter(({ name }) => own.has(name)) : variables };
});
