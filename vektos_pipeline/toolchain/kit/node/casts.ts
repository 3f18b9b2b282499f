// `as any` on a style or a prop would hide a misuse of the system from the compiler, so such casts
// are read through. Casts elsewhere, as in `(window as any).ga`, are the page's own business.
import { isAsExpression, isJsxAttribute, isJsxSpreadAttribute, SyntaxKind, type Node, type SourceFile } from "typescript/ast";
import { styleCallAround } from "./overloads.ts";

export const CAST = /\bas\s+(any|never)\b/;

const PASSES_VALUE_ON = new Set([
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ConditionalExpression,
  SyntaxKind.JsxExpression,
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.PropertyAssignment,
  SyntaxKind.SpreadAssignment,
]);

/** The text of `source` with those casts blanked, so that every place in it stays where it was. */
export function withoutCasts(source: SourceFile): string {
  let { text } = source;
  const visit = (node: Node): undefined => {
    if (isAsExpression(node) && ["any", "never"].includes(node.type.getText()) && isStyleOrProp(node)) {
      const { end } = node.expression;
      text = text.slice(0, end) + text.slice(end, node.end).replace(/[^\n]/g, " ") + text.slice(node.end);
    }
    node.forEachChild(visit);
  };
  visit(source);
  return text;
}

function isStyleOrProp(value: Node): boolean {
  let outer = value;
  while (PASSES_VALUE_ON.has(outer.parent.kind)) outer = outer.parent;
  const { parent } = outer;
  if (isJsxAttribute(parent)) return parent.name.getText() !== "style";
  return isJsxSpreadAttribute(parent) || styleCallAround(outer) === parent;
}
