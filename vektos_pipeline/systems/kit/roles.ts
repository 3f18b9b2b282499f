// Reads the role of the element that a component hands its props to, where its source shows that.
import ts from "typescript";

const TAGS: Record<string, string> = { a: "link", button: "button", img: "img", input: "textbox", label: "label", select: "combobox", textarea: "textbox" };
const INPUT_TYPES: Record<string, string> = { checkbox: "checkbox", radio: "radio", range: "slider" };

/** Headless libraries are often not installed where a system is read, and all name their parts alike. */
const HEADLESS = /^(@radix-ui\/|radix-ui$|@base-ui(-components)?\/|@headlessui\/)/;
const PARTS: [RegExp, string][] = [
  [/^label$/, "label"],
  [/^switch$/, "switch"],
  [/^checkbox$/, "checkbox"],
  [/^slider$/, "slider"],
  [/^(radio|radiogroupitem)$/, "radio"],
  [/^selecttrigger$/, "combobox"],
  [/^avatarimage$/, "img"],
  [/^input$/, "textbox"],
  [/^(tabstrigger|tabstab)$/, "tab"],
  [/^(button|toggle|togglegroupitem|(dialog|alertdialog|popover|dropdownmenu|menu|tooltip|collapsible)trigger)$/, "button"],
];
// Not `link`: an element that is given that role takes no `href`.
const CONTROLS = new Set(["button", "checkbox", "combobox", "radio", "slider", "switch", "tab", "textbox"]);
const NAMING = new Set(["aria-label", "aria-labelledby", "aria-hidden", "title", "alt", "id", "htmlFor"]);
const DEEPEST = 4;

type Tag = ts.JsxOpeningElement | ts.JsxSelfClosingElement;

function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  for (const each of found) each.forEachChild((child) => void found.push(child));
  return found;
}

/** The role that a page has to name, or `label`. Null where the component names itself, or it is not known. */
export function readRole(checker: ts.TypeChecker, declaration: ts.Node | undefined, depth = 0): string | null {
  if (!declaration || depth > DEEPEST || declaration.getSourceFile().isDeclarationFile) return null;
  const alias = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  if (alias && (ts.isIdentifier(alias) || ts.isPropertyAccessExpression(alias))) return roleOfName(checker, alias, depth);
  const tags = descendants(declaration).filter(ts.isJsxOpeningLikeElement);
  const [host, ...others] = tags.filter(({ attributes }) => attributes.properties.some((prop) => ts.isJsxSpreadAttribute(prop) && ts.isIdentifier(prop.expression)));
  if (!host || others.length || tags.some((tag) => tag !== host && /label$/i.test(tag.tagName.getText())) || namesItself(host)) return null;
  const role = roleOfName(checker, host.tagName, depth);
  const given = literalOf(host, "role");
  if (given) return CONTROLS.has(given) ? given : null;
  return (role === "textbox" && INPUT_TYPES[literalOf(host, "type") ?? ""]) || role;
}

function literalOf(tag: Tag, name: string): string | undefined {
  const value = tag.attributes.properties.filter(ts.isJsxAttribute).find((prop) => prop.name.getText() === name)?.initializer;
  return value && ts.isStringLiteral(value) ? value.text : undefined;
}

function namesItself(tag: Tag): boolean {
  if (tag.attributes.properties.some((prop) => prop.name && NAMING.has(prop.name.getText()))) return true;
  const content = ts.isJsxOpeningElement(tag) ? tag.parent.children.flatMap(descendants) : [];
  const isText = (node: ts.Node) =>
    ts.isJsxText(node)
      ? !node.containsOnlyTriviaWhiteSpaces
      : ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent) && node.expression !== undefined && !/children|icon|</i.test(node.expression.getText());
  return content.some(isText);
}

function roleOfName(checker: ts.TypeChecker, name: ts.Node, depth: number): string | null {
  const [head, ...members] = name.getText().split(".");
  if (!members.length && /^[a-z]/.test(head)) return TAGS[head] ?? null;
  let root = name;
  while (ts.isPropertyAccessExpression(root)) root = root.expression;
  const local = checker.getSymbolAtLocation(root)?.declarations?.[0];
  const statement = local && ts.findAncestor(local, ts.isImportDeclaration);
  const module = statement && ts.isStringLiteral(statement.moduleSpecifier) ? statement.moduleSpecifier.text : "";
  if (local && HEADLESS.test(module)) {
    const family = /(?:react-|react\/)([\w-]+)$/.exec(module)?.[1] ?? (ts.isImportSpecifier(local) ? (local.propertyName ?? local.name).text : "");
    const part = [family, ...members].join("").replaceAll("-", "").toLowerCase().replace(/root$/, "");
    return PARTS.find(([pattern]) => pattern.test(part))?.[1] ?? null;
  }
  // `const Comp = asChild ? Slot : "button"`
  const choice = local && ts.isVariableDeclaration(local) ? local.initializer : undefined;
  if (choice && ts.isConditionalExpression(choice)) return ts.isStringLiteral(choice.whenFalse) && !ts.isStringLiteral(choice.whenTrue) ? (TAGS[choice.whenFalse.text] ?? null) : null;
  const symbol = checker.getSymbolAtLocation(name);
  return readRole(checker, (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration, depth + 1);
}
