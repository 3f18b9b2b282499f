// One attempt at one step of a task. Playwright finds the candidates by role and name, and works the
// mouse and the keys; this picks the target, reads its state and says where to click.
import { optionIn, popupsOf, rowIn, scrollOn } from "./options.ts";
import { componentOf, shareTag, sourceOf, tagOf, type Source } from "./places.ts";
import { restoreShadowing } from "./shadowing.ts";
import { labelsOf, shownAmong, standInsFor, type Step } from "./targets.ts";

/**
 * With no `problem`, the step is done, or is ready for the mouse at `point` or for the keys. With
 * one, they are to be used all the same, so that the next attempt can succeed.
 */
interface Attempt {
  problem?: string;
  point?: [number, number];
  needsTyping?: boolean;
  /** Whether it moved on through a long list, which costs no patience. */
  scrolled?: boolean;
  source?: Source | undefined;
}

const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, [contenteditable]";
const CLICKED = "a[href], button, input, select, textarea, label, [role=button], [role=link]";
// The middle of a box, and then near its corners: a toast may lie over a part of it.
const SPOTS = [[0.5, 0.5], [0.1, 0.2], [0.9, 0.2], [0.1, 0.8], [0.9, 0.8]] as const;

const asInput = (element: Element) => element as HTMLInputElement;
const isDisabled = (element: Element) => element.closest(":disabled:not(fieldset), [aria-disabled=true]") !== null || element.matches(":disabled");

function isChecked(element: Element): boolean {
  if (element instanceof HTMLInputElement) return element.checked;
  if (element instanceof HTMLOptionElement) return element.selected;
  const state = element.ariaChecked ?? element.ariaPressed ?? element.ariaSelected;
  return state === null ? (element.ariaCurrent ?? "false") !== "false" : state === "true";
}

/** A component that is told of an error may show it, and leave out `aria-invalid`. */
function isMarkedInvalid(element: Element): boolean {
  const tag = tagOf(element);
  return element.matches("[data-invalid]:not([data-invalid=false])") && !!componentOf(tag) && !("data-invalid" in tag!.props);
}

const STATES: Record<string, (element: Element) => boolean> = {
  visible: () => true,
  checked: isChecked,
  unchecked: (element) => !isChecked(element),
  enabled: (element) => !isDisabled(element),
  disabled: isDisabled,
  focused: (element) => element.contains(document.activeElement),
  invalid: (element) => element.matches("[aria-invalid=true], [aria-invalid=true] *, :has([aria-invalid=true]), :user-invalid") || isMarkedInvalid(element),
  masked: (element) => asInput(element).type === "password",
  unmasked: (element) => asInput(element).type !== "password",
};

/** The control in which an option was last looked for. */
let chooser: Element | undefined;

/** With `loosely`, `candidates` are the places in which to look for something like the target. */
export function perform(candidates: Element[], step: Step, loosely: boolean): Attempt & { found: boolean } {
  const shown = loosely ? standInsFor(candidates, step) : shownAmong(candidates, step);
  const withOption = step.action === "select" && shown.find((element) => element.ariaHidden !== "true" && optionIn(element, step.value ?? ""));
  const target = withOption || shown[0];
  const source = sourceOf(target ?? null);
  return { ...attempt(target, step), source, found: target !== undefined };
}

/** Whether a list that takes several choices still lies over the page. */
export function isLeftOpen(): boolean {
  return !!chooser?.isConnected && chooser.ariaExpanded === "true" && popupsOf(chooser).length > 0;
}

function attempt(target: Element | undefined, step: Step): Attempt {
  if (step.action === "expect" && step.state === "hidden") return target ? { problem: "it is shown" } : {};
  if (!target) return { problem: "nothing like it is shown" };
  if (step.action === "expect") return STATES[step.state]?.(target) ? {} : { problem: `it is not ${step.state}` };
  if (isDisabled(target) && step.action !== "hover") return { problem: "it is disabled" };
  if (step.action === "select") return select(target, step.value ?? "");
  if (step.action === "fill") return fill(asInput(target), step.value ?? "");
  if (step.action !== "press") return aim(target);
  focus(target);
  return {};
}

function focus(target: Element): void {
  restoreShadowing();
  HTMLElement.prototype.focus.call(target);
}

const takesTyping = (element: Element) => element.matches(TYPED_IN) && !asInput(element).readOnly;

function fill(target: HTMLInputElement, value: string): Attempt {
  if (!takesTyping(target)) return { problem: "it takes no typing" };
  focus(target);
  if (!["date", "time", "datetime-local", "month", "week", "range", "color"].includes(target.type)) return { needsTyping: true };
  // These are set by a picker. Going round React's own setter makes it notice the change.
  Reflect.set(HTMLInputElement.prototype, "value", value, target);
  announceChange(target);
  return {};
}

function announceChange(control: Element | null): void {
  restoreShadowing();
  for (const type of ["input", "change"]) control?.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Whether `hit` is of the control that `target` is in, or of one that is stretched over its card. */
function takesClicksFor(hit: Element, target: Element, [x, y]: [number, number]): boolean {
  const control = hit.closest<HTMLElement>(CLICKED);
  const own = target.closest(CLICKED);
  if (own) return own === control;
  const card = control?.offsetParent;
  if (!control || !card?.contains(target) || card === document.body) return false;
  const { left, right, top, bottom, width } = control.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom || width >= card.clientWidth;
}

/** A point at which the mouse reaches `target`, the control that is drawn over it, or its label. */
function aim(target: Element): Attempt {
  const frame = target instanceof HTMLInputElement && shareTag(target, target.parentElement) ? target.parentElement : null;
  const isCover = (hit: Element) => !!frame?.parentElement?.contains(hit) && shareTag(hit, target) && !hit.closest("button, a");
  const ways = [target, ...labelsOf(target)];
  for (const way of frame ? [...ways, frame] : ways) {
    way.scrollIntoView({ block: "center", inline: "nearest" });
    for (const [x, y] of SPOTS) {
      for (const { left, top, width, height } of way.getClientRects()) {
        const point: [number, number] = [left + width * x, top + height * y];
        const hit = width > 1 && height > 1 ? document.elementFromPoint(...point) : null;
        if (hit && (ways.some((element) => element.contains(hit)) || isCover(hit) || takesClicksFor(hit, target, point))) return { point };
      }
    }
  }
  return { problem: "something else covers it" };
}

function select(target: Element, label: string): Attempt {
  chooser = target;
  const popups = popupsOf(target);
  const option = optionIn(target, label) ?? popups.map((popup) => rowIn(popup, label)).find(Boolean);
  if (option && isDisabled(option)) return { problem: `its option ${JSON.stringify(label)} is disabled` };
  if (option instanceof HTMLOptionElement) {
    option.selected = true;
    announceChange(option.closest("select"));
    return {};
  }
  if (option) return aim(option);

  const problem = `it has no option ${JSON.stringify(label)}`;
  const isOpen = target.ariaExpanded === null ? popups.length > 0 : target.ariaExpanded === "true";
  const opens = target.matches("[aria-expanded], [aria-haspopup], [role=combobox]") && !isOpen;
  // A closed list is opened, and the next attempt finds the option in it. Some open only on typing.
  const isSearch = takesTyping(target) && document.activeElement === target && asInput(target).value !== label;
  if (opens && !isSearch) return { ...aim(target), problem };
  if (popups.some(scrollOn)) return { problem, scrolled: true };
  return { problem, needsTyping: isSearch };
}
