// Page or system? A failure is the design system's if its component has it in plain, correct use.
// Whatever cannot be shown to be so stays the page's.
import type { CheckResult } from "axe-core";
import { contrastFault } from "./contrast.ts";
import { componentOf, familyOf, fiberOf, isAroundPage, shareTag, tagOf, type Tag } from "./places.ts";
import { isSeen, plain, seenText } from "./text.ts";

type Test = (element: Element, tag: Tag, checks: CheckResult[]) => boolean;

const CHANGES_ROLE = ["role", "as", "component", "asChild", "render", "tabIndex"];
const STYLES = /^(style|styles|sx|css|class(Name|Names|es)|gap|spacing|overflow\w*|(max|min)?(w|h|width|height)|boxSize|p[xy]?|padding\w*)$/i;

const relatedTo = (checks: CheckResult[]) => checks.flatMap(({ relatedNodes }) => relatedNodes ?? []).flatMap(({ element }) => element ?? []);
const isUnstyled = (tag: Tag | undefined) => !!componentOf(tag) && !Object.keys(tag!.props).some((name) => STYLES.test(name));

/** The page gave the tag neither another role nor the attribute that is wrong. */
const keepsItsMarkup: Test = (_, { props, isCloned }, checks) =>
  !isCloned && !Object.keys(props).some((name) => CHANGES_ROLE.includes(name) || (name.startsWith("aria-") && checks.some(({ message }) => message.includes(name))));

const hasOwnChildren: Test = (element, tag, checks) => {
  const children = relatedTo(checks);
  return keepsItsMarkup(element, tag, checks) && children.length > 0 && children.every((child) => shareTag(child, element));
};

const hasOwnParent: Test = (element, tag, checks) => keepsItsMarkup(element, tag, checks) && shareTag(element, element.parentElement);

/** A reference to nothing means that the page left out a part, such as a tab's panel. */
const hasOwnValue: Test = (element, tag, checks) =>
  keepsItsMarkup(element, tag, checks) && !checks.some(({ data }) => /aria-(controls|labelledby|describedby)=/.test(String(data)));

/** The outermost element that the same tag rendered. */
function rootOf(element: Element): Element {
  return element.parentElement && shareTag(element, element.parentElement) ? rootOf(element.parentElement) : element;
}

/** The component shows the label that it was given, and does not connect it. */
const losesItsLabel: Test = (element, { props }) => typeof props.label === "string" && props.label.trim() !== "" && plain(seenText(rootOf(element))).includes(plain(props.label));

/** It is the list that a select opens. The name is the select's to have. */
const isPopup: Test = (element) => element.role === "listbox" && Array.from(document.querySelectorAll("[role=combobox], [aria-haspopup]")).some((opener) => familyOf(tagOf(opener)) === familyOf(tagOf(element)));

/** It is an extra that the component adds to its content, such as an alert's close button. */
const isExtra: Test = (element, tag, checks) => {
  const holdsOnlyItsOwn = Array.from(element.querySelectorAll("*")).every((inner) => shareTag(inner, element));
  const isAnExtra = element.matches(":not([role]), [role=button], [role=img]") && holdsOnlyItsOwn && seenText(rootOf(element)) !== "";
  return isAnExtra || losesItsLabel(element, tag, checks);
};

const isPlacedBySystem: Test = (element, tag, checks) =>
  isUnstyled(tag) &&
  relatedTo(checks).every((neighbour) => {
    let around = element;
    while (!around.contains(neighbour)) around = around.parentElement!;
    return isUnstyled(tagOf(around));
  });

const each = (rules: string, test: Test) => rules.split(" ").map((rule) => [rule, test] as const);

const TESTS = new Map([
  ...each("aria-allowed-attr aria-prohibited-attr aria-required-attr aria-conditional-attr aria-deprecated-role aria-roles aria-valid-attr", keepsItsMarkup),
  ...each("aria-valid-attr-value", hasOwnValue),
  ...each("aria-required-children list definition-list nested-interactive", hasOwnChildren),
  ...each("aria-required-parent listitem dlitem", hasOwnParent),
  ...each("label select-name aria-input-field-name aria-toggle-field-name aria-progressbar-name aria-meter-name", (...given) => losesItsLabel(...given) || isPopup(...given)),
  ...each("button-name aria-command-name svg-img-alt role-img-alt", isExtra),
  ...each("target-size", isPlacedBySystem),
  ...each("scrollable-region-focusable link-in-text-block", (_, tag) => isUnstyled(tag)),
]);

/** The system's component whose fault the failure is, or `""` for what the app puts around a page. */
export function faultyComponent(rule: string, element: Element, checks: CheckResult[], ownCss: string): string | undefined {
  const tag = tagOf(element);
  if (rule === "aria-hidden-focus") return isHiddenByLibrary(element, tag) ? (componentOf(tag) ?? "") : undefined;
  if (!tag && !isAroundPage(element)) return undefined;
  if (rule === "color-contrast") return contrastFault(element, checks[0]?.data, ownCss);
  if (!tag) return "";
  return componentOf(tag) && TESTS.get(rule)?.(element, tag, checks) ? componentOf(tag) : undefined;
}

/** Libraries hide the page behind a popup, and put empty, focusable marks around a dialog to keep focus in it. */
function isHiddenByLibrary(element: Element, tag: Tag | undefined): boolean {
  if (!fiberOf(element)) return !tag || !isSeen(element) || !element.hasChildNodes();
  return !tag || String(tag.props["aria-hidden"]) !== "true";
}
