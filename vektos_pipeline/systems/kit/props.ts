// Reads what a component accepts: its own props, and the HTML element whose attributes it inherits.
import ts from "typescript";

export interface Prop {
  name: string;
  type: string;
  required: boolean;
  choices: string[];
  default: string | null;
  description: string;
  deprecated: string | null;
  /** Whether it is declared in another file than the component. */
  shared: boolean;
}

export interface Props {
  props: Prop[] | null;
  element: string | null;
  open: boolean;
  /** Whether it is open only because it can render other elements. */
  polymorphic: boolean;
  /** Whether it takes all of Panda's or its library's style props. */
  styled: boolean;
  restylable: boolean;
}

/** What a library's adapter says of its components' props. */
export interface Offered {
  styleProps: Set<string>;
  closedProps: Set<string>;
}

export const UNKNOWN: Props = { props: null, element: null, open: true, polymorphic: false, styled: false, restylable: false };

const REACT_TYPES = /\/@types\/react\//;
const PANDA_TYPES = /\/types\/(style-props|conditions|system-types|csstype)\.d\.m?ts$/;
// Fewer inherited props than this were picked one by one, and count as the component's own.
const WHOLESALE = 30;
const LONGEST_TYPE = 160;
const ELEMENTS: Record<string, string> = { anchor: "a", paragraph: "p", heading: "h2", ulist: "ul", tablerow: "tr", tablesection: "tbody" };
const PLAIN_ELEMENTS = /HTML(Span|Paragraph|Heading|UList|TableRow|TableSection|Pre|HR)Element/;

const isAny = (type: ts.Type) => Boolean(type.flags & ts.TypeFlags.Any);
const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const declaredOnlyIn = (files: RegExp) => (symbol: ts.Symbol) => symbol.declarations?.every((node) => files.test(node.getSourceFile().fileName)) ?? false;

export function describe(checker: ts.TypeChecker, symbol: ts.Symbol): string {
  return ts.displayPartsToString(symbol.getDocumentationComment(checker)).trim();
}

export function tagsOf(checker: ts.TypeChecker, symbol: ts.Symbol, ...names: string[]): string[] {
  return symbol.getJsDocTags(checker).filter(({ name }) => names.includes(name)).map(({ text }) => ts.displayPartsToString(text).trim());
}

/** The note of `@deprecated`, if each declaration has one: an overload that has none is still good. */
export function deprecation(declarations: readonly ts.Node[]): string | null {
  const tags = declarations.map((node) => ts.getJSDocDeprecatedTag(node));
  if (!tags.length || tags.includes(undefined)) return null;
  return (ts.getTextOfJSDocComment(tags[0]?.comment) ?? "").replace(/\{@link\w*\s+([^\s|}]+)[^}]*\}/g, "`$1`").replace(/\s+/g, " ").trim();
}

/** What the component with these signatures, declared at `declaration`, accepts. */
export function readProps(checker: ts.TypeChecker, signatures: readonly ts.Signature[], declaration: ts.Node | undefined, library: Offered): Props {
  const given = signatures.flatMap(({ parameters }) => parameters.slice(0, 1)).map((parameter) => checker.getTypeOfSymbol(parameter));
  const parameter = declaration && firstParameter(declaration);
  const lost = given.some(isAny);
  const types = lost ? salvage(checker, parameter?.type) : given;
  if (lost && !types.length) return UNKNOWN;

  const shapes = types.flatMap((type) => membersOf(checker.getNonNullableType(checker.getBaseConstraintOfType(type) ?? type)));
  const byName = Map.groupBy(shapes.flatMap((shape) => checker.getPropertiesOfType(shape)), ({ name }) => name);
  byName.delete("key");
  byName.delete("ref");
  const groups = [...byName.values()];
  const inherited = (files: RegExp) => {
    const found = groups.filter((symbols) => symbols.every(declaredOnlyIn(files)));
    return found.length >= (files === PANDA_TYPES ? 10 * WHOLESALE : WHOLESALE) ? found : [];
  };
  const attributes = inherited(REACT_TYPES);
  const styles = library.styleProps.size ? groups.filter((symbols) => symbols.every((symbol) => isLibraryStyle(symbol, library))) : inherited(PANDA_TYPES);
  const others = new Set([...attributes, ...styles]);
  const own = groups.filter((symbols) => !others.has(symbols));
  const elements = attributes.length ? elementsOf(checker, attributes.flat()) : [];
  const defaults = declaration ? defaultsOf(declaration.getSourceFile(), parameter) : new Map();
  const interfaces = [...own.flat().flatMap((symbol) => symbol.declarations?.map(({ parent }) => parent) ?? []), ...types.flatMap(declarationsOf)];

  const takesAny = shapes.some((shape) => shape.getStringIndexType() || shape.flags & (ts.TypeFlags.Instantiable | ts.TypeFlags.Unknown));
  // `<C extends ElementType>(props: Own & ComponentProps<C>)` takes any prop only until `C` is known.
  const isGeneric = signatures.some(({ typeParameters }) => typeParameters?.length) && (byName.has("as") || byName.has("component")) && own.length > 2;
  const isUnlisted = lost || (takesAny && !isGeneric) || [...new Set(interfaces)].some((node) => extendsUnknown(checker, node));
  const isPolymorphic = takesAny || elements.length > 1 || !keepsAttributes(checker, byName.get("as") ?? []) || byName.has("component");

  return {
    props: own.map((symbols) => readProp(checker, symbols, lost ? 1 : shapes.length, defaults, library, declaration?.getSourceFile())),
    element: elements.length > 1 ? "div" : (elements[0] ?? null),
    open: isUnlisted || isPolymorphic,
    polymorphic: isPolymorphic && !isUnlisted,
    styled: styles.length > 0,
    restylable: byName.has("className"),
  };
}

const styleInterfaces = new Map<ts.Node, boolean>();

/** Whether a prop comes from csstype, or from an interface that lists the library's style props. It then joins them. */
function isLibraryStyle(symbol: ts.Symbol, { styleProps }: Offered): boolean {
  const owner = symbol.declarations?.at(-1)?.parent;
  if (!owner || !ts.isInterfaceDeclaration(owner) || REACT_TYPES.test(owner.getSourceFile().fileName)) return false;
  if (!styleInterfaces.has(owner)) {
    const offered = owner.members.filter(({ name }) => name && styleProps.has(name.getText().replaceAll('"', "")));
    styleInterfaces.set(owner, offered.length >= WHOLESALE || owner.getSourceFile().fileName.includes("/csstype/"));
  }
  if (styleInterfaces.get(owner)) styleProps.add(symbol.name);
  return styleInterfaces.get(owner)!;
}

/** Whether `as` only chooses among elements that take the same attributes. */
function keepsAttributes(checker: ts.TypeChecker, symbols: ts.Symbol[]): boolean {
  const members = symbols.flatMap((symbol) => membersOf(checker.getNonNullableType(checker.getTypeOfSymbol(symbol))));
  return members.every((member) => member.isStringLiteral() && member.value !== "a" && member.value !== "label");
}

function declarationsOf(type: ts.Type): ts.Node[] {
  const inner = type.isUnionOrIntersection() ? type.types : (type.aliasTypeArguments?.slice(0, 1) ?? []);
  return [...(type.getSymbol()?.declarations ?? []), ...inner.flatMap(declarationsOf)];
}

/** The compiler drops a base that it cannot resolve without a trace, so the source is asked. */
function extendsUnknown(checker: ts.TypeChecker, node: ts.Node, depth = 0): boolean {
  if (!ts.isInterfaceDeclaration(node) || depth > 20 || REACT_TYPES.test(node.getSourceFile().fileName)) return false;
  const bases = (node.heritageClauses ?? []).flatMap(({ types }) => types.map((base) => checker.getTypeAtLocation(base)));
  return bases.some((base) => isAny(base) || declarationsOf(base).some((parent) => extendsUnknown(checker, parent, depth + 1)));
}

/** The parts of an intersection that are known, where one that is not has turned it all into `any`. */
function salvage(checker: ts.TypeChecker, node: ts.TypeNode | undefined, depth = 0): ts.Type[] {
  if (!node || depth > 20) return [];
  const type = checker.getTypeFromTypeNode(node);
  if (!isAny(type)) return [type];
  if (ts.isIntersectionTypeNode(node)) return node.types.flatMap((part) => salvage(checker, part, depth + 1));
  const alias = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName)?.declarations?.find(ts.isTypeAliasDeclaration);
  return alias ? salvage(checker, alias.type, depth + 1) : [];
}

/** The props parameter of a function, also inside `forwardRef(…)` and `memo(…)`. */
function firstParameter(node: ts.Node): ts.ParameterDeclaration | undefined {
  if (ts.isFunctionLike(node)) return node.parameters[0];
  const inner = ts.isVariableDeclaration(node) ? node.initializer : ts.isCallExpression(node) ? node.arguments[0] : undefined;
  return inner && firstParameter(inner);
}

/** Defaults from the function's destructuring, and from the file's `defaultVariants` if it has just one. */
function defaultsOf(file: ts.SourceFile, parameter: ts.ParameterDeclaration | undefined): Map<string, string> {
  const defaults = new Map<string, string>();
  const recipes = [...file.text.matchAll(/defaultVariants:\s*\{([^}]*)\}/g)];
  if (recipes.length === 1) for (const [, name, value] of recipes[0][1].matchAll(/(\w+):\s*([^,\s]+)/g)) defaults.set(name, value);
  for (const element of parameter && ts.isObjectBindingPattern(parameter.name) ? parameter.name.elements : []) {
    if (element.initializer) defaults.set((element.propertyName ?? element.name).getText(), element.initializer.getText());
  }
  return defaults;
}

/** The elements that React's interfaces stand for: `ButtonHTMLAttributes` is `button`. */
function elementsOf(checker: ts.TypeChecker, attributes: ts.Symbol[]): string[] {
  const owners = new Set(attributes.flatMap(({ declarations = [] }) => declarations.map(({ parent }) => (ts.isInterfaceDeclaration(parent) ? parent.name.text : ""))));
  const names = [...owners].map((owner) => (owner === "SVGAttributes" ? "svg" : /^(?!Media|All)(\w+)HTMLAttributes$/.exec(owner)?.[1])).filter((name) => name !== undefined);
  if (owners.has("AllHTMLAttributes")) names.push("div", "input");
  if (!names.length) {
    const handler = attributes.find(({ name }) => name === "onCopy");
    names.push(PLAIN_ELEMENTS.exec(handler ? checker.typeToString(checker.getTypeOfSymbol(handler)) : "")?.[1] ?? "div");
  }
  return names.map((name) => ELEMENTS[name.toLowerCase()] ?? name.toLowerCase());
}

/** One prop, from its symbol in each of the `shapeCount` overloads and union members that has it. */
function readProp(checker: ts.TypeChecker, symbols: ts.Symbol[], shapeCount: number, defaults: Map<string, string>, library: Offered, home?: ts.SourceFile): Prop {
  const [first] = symbols;
  const types = [...new Set(symbols.map((symbol) => checker.getTypeOfSymbol(symbol)))].map((type) => checker.getBaseConstraintOfType(type) ?? type);
  const declaration = first.declarations?.find((node) => !REACT_TYPES.test(node.getSourceFile().fileName)) ?? first.declarations?.[0];
  const choices = choicesOf(checker, types, declaration?.getText() ?? "", library.closedProps.has(first.name));
  const required = symbols.length >= shapeCount && symbols.every(({ flags }) => !(flags & ts.SymbolFlags.Optional));
  const onlyChoices = choices.length && types.every((type) => membersOf(checker.getNonNullableType(type)).every((member) => member.isStringLiteral() || member.flags & ts.TypeFlags.Never));
  const written = declaration && ts.isPropertySignature(declaration) && types.length === 1 ? declaration.type?.getText() : undefined;
  const text = (written ?? types.map((type) => checker.typeToString(checker.getNonNullableType(type))).join(" | ")).replace(/\s+/g, " ");
  return {
    name: first.name,
    type: onlyChoices ? choices.map((choice) => JSON.stringify(choice)).join(" | ") : text.length > LONGEST_TYPE ? `${text.slice(0, LONGEST_TYPE)}…` : text,
    required,
    choices,
    default: tagsOf(checker, first, "default", "defaultValue")[0] ?? defaults.get(first.name) ?? null,
    description: describe(checker, first),
    deprecated: deprecation(symbols.flatMap(({ declarations = [] }) => declarations).filter((node) => !REACT_TYPES.test(node.getSourceFile().fileName))),
    shared: declaration?.getSourceFile() !== home,
  };
}

/** Every string that the types allow, in the order of `source`; none if they allow any string, unless `isClosed`. */
function choicesOf(checker: ts.TypeChecker, types: ts.Type[], source: string, isClosed: boolean): string[] {
  const members = types.flatMap(membersOf);
  const takesOthers = (member: ts.Type) =>
    !member.isStringLiteral() && (checker.isTypeAssignableTo(checker.getStringType(), member) || (!(member.flags & ts.TypeFlags.Never) && checker.isTypeAssignableTo(member, checker.getStringType())));
  // React's `ElementType` is every tag's name, which is no list of variants.
  const isElementType = ["div", "svg", "foreignObject"].every((tag) => members.some((member) => member.isStringLiteral() && member.value === tag));
  if (isElementType || (!isClosed && members.some(takesOthers))) return [];
  const words: string[] = source.slice(source.indexOf(":") + 1).match(/[\w.-]+(?=["':])/g) ?? [];
  const rank = (choice: string) => (words.includes(choice) ? words.indexOf(choice) : words.length);
  return [...new Set(members.filter((member) => member.isStringLiteral()).map(({ value }) => value))].toSorted((a, b) => rank(a) - rank(b));
}
