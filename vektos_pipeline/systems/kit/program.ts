// A TypeScript program over a system's entry files, which also works before its packages are installed.
import { dirname, join } from "node:path";
import ts from "typescript";

/** The packages whose types decide what a component accepts, and of which this kit has a copy. */
const SUPPLIED = /^(react|csstype|class-variance-authority)(\/|$)/;

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.ReactJSX,
  strict: true,
  allowJs: true,
  esModuleInterop: true,
  noEmit: true,
  types: [],
};

/** The import aliases of the nearest tsconfig.json, or of a project that it refers to. */
export function readAliases(file: string, sources: Set<string>): ts.CompilerOptions {
  const host: ts.ParseConfigFileHost = {
    ...ts.sys,
    readDirectory: () => [],
    readFile: (path) => (sources.add(path), ts.sys.readFile(path)),
    onUnRecoverableConfigFileDiagnostic: () => {},
  };
  const nearest = file.includes("/node_modules/") ? undefined : ts.findConfigFile(dirname(file), ts.sys.fileExists);
  if (!nearest) return {};
  const main = ts.getParsedCommandLineOfConfigFile(nearest, undefined, host);
  const referred = (main?.projectReferences ?? []).map((project) => ts.getParsedCommandLineOfConfigFile(ts.resolveProjectReferencePath(project), undefined, host));
  const options = [main, ...referred].find((config) => config?.options.paths || config?.options.baseUrl)?.options;
  return options ? { paths: options.paths, baseUrl: options.baseUrl, pathsBasePath: options.pathsBasePath } : {};
}

/** The program, the files that it read, and those whose appearing would change it. */
export function createProgram(entries: string[]): { program: ts.Program; sources: string[] } {
  const sources = new Set<string>();
  const options = { ...OPTIONS, ...readAliases(entries[0], sources) };
  const host = ts.createCompilerHost(options, true);
  const cache = ts.createModuleResolutionCache(process.cwd(), (name) => name, options);
  host.resolveModuleNameLiterals = (literals, importer) =>
    literals.map(({ text }) => {
      const found = ts.resolveModuleName(text, importer, options, host, cache);
      if (found.resolvedModule && (!SUPPLIED.test(text) || found.resolvedModule.extension.endsWith("ts"))) return found;
      if (!importer.includes("/node_modules/")) {
        for (const path of (found as { failedLookupLocations?: string[] }).failedLookupLocations ?? []) sources.add(path);
      }
      return SUPPLIED.test(text) ? ts.resolveModuleName(text, join(import.meta.dirname, "index.ts"), options, host, cache) : found;
    });
  const program = ts.createProgram(entries, options, host);
  for (const { fileName } of program.getSourceFiles()) sources.add(fileName);
  return { program, sources: [...sources] };
}
