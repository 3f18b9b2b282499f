// Turns Storybook stories into modules that a page could hold. Nothing is run.
import { basename } from "node:path";
import ts from "typescript";

export interface Story {
  component: string;
  title: string;
  code: string;
}

type Fields = Map<string, ts.Node>;

/** The stories in `path` that need nothing but the system, whose exports `modules` places. */
export function readStories(path: string, modules: Map<string, string>, styledSystem: string): Story[] {
  const file = ts.createSourceFile(path, (ts.sys.readFile(path) ?? "").replaceAll("\r\n", "\n"), ts.ScriptTarget.Latest, true, ts.ScriptKind.TSX);
  const meta = fieldsOf(follow(file, file.statements.find(ts.isExportAssignment)?.expression));
  const component = meta.get("component")?.getText() ?? basename(path).split(".")[0];
  const exported = file.statements.filter((statement) => ts.canHaveModifiers(statement) && ts.getModifiers(statement)?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword));

  return exported.flatMap(namesOf).flatMap((name) => {
    const story = follow(file, name);
    if (!story || !/^[A-Z]/.test(name.text)) return [];
    const fields = fieldsOf(story);
    const args = new Map([...fieldsOf(meta.get("args")), ...fieldsOf(fields.get("args") ?? assignedArgs(file, name.text))]);
    const render = ts.isFunctionLike(story) ? story : follow(file, fields.get("render") ?? meta.get("render"));
    const body = render && ts.isFunctionLike(render) ? renderedBody(render, args) : `{\n  return ${elementOf(component, args)};\n}`;
    const code = withDependencies(file, `export default function Example() ${body}`, modules, styledSystem);
    const given = fields.get("name");
    const title = given && ts.isStringLiteralLike(given) ? given.text : name.text.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    return code ? [{ component, title, code }] : [];
  });
}

function namesOf(statement: ts.Statement): ts.Identifier[] {
  const declarations = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement as ts.DeclarationStatement];
  return declarations.flatMap(({ name }) => (name && ts.isIdentifier(name) ? [name] : []));
}

/** What an expression stands for, through names, `satisfies` and `Template.bind({})`. */
function follow(file: ts.SourceFile, node: ts.Node | undefined, depth = 0): ts.Node | undefined {
  if (!node || depth > 10) return undefined;
  if (ts.isSatisfiesExpression(node) || ts.isAsExpression(node) || ts.isParenthesizedExpression(node)) return follow(file, node.expression, depth + 1);
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    return follow(file, node.expression.name.text === "bind" ? node.expression.expression : node.arguments[0], depth + 1);
  }
  if (!ts.isIdentifier(node)) return node;
  const declaration = file.statements.flatMap(namesOf).find(({ text }) => text === node.text)?.parent;
  return declaration && ts.isVariableDeclaration(declaration) ? follow(file, declaration.initializer, depth + 1) : declaration;
}

function fieldsOf(node: ts.Node | undefined, depth = 0): Fields {
  const fields: Fields = new Map();
  for (const property of node && depth < 10 && ts.isObjectLiteralExpression(node) ? node.properties : []) {
    if (!ts.isSpreadAssignment(property)) {
      const value = ts.isPropertyAssignment(property) ? property.initializer : ts.isMethodDeclaration(property) ? property : property.name;
      fields.set(property.name.getText().replace(/["']/g, ""), value);
      continue;
    }
    // `...Primary` or `...Primary.args`
    const spread = property.expression;
    const whole = fieldsOf(follow(spread.getSourceFile(), ts.isPropertyAccessExpression(spread) ? spread.expression : spread), depth + 1);
    for (const [key, value] of ts.isPropertyAccessExpression(spread) ? fieldsOf(whole.get(spread.name.text), depth + 1) : whole) fields.set(key, value);
  }
  // Storybook's spies stand for handlers, and mean nothing in a page.
  return new Map([...fields].filter(([, value]) => !/^(fn|action)\(/.test(value.getText())));
}

function assignedArgs(file: ts.SourceFile, story: string): ts.Node | undefined {
  const assignments = file.statements.filter(ts.isExpressionStatement).map(({ expression }) => expression).filter(ts.isBinaryExpression);
  return assignments.find(({ left }) => left.getText() === `${story}.args`)?.right;
}

function elementOf(component: string, args: Fields): string {
  const write = (value: ts.Node) => (ts.isStringLiteral(value) && !/["{}<>\n]/.test(value.text) ? `"${value.text}"` : `{${value.getText()}}`);
  const attributes = [...args].filter(([name]) => name !== "children").map(([name, value]) => ` ${name}=${write(value)}`).join("");
  const children = args.get("children");
  return children ? `<${component}${attributes}>${write(children).replace(/^"|"$/g, "")}</${component}>` : `<${component}${attributes} />`;
}

function renderedBody(render: ts.SignatureDeclaration, args: Fields): string {
  const { body } = render as ts.FunctionLikeDeclaration;
  if (!body) return "{}";
  const source = render.getSourceFile().text;
  const indent = /^ */.exec(source.slice(source.lastIndexOf("\n", render.getStart()) + 1))![0];
  const lines = body.getText().replaceAll(`\n${indent}`, ts.isBlock(body) ? "\n" : "\n  ");
  const block = ts.isBlock(body) ? lines : `{\n  return ${lines};\n}`;
  const values = [...args].map(([name, value]) => `${JSON.stringify(name).replace(/^"(\w+)"$/, "$1")}: ${value.getText()}`).join(", ");
  const [parameter] = render.parameters;
  return parameter ? `{\n  const ${parameter.name.getText()} = { ${values} } as const;${block.slice(1)}` : block;
}

function identifiersIn(code: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => void (ts.isIdentifier(node) ? found.push(node.text) : ts.forEachChild(node, visit));
  visit(ts.createSourceFile("story.tsx", code, ts.ScriptTarget.Latest));
  return found;
}

/** `main` under the imports and declarations that it uses, or nothing if one is private to the stories. */
function withDependencies(file: ts.SourceFile, main: string, modules: Map<string, string>, styledSystem: string): string | undefined {
  const used = new Set(identifiersIn(main).filter((name) => name !== "Example"));
  const helpers = new Set<ts.Statement>();
  const candidates = file.statements.filter((statement) => !statement.getText().startsWith("export ") && !ts.isImportDeclaration(statement));
  for (const name of used) {
    const helper = candidates.find((statement) => namesOf(statement).some(({ text }) => text === name));
    if (helper && !helpers.has(helper)) for (const inner of identifiersIn(helper.getText())) used.add(inner);
    if (helper) helpers.add(helper);
  }

  const lines: string[] = [];
  const named = new Map<string, string[]>();
  for (const { importClause: clause, moduleSpecifier } of file.statements.filter(ts.isImportDeclaration)) {
    const from = (moduleSpecifier as ts.StringLiteral).text;
    const generated = /styled-system(\/.*)/.exec(from);
    const outside = generated ? styledSystem + generated[1] : /^(\.|[@~#]\/)|storybook/.test(from) ? undefined : from;
    const bindings = clause?.namedBindings;
    const all = [...(clause?.name ? [clause] : []), ...(!bindings ? [] : ts.isNamedImports(bindings) ? bindings.elements : [bindings])];
    for (const binding of all.filter(({ name }) => used.has(name!.text))) {
      const isNamed = ts.isImportSpecifier(binding);
      const module = outside ?? modules.get(((isNamed && binding.propertyName) || binding.name!).text);
      if (!module) return undefined;
      const text = isNamed ? `${clause!.isTypeOnly ? "type " : ""}${binding.getText()}` : binding.name!.text;
      if (isNamed || !outside) named.set(module, [...(named.get(module) ?? []), text]);
      else lines.push(`import ${ts.isNamespaceImport(binding) ? "* as " : ""}${text} from "${module}";`);
    }
  }
  for (const [module, names] of named) lines.push(`import { ${names.join(", ")} } from "${module}";`);
  const declarations = candidates.filter((statement) => helpers.has(statement)).map((statement) => statement.getText());
  return `${[lines.join("\n"), ...declarations, main].filter(Boolean).join("\n\n")}\n`;
}
