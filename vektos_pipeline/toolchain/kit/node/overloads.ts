// TypeScript rejects a style call with one TS2769, however many of its values are wrong. To learn
// which they are, the call is compiled once more as a series of calls with one style each.
import {
  getTokenAtPosition,
  isArrayLiteralExpression,
  isCallExpression,
  isIdentifier,
  isJsxAttribute,
  isJsxExpression,
  isObjectLiteralExpression,
  isPropertyAssignment,
  isShorthandPropertyAssignment,
  isSpreadAssignment,
  type CallExpression,
  type Node,
  type SourceFile,
} from "typescript/ast";
import { TypeFormatFlags, type Checker, type Diagnostic } from "typescript/sync";
import type { Finding } from "./site.ts";

export interface Culprit {
  node: Node;
  error: Diagnostic;
}

/** A part of a call, with the argument that holds it alone. */
interface Part {
  node: Node;
  argument: string;
}

interface Probe extends Part {
  of: Diagnostic;
  start: number;
  end: number;
}

/** The parts at fault for each of `errors` that stands in a style call. */
export function blame(
  source: SourceFile,
  errors: readonly Diagnostic[],
  recompile: (text: string) => readonly Diagnostic[],
): Map<Diagnostic, Culprit[]> {
  const calls = errors.flatMap((error) => {
    const call = styleCallAround(getTokenAtPosition(source, error.pos));
    return call ? [{ error, call }] : [];
  });
  const probes: Probe[] = [];
  let text = "";
  let copied = 0;
  for (const { error, call } of calls.sort((a, b) => a.call.pos - b.call.pos)) {
    if (call.getStart() < copied) continue;
    text += `${source.text.slice(copied, call.getStart())}[`;
    for (const part of call.arguments.flatMap(partsOf)) {
      const start = text.length;
      text += `${call.expression.getText()}(${part.argument}),`;
      probes.push({ ...part, of: error, start, end: text.length });
    }
    text += "][0]";
    copied = call.end;
  }

  const failures = probes.length > 0 ? recompile(text + source.text.slice(copied)) : [];
  const culprits = new Map<Diagnostic, Culprit[]>();
  for (const { node, of, start, end } of probes) {
    const error = failures.find(({ pos }) => pos >= start && pos < end);
    const known = culprits.get(of) ?? [];
    // Under a wrong key, everything fails.
    if (error && !known.some((outer) => outer.node.end >= node.end)) culprits.set(of, [...known, { node, error }]);
  }
  return culprits;
}

/** The property that `node` sets, and its value: for a name, the values that it can have. */
export function describe(node: Node, checker: Checker): Pick<Finding, "property" | "value"> {
  const named = isPropertyAssignment(node) || isJsxAttribute(node) || isShorthandPropertyAssignment(node);
  const property = named ? node.name.getText().replace(/^["']|["']$/g, "") : undefined;
  const value = valueOf(node);
  if (!value || /^["'`\d[{-]/.test(value.getText())) return { property, value: value?.getText() };
  const type = checker.getTypeAtLocation(value);
  return { property, value: type ? checker.typeToString(type, undefined, TypeFormatFlags.InTypeAlias) : value.getText() };
}

function valueOf(node: Node): Node | undefined {
  if (isPropertyAssignment(node) || isJsxAttribute(node)) return node.initializer && valueOf(node.initializer);
  if (isShorthandPropertyAssignment(node)) return node.name;
  return isSpreadAssignment(node) || isJsxExpression(node) ? node.expression : node;
}

/** The call of Panda's `css` or `css.raw`, by whatever name, whose argument holds `node`. */
export function styleCallAround(node: Node): CallExpression | undefined {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const call = inner.parent;
    if (!isCallExpression(call) || inner.end === call.expression.end) continue;
    const name = call.expression.getText().replace(/\.raw$/, "");
    const isAlias = isIdentifier(call.expression) && node.getSourceFile().text.includes(`css as ${name}`);
    return /(^|\.)css$/.test(name) || isAlias ? call : undefined;
  }
  return undefined;
}

function partsOf(argument: Node): Part[] {
  if (isArrayLiteralExpression(argument)) return argument.elements.flatMap(partsOf);
  if (!isObjectLiteralExpression(argument)) return [{ node: argument, argument: argument.getText() }];
  return argument.properties.flatMap((node): Part[] => {
    if (!isPropertyAssignment(node) || !isObjectLiteralExpression(node.initializer)) {
      return [{ node, argument: `{${node.getText()}}` }];
    }
    const under = (value: string) => `{${node.name.getText()}: ${value}}`;
    const inner = partsOf(node.initializer).map((part) => ({ ...part, argument: under(part.argument) }));
    return [{ node, argument: under("{}") }, ...inner];
  });
}
