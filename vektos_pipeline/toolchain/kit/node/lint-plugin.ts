// Panda's lint rules, less their alarms about code that Panda handles well.
import { createRequire } from "node:module";

interface Node {
  type: string;
  name?: string;
  value?: unknown;
  computed?: boolean;
  kind?: string;
  expressions?: Node[];
  parent?: Node;
  id?: Node;
  init?: Node;
  expression?: Node;
  object?: Node;
  property?: Node;
  left?: Node;
  right?: Node;
  consequent?: Node;
  alternate?: Node;
  argument?: Node;
  operator?: string;
}

interface Scope {
  upper: Scope | null;
  set: Map<string, { defs: { node: Node }[] }>;
}

interface Context {
  sourceCode: { getScope(node: Node): Scope; getText(node: Node): string };
  report(problem: { node: Node }): void;
}

interface Rule {
  create(context: Context): object;
}

const { rules } = createRequire(import.meta.url)("@pandacss/eslint-plugin") as { rules: Record<string, Rule> };

/** Whether Panda can read the value from the source: literals, constants, and choices among them. */
function isStatic(node: Node | undefined, context: Context, depth = 0): boolean {
  if (!node || depth > 20) return false;
  const all = (...nodes: (Node | undefined)[]) => nodes.every((inner) => isStatic(inner, context, depth + 1));
  switch (node.type) {
    case "Literal":
    case "ObjectExpression":
    case "ArrayExpression":
      return true;
    case "TemplateLiteral":
      return all(...(node.expressions ?? []));
    case "JSXExpressionContainer":
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
      return all(node.expression);
    case "UnaryExpression":
      return all(node.argument);
    case "ConditionalExpression":
      return all(node.consequent, node.alternate);
    case "LogicalExpression":
      return node.operator === "&&" ? all(node.right) : all(node.left, node.right);
    case "MemberExpression":
      return all(node.object) && (!node.computed || all(node.property));
    case "Identifier":
      return node.name === "undefined" || all(constantValue(node, context));
    default:
      return false;
  }
}

function constantValue(name: Node, context: Context): Node | undefined {
  for (let scope: Scope | null = context.sourceCode.getScope(name); scope; scope = scope.upper) {
    const declaration = scope.set.get(name.name ?? "")?.defs[0]?.node;
    if (declaration) return declaration.parent?.kind === "const" && declaration.id?.type === "Identifier" ? declaration.init : undefined;
  }
  return undefined;
}

// The rule takes any value that is not spelt exactly as a token for a colour: keywords, `fg.muted!`.
const RAW_COLOR = /#[\da-f]{3}|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\(/i;

/** `rule`, reporting only the nodes that `isWrong` agrees about. */
function narrowed(rule: Rule, isWrong: (node: Node, context: Context) => boolean): Rule {
  return {
    ...rule,
    create: (context) =>
      rule.create(
        Object.create(context, {
          report: { value: (problem: { node: Node }) => isWrong(problem.node, context) && context.report(problem) },
        }) as Context,
      ),
  };
}

export default {
  meta: { name: "panda" },
  rules: {
    ...rules,
    "no-dynamic-styling": narrowed(rules["no-dynamic-styling"]!, (node, context) => !isStatic(node, context)),
    "no-hardcoded-color": narrowed(rules["no-hardcoded-color"]!, (node, context) => RAW_COLOR.test(context.sourceCode.getText(node))),
  },
};
