// One TypeScript server for all runs. It keeps parsed files; each run gets a program of its own.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createFileSystemLayer, serverFS } from "typescript/fs";
import { API, type Project, type Snapshot } from "typescript/sync";
import { KIT, mayRead, once, type Site } from "./site.ts";

const server = once((site) => {
  return new API({
    cwd: site.app,
    fs: {
      readFile: (file) => (mayRead(site, file) ? serverFS.useOS : undefined),
      fileExists: (file) => mayRead(site, file) && serverFS.useOS,
      directoryExists: serverFS.useOS,
      getAccessibleEntries: serverFS.useOS,
      realpath: serverFS.useOS,
      stat: serverFS.useOS,
      writeFile: serverFS.noop,
      removeFile: serverFS.noop,
    },
  });
});

/** The import aliases of the project in `folder`, with absolute targets. */
export function aliasesIn(site: Site, folder: string): Record<string, string[]> {
  const files = ["jsconfig.json", "tsconfig.app.json", "tsconfig.json"].map((name) => path.join(folder, name));
  return Object.fromEntries(files.filter(existsSync).flatMap((file) => declaredAliases(site, file)));
}

function declaredAliases(site: Site, file: string): [string, string[]][] {
  const folder = path.dirname(file);
  const { options, raw } = server(site).parseConfigFile(file);
  // TypeScript 7 has dropped `baseUrl`, but projects still have it.
  const baseUrl = (raw as { compilerOptions?: { baseUrl?: string } } | undefined)?.compilerOptions?.baseUrl;
  const base = baseUrl ? path.resolve(folder, baseUrl) : ((options as { pathsBasePath?: string }).pathsBasePath ?? folder);
  const paths = { ...(baseUrl && { "*": ["*"] }), ...options.paths };
  return Object.entries(paths).map(([name, targets]) => [name, targets.map((target) => path.resolve(base, target))]);
}

/** The app's settings that add to JSX, as Emotion's `css` prop needs. */
export const typeSettings = once((site) => {
  const files = ["tsconfig.json", "tsconfig.app.json"].map((name) => path.join(site.app, name)).filter(existsSync);
  const settings = files.map((file) => server(site).parseConfigFile(file).options);
  const jsxImportSource = settings.findLast((options) => options.jsxImportSource)?.jsxImportSource;
  return { ...(jsxImportSource && { jsxImportSource }), types: settings.flatMap((options) => options.types ?? []) };
});

/** A project of `roots`, where `overlay` holds files that are not on disk. Dispose of its snapshot. */
export function compile(site: Site, roots: string[], overlay: [string, string][], overrides: object): [Project, Snapshot] {
  const api = server(site);
  const standard = JSON.parse(readFileSync(path.join(KIT, "app/tsconfig.json"), "utf8")) as { compilerOptions: object };
  const config = { files: [], compilerOptions: { ...standard.compilerOptions, ...overrides } };
  const { options } = api.parseJsonConfigFileContent(config, { configDirectory: site.app });
  const snapshot = api.createSnapshot({
    fileSystem: createFileSystemLayer(overlay),
    createPrograms: [{ rootFiles: roots, compilerOptions: options }],
  });
  return [snapshot.getProjects()[0]!, snapshot];
}
