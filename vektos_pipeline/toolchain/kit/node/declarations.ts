// What an agent's editor would know of the packages: their declarations, and none of their code.
import { existsSync, globSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { aliasesIn, compile } from "./compiler.ts";
import type { Site } from "./site.ts";

const NOT_PUBLIC = /\.(stories|test|spec|config)\.|(^|\/)(__tests__|vektos-page)\//;

/** For each of the packages `names` that is installed, its files by their path in the app. */
export function declare(site: Site, names: string[]): Record<string, string> {
  const searched = createRequire(path.join(site.app, "page.js")).resolve.paths("any") ?? [];
  const files = names.flatMap((name) => {
    const folder = searched.map((modules) => path.join(modules, name)).find((found) => found.startsWith(site.root) && existsSync(found));
    const own = folder ? declarationsIn(site, realpathSync(folder)) : [];
    return own.map(([file, text]) => [`node_modules/${name}/${file}`, text]);
  });
  return Object.fromEntries(files);
}

function declarationsIn(site: Site, folder: string): [string, string][] {
  const files = globSync("**/*.{ts,tsx,mts,cts}", { cwd: folder, exclude: (name) => path.basename(name) === "node_modules" })
    .filter((file) => !NOT_PUBLIC.test(file))
    .sort();
  const isDeclaration = (file: string) => /\.d\.[cm]?ts$/.test(file);
  const sources = files.filter((file) => !isDeclaration(file)).map((file) => path.join(folder, file));
  const options = { noEmit: false, declaration: true, emitDeclarationOnly: true, paths: aliasesIn(site, folder) };
  const [project, snapshot] = compile(site, sources, [], options);
  const emitted = [...project.program.getDeclarationEmit(sources).outputFiles];
  snapshot.dispose();
  const read = (file: string) => readFileSync(path.join(folder, file), "utf8");
  const { name, version, type, main, types, exports } = JSON.parse(read("package.json")) as Record<string, unknown>;
  const manifest = JSON.stringify({ name, version, type, main, types, exports }, null, 2).replace(/(?<!\.d)\.tsx?"/g, '.d.ts"');
  return [
    ["package.json", `${manifest}\n`],
    ...files.filter(isDeclaration).map((file): [string, string] => [file, read(file)]),
    ...emitted.map(([file, { text }]): [string, string] => [path.relative(folder, file), text]),
  ];
}
