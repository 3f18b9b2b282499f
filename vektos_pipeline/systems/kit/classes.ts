// Reads the classes that a component gives the element which also takes a page's `className`.
import ts from "typescript";

const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  ts.forEachChild(node, (child) => void descendants(child, found));
  return found;
}

function entriesOf(node: ts.Node | undefined): [string, ts.Expression][] {
  const members = node && ts.isObjectLiteralExpression(node) ? node.properties.filter(ts.isPropertyAssignment) : [];
  return members.map(({ name, initializer }) => [name.getText().replace(/["']/g, ""), initializer]);
}

/** Those that always apply. A branch of `?:` or `&&` may not. */
function classesIn(checker: ts.TypeChecker, node: ts.Node, depth = 0): string[] {
  if (ts.isStringLiteralLike(node)) return wordsOf(node.text);
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap((item) => classesIn(checker, item, depth));
  if (!ts.isCallExpression(node) || depth > 4) return [];
  const callee = checker.getSymbolAtLocation(node.expression);
  const declaration = (callee && callee.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(callee) : callee)?.valueDeclaration;
  const recipe = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  if (!recipe || !ts.isCallExpression(recipe)) return node.arguments.flatMap((given) => classesIn(checker, given, depth));

  const options = new Map(recipe.arguments.flatMap(entriesOf));
  const base = options.get("base") ?? recipe.arguments[0];
  const variants = entriesOf(options.get("variants")).flatMap(([prop, choices]) =>
    entriesOf(choices).flatMap(([choice, value]) => classesIn(checker, value, depth + 1).map((name) => `${prop}=${choice} ${name}`)),
  );
  return [...(base ? classesIn(checker, base, depth + 1) : []), ...variants];
}

/** A class of one variant is written after it: `size=sm px-3`. */
export function readClasses(checker: ts.TypeChecker, declaration: ts.Node | undefined): string[] {
  if (!declaration || declaration.getSourceFile().isDeclarationFile) return [];
  const given = descendants(declaration).flatMap((node) => {
    const value = ts.isJsxAttribute(node) && node.initializer && ts.isJsxExpression(node.initializer) ? node.initializer.expression : undefined;
    return value ?? (ts.isPropertyAssignment(node) && node.name.getText() === "className" ? node.initializer : []);
  });
  const merged = given.find((value) => ts.isCallExpression(value) && /\bclassName\b/.test(value.getText()));
  return merged ? [...new Set(classesIn(checker, merged))] : [];
}
