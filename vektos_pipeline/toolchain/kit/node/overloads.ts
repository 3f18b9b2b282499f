// TypeScript rejects a style call with a TS2769 that need not name all its wrong values. To learn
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
  call: CallExpression;
  start: number;
  end: number;
}

/** Gives, for each of `errors` that stands in a style call, all the parts of that call at fault. */
export function blame(
  source: SourceFile,
  errors: readonly Diagnostic[],
  recompile: (text: string) => readonly Diagnostic[],
): (error: Diagnostic) => Culprit[] | undefined {
  const callOf = new Map(errors.map((error) => [error, styleCallAround(getTokenAtPosition(source, error.pos))]));
  const calls = [...callOf.values()].filter((call) => call !== undefined).sort((a, b) => a.pos - b.pos);
  const probes: Probe[] = [];
  let text = "";
  let copied = 0;
  for (const call of calls) {
    if (call.getStart() < copied) continue;
    text += `${source.text.slice(copied, call.getStart())}[`;
    for (const part of call.arguments.flatMap(partsOf)) {
      const start = text.length;
      text += `${call.expression.getText()}(${part.argument}),`;
      probes.push({ ...part, call, start, end: text.length });
    }
    text += "][0]";
    copied = call.end;
  }

  const failures = probes.length > 0 ? recompile(text + source.text.slice(copied)) : [];
  const byCallEnd = new Map<number | undefined, Culprit[]>();
  for (const { node, call, start, end } of probes) {
    const error = failures.find(({ pos }) => pos >= start && pos < end);
    const known = byCallEnd.get(call.end) ?? [];
    // Under a wrong key, everything fails.
    if (error && !known.some((outer) => outer.node.end >= node.end)) byCallEnd.set(call.end, [...known, { node, error }]);
  }
  return (error) => byCallEnd.get(callOf.get(error)?.end);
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
