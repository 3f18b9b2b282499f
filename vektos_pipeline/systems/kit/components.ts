// Lists what a system's entry files export, with each component's real props.
import ts from "typescript";
import { readClasses } from "./classes.ts";
import { runJob } from "./job.ts";
import { createProgram } from "./program.ts";
import { deprecation, describe, readProps, tagsOf, UNKNOWN, type Offered, type Props } from "./props.ts";
import { readRole } from "./roles.ts";
import { readStories } from "./stories.ts";

interface Request {
  entries: { file: string; module: string; defaultName: string }[];
  stories: string[];
  /** The specifier under which pages import what Panda generates. */
  styledSystem: string;
  styleProps: string[];
  closedProps: string[];
}

interface Found extends Props {
  name: string;
  description: string;
  snippets: string[];
  deprecated: string | null;
  role: string | null;
  classes?: string[];
}

const COMPONENT_NAME = /^[A-Z](?![A-Z\d]*_|[A-Z\d]{3,}$)/;
// `Dialog.Root`, and at most `Form.Field.Label`.
const DEEPEST_MEMBER = 3;

const read = new Map<ts.Symbol, Props>();

/** Libraries export a part twice, as `CardRoot` and as `Card.Root`, and its props are dear to list. */
function propsOf(symbol: ts.Symbol, list: () => Props): Props {
  if (!read.has(symbol)) read.set(symbol, list());
  return read.get(symbol)!;
}

/** The components that `exported` is, or holds as a namespace, an object or static members. */
function componentsOf(checker: ts.TypeChecker, exported: ts.Symbol, path: string[], library: Offered): Found[] {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const isValue = symbol.flags & ts.SymbolFlags.Value && !(symbol.flags & ts.SymbolFlags.Enum);
  if (!isValue || !COMPONENT_NAME.test(path.at(-1)!) || path.length > DEEPEST_MEMBER || isTypeOnly(exported)) return [];
  const type = checker.getTypeOfSymbol(symbol);
  if (type.getProperty("Provider") && type.getProperty("Consumer")) return [];

  const about = {
    name: path.join("."),
    description: describe(checker, symbol),
    snippets: tagsOf(checker, symbol, "example"),
    deprecated: deprecationOf(checker, exported),
    role: readRole(checker, symbol.valueDeclaration),
  };
  if (type.flags & ts.TypeFlags.Any) return [{ ...about, ...UNKNOWN }];
  const signatures = renderSignatures(checker, type);
  const members = checker.getPropertiesOfType(type);
  return [
    ...(signatures.length ? [{ ...about, ...propsOf(symbol, () => readProps(checker, signatures, symbol.valueDeclaration, library)), classes: readClasses(checker, symbol.valueDeclaration) }] : []),
    ...members.flatMap((member) => componentsOf(checker, member, [...path, member.name], library)),
  ];
}

/** The mark may stand on the component, or on an export that keeps an old name for it. */
function deprecationOf(checker: ts.TypeChecker, symbol: ts.Symbol): string | null {
  const values = (symbol.declarations ?? []).filter((node) => !ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node) && !ts.isModuleDeclaration(node));
  const own = deprecation(values) ?? deprecation(values.filter(ts.isExportSpecifier).map(({ parent }) => parent.parent));
  const next = own === null && symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
  return next ? deprecationOf(checker, next) : own;
}

function isTypeOnly(symbol: ts.Symbol): boolean {
  return symbol.declarations?.every(ts.isTypeOnlyImportOrExportDeclaration) ?? false;
}

function renderSignatures(checker: ts.TypeChecker, type: ts.Type): readonly ts.Signature[] {
  const members = type.isUnion() ? type.types : [type];
  const classes = members.flatMap((member) => member.getConstructSignatures()).filter((signature) => checker.getReturnTypeOfSignature(signature).getProperty("render"));
  return [...members.flatMap((member) => member.getCallSignatures()), ...classes];
}

/** Whether every `export *` under `file` leads somewhere, so that its list of exports is whole. */
function isComplete(checker: ts.TypeChecker, file: ts.SourceFile, seen = new Set<ts.SourceFile>()): boolean {
  if (seen.has(file)) return true;
  seen.add(file);
  return file.statements.filter(ts.isExportDeclaration).every(({ exportClause, moduleSpecifier }) => {
    if (exportClause || !moduleSpecifier) return true;
    const target = checker.getSymbolAtLocation(moduleSpecifier)?.valueDeclaration;
    return target !== undefined && (!ts.isSourceFile(target) || isComplete(checker, target, seen));
  });
}

/** The packages that the team's own files import. */
function dependenciesOf(program: ts.Program): string[] {
  const own = program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"));
  const specifiers = own.flatMap(({ text }) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName));
  return [...new Set(specifiers.flatMap((specifier) => /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(specifier) ?? []))].toSorted();
}

function refuseSyntaxErrors(program: ts.Program): void {
  for (const file of program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"))) {
    const [problem] = program.getSyntacticDiagnostics(file);
    if (!problem) continue;
    const { line } = file.getLineAndCharacterOfPosition(problem.start);
    throw new Error(`${file.fileName}:${line + 1}: ${ts.flattenDiagnosticMessageText(problem.messageText, " ")}`);
  }
}

await runJob(({ entries, stories, styledSystem, styleProps, closedProps }: Request) => {
  const library = { styleProps: new Set(styleProps), closedProps: new Set(closedProps) };
  const { program, sources } = createProgram(entries.map(({ file }) => file));
  refuseSyntaxErrors(program);
  const checker = program.getTypeChecker();
  const modules = new Map<string, string>();
  const components: (Found & { module: string })[] = [];
  let complete = true;
  for (const { file, module, defaultName } of entries) {
    const source = program.getSourceFile(file);
    const symbol = source && checker.getSymbolAtLocation(source);
    if (!symbol) continue;
    complete &&= isComplete(checker, source);
    for (const exported of checker.getExportsOfModule(symbol)) {
      const name = exported.name === "default" ? defaultName : exported.name;
      if (!modules.has(exported.name)) modules.set(exported.name, module);
      if (!name || components.some((component) => component.name.split(".")[0] === name)) continue;
      components.push(...componentsOf(checker, exported, [name], library).map((component) => ({ ...component, module })));
    }
  }
  return {
    sources,
    components,
    dependencies: dependenciesOf(program),
    styleProps: [...library.styleProps],
    exports: complete ? [...modules.keys()] : null,
    stories: stories.flatMap((file) => readStories(file, modules, styledSystem)),
  };
});
