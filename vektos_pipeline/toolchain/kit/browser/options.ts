// Finds an option by its label: in a native select, among radio buttons, or in a list that pops up.
import { labelOf } from "./targets.ts";
import { isSeen, plain, seenText } from "./text.ts";

const OPTIONS =
  "option, :is([role=option], [type=radio], [role=radio], [role^=menuitem], [role=treeitem], [role=tab], [aria-pressed], li > button):not([aria-hidden=true])";

const nameOf = (option: Element) => plain(labelOf(option));

/** The option with `label` in `scope`: one of exactly that name, if there is one. */
export function optionIn(scope: Element, label: string): Element | undefined {
  return named(Array.from(scope.querySelectorAll(OPTIONS)), label, nameOf);
}

function named(options: Element[], label: string, name: (option: Element) => string): Element | undefined {
  return options.find((option) => name(option) === plain(label)) ?? options.find((option) => name(option).includes(plain(label)));
}

/** The lists that are open, `control`'s own first. */
export function popupsOf(control: Element): Element[] {
  const ids = ["aria-controls", "aria-owns"].flatMap((name) => control.getAttribute(name)?.split(/\s+/) ?? []);
  // A virtual list keeps a short copy for screen readers, and draws its rows beside that.
  const own = ids
    .flatMap((id) => document.getElementById(id) ?? [])
    .map((list) => (!isSeen(list) && control.ariaExpanded === "true" && !list.parentElement!.contains(control) ? list.parentElement! : list));
  const others = document.querySelectorAll("[role=listbox], [role=menu]");
  return [...own, ...others].filter((list) => seenText(list) !== "");
}

/** The row of an open list that shows `label`, whether or not it has an option's role. */
export function rowIn(popup: Element, label: string): Element | undefined {
  const options = Array.from(popup.querySelectorAll(OPTIONS)).filter(isSeen);
  if (options.length > 0) return named(options, label, nameOf);
  const rows = Array.from(popup.querySelectorAll("*")).toReversed();
  return named(rows, label, (row) => plain(seenText(row)));
}

const rewound = new WeakSet<Element>();

/** Scrolls a list on by what it shows at once, starting from its top. False at its end. */
export function scrollOn(popup: Element): boolean {
  const scrolls = (element: Element) => element.clientHeight > 1 && element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY !== "visible";
  const scroller = [popup, ...popup.querySelectorAll("*"), popup.parentElement!].find(scrolls);
  if (!scroller) return false;
  const before = scroller.scrollTop;
  const isFirst = !rewound.has(scroller);
  scroller.scrollTop = isFirst ? 0 : before + scroller.clientHeight;
  const moved = isFirst || scroller.scrollTop > before;
  rewound.add(scroller);
  return moved;
}
