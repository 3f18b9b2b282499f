// The `tsc` grader.
import { globSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { getTokenAtPosition, isImportDeclaration, isJsxAttribute, isPropertyAssignment, type SourceFile } from "typescript/ast";
import type { Diagnostic, Project, Snapshot } from "typescript/sync";
import { aliasesOf } from "./aliases.ts";
import { CAST, withoutCasts } from "./casts.ts";
import { compile, typeSettings } from "./compiler.ts";
import { blame, describe, type Culprit } from "./overloads.ts";
import { KIT, literally, once, placeAfter, portable, scriptsOf, spanOf, type Finding, type Run, type Site } from "./site.ts";

const NO_OVERLOAD = 2769;
const OVERLOAD_PREAMBLES = new Set([NO_OVERLOAD, 2770, 2772]);
const NO_DECLARATIONS = 7016;
const NO_MODULE = new Set([2307, 2882]);
const NO_COMPONENT = 2786;
const NOT_CALLABLE = 2604;
// Types that list an older React's attributes by name make those that it has dropped required.
const REMOVED_FROM_REACT = /missing the following properties .*: ((placeholder|crossOrigin|onResize|onResizeCapture|onPointer(Enter|Leave)Capture)(, |$| ))+(?!and|\w)/;
const isImplicitAny = ({ code }: Diagnostic) => code >= 7000 && code < 7100;

// The server forgets a parsed file when no snapshot holds it any more.
let latest: Snapshot | undefined;

export function check(site: Site, run: Run): Finding[] {
  const scripts = scriptsOf(run);
  const [project, snapshot] = compileRun(site, run);
  latest?.dispose();
  latest = snapshot;

  const uncast = scripts
    .filter((file) => CAST.test(run.texts[file]!))
    .map((file) => [file, withoutCasts(project.program.getSourceFile(path.join(site.app, file))!)] as const)
    .filter(([file, text]) => text !== run.texts[file]);
  if (uncast.length > 0) return check(site, { ...run, texts: { ...run.texts, ...Object.fromEntries(uncast) } });

  // What follows a syntax error, in its file or in those that import it, is only its echo.
  const unparsed = scripts.flatMap((file) =>
    project.program.getSyntacticDiagnostics(path.join(site.app, file)).slice(0, 1).map((error) => finding(site, file, run, error)),
  );
  if (unparsed.length > 0) return unparsed;

  const errors = scripts.map((file) => project.program.getSemanticDiagnostics(path.join(site.app, file)));
  const permissive = !site.typed || errors.flat().some(({ code }) => code === NO_DECLARATIONS);
  return scripts.flatMap((file, index) => {
    const found = errors[index]!.filter((error) => !(permissive && isImplicitAny(error)) && (site.typed || !isUnknownPackage(error)));
    const source = project.program.getSourceFile(path.join(site.app, file))!;
    const own = found.filter((error) => !isVersionMismatch(error, found, source));
    return own.length > 0 ? explain(site, run, file, project, own) : [];
  });
}

/** The team's files that add to a library's types: its own variants, say, or the shape of its theme. */
const typeExtensions = once((site) => {
  const files = globSync("**/*.{ts,tsx}", { cwd: site.app, exclude: (name) => path.basename(name) === "node_modules" }).map((file) => path.join(site.app, file));
  return files.filter((file) => statSync(file).isFile() && /^declare\s+(module|global)\b/m.test(readFileSync(file, "utf8"))).sort();
});

function compileRun(site: Site, run: Run): [Project, Snapshot] {
  const inApp = (file: string) => path.join(site.app, file);
  const overlay = Object.entries(run.texts).map(([file, text]): [string, string] => [inApp(file), text]);
  const roots = [path.join(KIT, "app/page-env.d.ts"), ...typeExtensions(site), ...scriptsOf(run).map(inApp)];
  // From a team's untyped components the compiler would guess that every prop is required.
  const allowJs = Object.keys(run.texts).some((file) => /\.[cm]?jsx?$/.test(file));
  return compile(site, roots, overlay, { ...typeSettings(site), paths: aliasesOf(site), allowJs });
}

/** Whether the error says only that a library was typed for another version of React than the app's. */
function isVersionMismatch(error: Diagnostic, all: Diagnostic[], source: SourceFile): boolean {
  if (REMOVED_FROM_REACT.test(sentences(error).join(" "))) return true;
  if (error.code !== NO_COMPONENT || all.some(({ code, pos }) => code === NOT_CALLABLE && pos === error.pos)) return false;
  const name = new RegExp(`\\b${literally(source.text.slice(error.pos, error.end).split(".")[0]!)}\\b`);
  const imports = source.statements.filter(isImportDeclaration).map((statement) => source.text.slice(statement.getStart(), statement.end));
  return /ReactNode|ReactPortal|'refs'/.test(sentences(error).join(" ")) && imports.some((text) => name.test(text) && !/["']\.\.?\//.test(text));
}

function isUnknownPackage({ code, text }: Diagnostic): boolean {
  return NO_MODULE.has(code) && !/'(\.|@\/(task|fixtures)\/)/.test(text);
}

/** One finding for each error, and for each bad style in a call that no overload accepts. */
function explain(site: Site, run: Run, file: string, project: Project, errors: Diagnostic[]): Finding[] {
  const source = project.program.getSourceFile(path.join(site.app, file))!;
  const culpritsOf = blame(source, errors.filter(({ code }) => code === NO_OVERLOAD), (text) => {
    const [variant, snapshot] = compileRun(site, { ...run, texts: { ...run.texts, [file]: text } });
    const found = variant.program.getSemanticDiagnostics(path.join(site.app, file));
    snapshot.dispose();
    return found.filter(({ code }) => code === NO_OVERLOAD);
  });
  const at = (error: Diagnostic, { node, error: cause }: Culprit): Finding => ({
    ...finding(site, file, run, { ...cause, code: error.code, pos: node.getStart(), end: node.end }),
    ...describe(node, project.checker),
  });
  return errors.flatMap((error) => {
    const found = culpritsOf(error);
    return found ? found.map((culprit) => at(error, culprit)) : [{ ...finding(site, file, run, error), ...owner(source, project, error) }];
  });
}

/** The attribute or property whose name the error stands at, with all of it as the span. */
function owner(source: SourceFile, project: Project, error: Diagnostic): Partial<Finding> {
  const token = getTokenAtPosition(source, error.pos);
  const { parent } = token;
  if (!parent || !(isJsxAttribute(parent) || isPropertyAssignment(parent)) || parent.name.end !== token.end) return {};
  return { ...describe(parent, project.checker), span: spanOf(source.text, parent.getStart(), parent.end) };
}

function finding(site: Site, file: string, run: Run, error: Diagnostic): Finding {
  const text = run.texts[file]!;
  return {
    ...placeAfter(file, text.slice(0, error.pos)),
    rule: `TS${error.code}`,
    message: portable(site, sentences(error).slice(0, 2).join(" ")),
    value: text.slice(error.pos, error.end),
    span: spanOf(text, error.pos, error.end),
  };
}

/** The error and its reasons, less the talk of overloads where there is more to say. */
function sentences(error: Diagnostic): string[] {
  const reason = error.messageChain?.at(-1);
  const reasons = reason ? sentences(reason) : [];
  return OVERLOAD_PREAMBLES.has(error.code) && reason ? reasons : [error.text, ...reasons];
}
