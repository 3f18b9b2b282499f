// Finds what a step is about, among Playwright's matches or else by the words that a person sees.
import { componentOf, shareTag, tagOf } from "./places.ts";
import { isSeen, plain, seenText } from "./text.ts";

export interface Step {
  action: "click" | "fill" | "select" | "press" | "hover" | "expect";
  role: string | null;
  name: string | null;
  text: string | null;
  within: string | null;
  value: string | null;
  state: string;
}

const CONTROLS =
  "input:not([type=button], [type=submit], [type=reset]), textarea, select, [contenteditable], " +
  "[role=textbox], [role=searchbox], [role=spinbutton], [role=combobox], [role=listbox], [role=checkbox], " +
  "[role=switch], [role=radio], [role=radiogroup], [role=slider], [aria-pressed], [aria-haspopup]:not([aria-haspopup=false])";
const GROUPS = ":is(fieldset, [role=group], [role=toolbar], ul):has([type=radio], [role=radio], [aria-pressed], [aria-current]), [role=tablist]";
/** These speak for something that may be drawn elsewhere, as a toast's announcer does. */
const SPOKEN = ["status", "alert", "log", "tooltip"];

const all = (scope: Element, selector: string) => Array.from(scope.querySelectorAll(selector));

export function labelsOf(element: Element): Element[] {
  const { labels } = element as HTMLInputElement;
  return labels instanceof NodeList ? Array.from(labels) : [];
}

/** What a button or an option is called. */
export function labelOf(element: Element): string {
  const labels = element.ariaLabelledByElements?.length ? element.ariaLabelledByElements : labelsOf(element);
  return element.ariaLabel ?? ((labels[0] ?? element).textContent || (element.getAttribute("title") ?? ""));
}

/** Whether it is seen, or is the transparent input of a control that is drawn around it. */
export function isShown(element: Element): boolean {
  if (isSeen(element) || labelsOf(element).some(isSeen)) return true;
  return element instanceof HTMLInputElement && element.checkVisibility({ visibilityProperty: true }) && shareTag(element, element.parentElement) && isSeen(element.parentElement!);
}

/** The innermost element under `scope` that shows all of `text`. */
function holderOf(scope: Element, text: string): Element | undefined {
  if (!plain(seenText(scope)).includes(text)) return undefined;
  return scope.children[Symbol.iterator]().map((child) => holderOf(child, text)).find(Boolean) ?? scope;
}

/** For a text, `candidates` are the places to look in; otherwise they are its matches. */
export function shownAmong(candidates: Element[], { role, name, text, within }: Step): Element[] {
  if (text !== null && !role) {
    const isSpoken = (scope: Element) => SPOKEN.includes(within ?? "") && plain(scope.textContent).includes(plain(text));
    return candidates.flatMap((scope) => holderOf(scope, plain(text)) ?? (isSpoken(scope) ? holderOf(document.body, plain(text)) : undefined) ?? []);
  }
  // Libraries keep such regions in the page while they have nothing to say.
  const speaks = (element: Element) =>
    plain(element.textContent) !== "" && (seenText(element) !== "" || (role !== "tooltip" && isSeen(element)) || !!holderOf(document.body, plain(element.textContent)));
  const isRegion = SPOKEN.includes(role ?? "") && (name === null || role === "tooltip");
  const shown = candidates
    .filter((element) => role || element.matches(`${CONTROLS}, ${GROUPS}`))
    .filter(isRegion ? speaks : isShown)
    .filter((element) => text === null || plain(seenText(element)).includes(plain(text)));
  // A library may keep a native control beside its own, only for the form to submit.
  return shown.toSorted((one, other) => Number(one.ariaHidden === "true") - Number(other.ariaHidden === "true"));
}

/** What a person would take for the target in `scopes`, where nothing has its role and name. */
export function standInsFor(scopes: Element[], { role, name }: Step): Element[] {
  if (name === null) return [];
  return scopes.flatMap((scope) => (role ? builtInButtons(scope, role, name) : captioned(scope, name))).filter(isShown);
}

/** Controls whose label names no input itself: it stands for a group, or for a wrapper. */
function captioned(scope: Element, name: string): Element[] {
  return all(scope, "label, legend")
    .filter((caption) => isSeen(caption) && plain(caption.textContent).startsWith(plain(name)))
    .flatMap((caption) => {
      const named = document.getElementById(caption.getAttribute("for") ?? "");
      // With no link between them, only a component that renders both makes it the control's label.
      const around = caption instanceof HTMLLegendElement || componentOf(tagOf(caption)) ? fieldAround(caption) : undefined;
      const field = named ?? around;
      return field ? [field.matches(`${CONTROLS}, ${GROUPS}`) ? field : (field.querySelector(`${GROUPS}, ${CONTROLS}`) ?? field)] : [];
    });
}

function fieldAround(caption: Element): Element | undefined {
  if (caption instanceof HTMLLegendElement) return caption.parentElement ?? undefined;
  for (let outer = caption.parentElement; outer && shareTag(outer, caption); outer = outer.parentElement) {
    if (outer.querySelector(`${GROUPS}, ${CONTROLS}`)) return outer;
  }
  return undefined;
}

/**
 * Buttons that a component of the system brings and names itself, more briefly than the task does:
 * "Next" for "Next page", "5" for "Page 5", "Close" for "Dismiss".
 */
function builtInButtons(scope: Element, role: string, name: string): Element[] {
  if (role !== "button" && role !== "link") return [];
  const wordsOf = (text: string): string[] => text.toLowerCase().replace("dismiss", "close").match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = wordsOf(name);
  return all(scope, "button, a, [role=button], [tabindex], [aria-disabled]").filter((element) => {
    const tag = tagOf(element);
    if (tag && (!componentOf(tag) || plain(writtenText(tag.props)).includes(plain(labelOf(element))))) return false;
    const words = wordsOf(labelOf(element));
    const isDismissal = wanted[0] === "close" && words[0] === "close";
    return isDismissal || (words.length > 0 && words.join() !== "page" && words.every((word) => wanted.includes(word)));
  });
}

/** The words that the page gave a tag. */
function writtenText(props: Record<string, unknown>): string {
  const children = [props.children].flat().filter((child) => typeof child === "number");
  return [...Object.values(props).flat().filter((value) => typeof value === "string"), ...children].join(" ");
}
