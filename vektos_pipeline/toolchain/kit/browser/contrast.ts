// Whose colours made a text hard to read: the page's, or the design system's own?
import { componentOf, familyOf, tagsAround, type Tag } from "./places.ts";

interface Measured {
  contrastRatio: number;
  /** Such as `4.5:1`. */
  expectedContrastRatio: string;
}

/**
 * What a page's props do to colour. `text` and `fill` set one, and `inner` may set any inside.
 * `look` picks one of a component's colour schemes, and `named` a colour of the system by its name.
 */
type Paint = "text" | "fill" | "inner" | "look" | "named";

const TEXT = /^(c|color|opacity|filter)$/;
const FILL = /^(bg|background)/;
const STYLE_PROP = /^(style|styles|sx|css|vars|_\w+|\w+Props)$/;
/** Under this ratio no text passes, whatever its size: a colour so faint was not meant for that place. */
const READABLE = 3;
const INVISIBLE = 1.5;
/** A surface that keeps this much of the contrast did not cause its lack. */
const HARMLESS = 0.8;

/** The component whose own colours these are, `""` for the system's base styles, or undefined for the page's. */
export function contrastFault(element: Element, measured: Measured | undefined, ownCss: string): string | undefined {
  const ratio = measured?.contrastRatio;
  if (!ratio) return undefined;
  const chain = ancestry(element);
  const written = chain.map(colorsOf);
  const plain = withoutPageClasses(chain, () => chain.map(colorsOf));
  const differs = (key: keyof Colors, at: Element) => written[chain.indexOf(at)]![key] !== plain[chain.indexOf(at)]![key];
  const does = (paint: Paint) => (at: Element) => paintsOf(stylerOf(at)).has(paint);

  // The text's colour comes from the outermost element that has it, and from any that fades it.
  const alike = chain.slice(0, (written.findIndex(({ color }) => color !== written[0]!.color) + 1 || Infinity) - 1);
  // A chip's white is its own, even in a band whose text is white too.
  const heirs = alike.slice(0, alike.findIndex((at) => componentOf(stylerOf(at)) && !inheritsColor(at)) + 1 || Infinity);
  const setters = [...heirs, ...chain.filter((_, index) => written[index]!.opacity !== "1")];
  const origin = stylerOf(heirs.at(-1)!);
  if (origin && !componentOf(origin)) return undefined;
  if (differs("color", element) || chain.some((at) => differs("opacity", at)) || setters.some(does("text"))) return undefined;
  if (tagsAround(element).some((tag) => paintsOf(tag).has("inner")) || isPaintedBy(ownCss, element)) return undefined;

  const owner = origin ?? stylerOf(element);
  const component = componentOf(owner) ?? "";
  const isPart = (at: Element) => component !== "" && familyOf(stylerOf(at)) === familyOf(owner);
  const isRepainted = (at: Element) => differs("backgroundColor", at) || does("fill")(at);
  if (chain.filter(isPart).some((at) => isRepainted(at) || (ratio < INVISIBLE && stylerOf(at)!.props.className))) return undefined;

  const filled = chain.filter((_, index) => alphaOf(written[index]!.backgroundColor) > 0);
  const opaque = filled.findIndex((at) => alphaOf(colorsOf(at).backgroundColor) === 1);
  const surfaces = opaque < 0 ? filled : filled.slice(0, opaque + 1);
  const isChosen = setters.some(does("named")) || (setters.some(does("look")) && !surfaces.some(isPart));
  if (isChosen && ratio < READABLE) return undefined;
  if (liesOnPageLayer(element, filled[opaque] ?? document.body)) return undefined;

  const isForeign = (at: Element) => stylerOf(at) !== undefined && !isPart(at);
  if (!surfaces.some(isForeign)) return component;
  if (ratio >= READABLE && surfaces.filter(isForeign).every((at) => componentOf(stylerOf(at)) && !isRepainted(at))) return component;
  const alone = (ratio * contrastOn(filled.filter((at) => !isForeign(at)), element)) / contrastOn(filled, element);
  return alone < parseFloat(measured.expectedContrastRatio) && ratio >= HARMLESS * alone ? component : undefined;
}

/** Whether the page put a filled element under the text, such as a heat map's shade, and on `ground`. */
function liesOnPageLayer(element: Element, ground: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  return Array.from(ground.querySelectorAll("*")).some((layer) => {
    const { left, right, top, bottom } = layer.getBoundingClientRect();
    if (across < left || across > right || down < top || down > bottom || layer.contains(element)) return false;
    return !!stylerOf(layer) && !componentOf(stylerOf(layer)) && alphaOf(colorsOf(layer).backgroundColor) > 0;
  });
}

/** The tag that rendered `element`. In `<Button asChild><a>` it is the button, with the props of both. */
function stylerOf(element: Element): Tag | undefined {
  const [own, outer] = tagsAround(element);
  if (!own?.isCloned || componentOf(own) || !componentOf(outer) || !(outer!.props.asChild || outer!.props.render)) return own;
  return { ...outer!, props: { ...outer!.props, ...own.props, className: `${outer!.props.className ?? ""} ${own.props.className ?? ""}`.trim() } };
}

type Colors = Pick<CSSStyleDeclaration, "color" | "backgroundColor" | "opacity">;

function colorsOf(element: Element): Colors {
  const { color, backgroundColor, opacity } = getComputedStyle(element);
  return { color, backgroundColor, opacity };
}

const ancestry = (element: Element | null): Element[] => (element ? [element, ...ancestry(element.parentElement)] : []);

function paintsOf(tag: Tag | undefined): Set<Paint> {
  const paints = Object.entries(tag?.props ?? {}).flatMap(([name, value]): Paint[] => {
    if (value === undefined) return [];
    if (name === "theme") return ["inner"];
    if (name === "colorPalette" || name === "colorScheme") return ["look"];
    return STYLE_PROP.test(name) ? paintsIn(value, name) : paintOf(name, value, true);
  });
  return new Set(paints);
}

function paintOf(name: string, value: unknown, isProp: boolean): Paint[] {
  if (name.startsWith("--")) return ["inner"];
  if (FILL.test(name)) return ["fill"];
  if (!TEXT.test(name)) return [];
  if (!isProp || typeof value !== "string" || !/^[a-z.]+$/i.test(value)) return ["text"];
  return [/^(white|black)$|\./.test(value) ? "named" : "look"];
}

/** What a style object, a list of them or a callback does. */
function paintsIn(style: unknown, key: string, depth = 0): Paint[] {
  if (typeof style === "function") return /^(sx|css|styles?|vars)$/.test(key) && /color|background|opacity|\bbg/i.test(String(style)) ? ["text", "fill"] : [];
  if (typeof style !== "object" || style === null || "$$typeof" in style || style instanceof Node || depth > 5) return [];
  const paints = Object.entries(style).flatMap(([name, value]) => [...paintOf(name, value, key.endsWith("Props")), ...paintsIn(value, name, depth + 1)]);
  return paints.length > 0 && /&\S*[ >]|^[.>[]/.test(key) ? ["inner"] : paints;
}

/** What `read` sees once `change` is made. That returns how to undo it, and neither starts a transition. */
function withChange<Result>(elements: Element[], change: () => () => void, read: () => Result): Result {
  const still = new CSSStyleSheet();
  still.replaceSync("* { transition: none !important }");
  document.adoptedStyleSheets.push(still);
  const undo = change();
  try {
    return read();
  } finally {
    undo();
    elements.forEach(colorsOf);
    document.adoptedStyleSheets.pop();
  }
}

function inheritsColor(element: Element): boolean {
  const [parent, own] = [element.parentElement!, colorsOf(element).color];
  const recolor = () => {
    const before = parent.getAttribute("style");
    parent.style.setProperty("color", "rgb(1 2 3)", "important");
    return () => (before === null ? parent.removeAttribute("style") : parent.setAttribute("style", before));
  };
  return withChange([element], recolor, () => colorsOf(element).color !== own);
}

/** What `read` sees with the page's own classes and `<style>` elements taken away. */
function withoutPageClasses<Result>(elements: Element[], read: () => Result): Result {
  const sheets = Array.from(document.querySelectorAll("style")).filter((style) => stylerOf(style)?.isPlain && !style.disabled);
  const before = elements.map((element) => element.getAttribute("class"));
  const strip = () => {
    for (const sheet of sheets) sheet.disabled = true;
    for (const element of elements) {
      const given = pageClassesOf(element);
      if (given.length > 0) element.classList.remove(...given);
    }
    return () => {
      for (const sheet of sheets) sheet.disabled = false;
      elements.forEach((element, index) => element.getAttribute("class") !== before[index] && element.setAttribute("class", before[index]!));
    };
  };
  return withChange(elements, strip, read);
}

function pageClassesOf(element: Element): string[] {
  const tag = stylerOf(element);
  if (!tag) return [];
  if (!componentOf(tag)) return Array.from(element.classList);
  const given = (value: unknown, key: string, depth: number): string[] => {
    if (typeof value === "string") return /class/i.test(key) ? value.split(/\s+/) : [];
    if (typeof value !== "object" || value === null || Array.isArray(value) || "$$typeof" in value || value instanceof Node || depth > 2) return [];
    return Object.entries(value).flatMap(([name, inner]) => given(inner, `${key} ${name}`, depth + 1));
  };
  return given(tag.props, "", 0).filter((name) => element.classList.contains(name));
}

/** Whether a rule of the run's stylesheets colours `element` or something around it. */
function isPaintedBy(css: string, element: Element): boolean {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const paints = (rule: CSSRule): boolean => {
    const sets = rule instanceof CSSStyleRule && Array.from(rule.style).some((name) => paintOf(name, null, false).length > 0);
    if (sets && element.closest(rule.selectorText.replaceAll("&", "*"))) return true;
    return "cssRules" in rule && Array.from(rule.cssRules as CSSRuleList).some(paints);
  };
  return Array.from(sheet.cssRules).some(paints);
}

// A canvas reads every notation of colour, and blends them.
const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;

function blend(colors: string[]): number[] {
  pixel.clearRect(0, 0, 1, 1);
  for (const color of colors) {
    pixel.fillStyle = color;
    pixel.fillRect(0, 0, 1, 1);
  }
  return Array.from(pixel.getImageData(0, 0, 1, 1).data, (channel) => channel / 255);
}

const alphaOf = (color: string) => blend([color])[3]!;

/** WCAG's ratio for the text of `element` on the backgrounds of `surfaces`, innermost first. */
function contrastOn(surfaces: Element[], element: Element): number {
  const behind = ["white", ...surfaces.map((surface) => colorsOf(surface).backgroundColor).toReversed()];
  const [one, other] = [behind, [...behind, colorsOf(element).color]].map((colors) => {
    const [red, green, blue] = blend(colors).map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
  });
  return Math.max(one! / other!, other! / one!);
}
