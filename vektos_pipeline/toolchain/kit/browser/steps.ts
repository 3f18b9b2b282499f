// One attempt at one step of a task. Playwright finds the candidates by role and name, and works the
// mouse and the keys; this picks the target, reads its state and says where to click.
import { sourceOf, type Source } from "./places.ts";
import { isSeen, plain, seenText } from "./text.ts";

interface Step {
  action: "click" | "fill" | "select" | "press" | "hover" | "expect";
  role: string | null;
  name: string | null;
  text: string | null;
  value: string | null;
  state: string;
}

/** With no `problem`, the step is done, or is ready for the mouse at `point` or for the keys. */
interface Attempt {
  problem?: string;
  point?: [number, number];
  needsTyping?: boolean;
  source?: Source | undefined;
}

const CONTROLS =
  "input:not([type=button], [type=submit], [type=reset]), textarea, select, [contenteditable], " +
  "[role=textbox], [role=searchbox], [role=spinbutton], [role=combobox], [role=listbox], " +
  "[role=checkbox], [role=switch], [role=radio], [role=radiogroup], [role=slider], fieldset:has([type=radio])";

const asInput = (element: Element) => element as HTMLInputElement;
const isChecked = (element: Element) => asInput(element).checked ?? (element.ariaChecked ?? element.ariaPressed) === "true";
const isDisabled = (element: Element) => element.matches(":disabled") || element.closest("[aria-disabled=true]") !== null;

const STATES: Record<string, (element: Element) => boolean> = {
  visible: () => true,
  checked: isChecked,
  unchecked: (element) => !isChecked(element),
  enabled: (element) => !isDisabled(element),
  disabled: isDisabled,
  focused: (element) => element.contains(document.activeElement),
  invalid: (element) => element.matches("[aria-invalid=true], :user-invalid"),
  masked: (element) => asInput(element).type === "password",
  unmasked: (element) => asInput(element).type !== "password",
};

/** For a text, `candidates` are the places to look in; otherwise they are its matches. */
export function perform(candidates: Element[], step: Step): Attempt & { found: boolean } {
  const target = pick(candidates, step);
  return { ...attempt(target, step), found: target !== undefined };
}

function attempt(target: Element | undefined, step: Step): Attempt {
  const source = sourceOf(target ?? null);
  if (step.action === "expect" && step.state === "hidden") return target ? { problem: "it is shown", source } : {};
  if (!target) return { problem: "nothing like it is shown" };
  if (step.action === "expect") return STATES[step.state]?.(target) ? {} : { problem: `it is not ${step.state}`, source };
  if (isDisabled(target) && step.action !== "hover") return { problem: "it is disabled", source };
  return { ...act(target, step), source };
}

function pick(candidates: Element[], { action, role, text, value }: Step): Element | undefined {
  if (text !== null && !role) return candidates.map((scope) => holderOf(scope, plain(text))).find(Boolean);
  const shown = candidates
    .filter((element) => role || element.matches(CONTROLS))
    .filter((element) => isSeen(element) || labelsOf(element).some(isSeen))
    .filter((element) => text === null || plain(seenText(element)).includes(plain(text)));
  const radios = action === "select" && shown.find((element) => optionIn(element, value ?? ""));
  return radios || shown[0];
}

function labelsOf(element: Element): Element[] {
  return Array.from(asInput(element).labels ?? []);
}

/** The innermost element under `scope` that shows all of `text`. */
function holderOf(scope: Element, text: string): Element | undefined {
  if (!plain(seenText(scope)).includes(text)) return undefined;
  return scope.children[Symbol.iterator]().map((child) => holderOf(child, text)).find(Boolean) ?? scope;
}

function act(target: Element, { action, value }: Step): Attempt {
  if (action === "select") return select(target, value ?? "");
  if (action === "click" || action === "hover") return aim(target);
  asInput(target).focus();
  return action === "fill" ? fill(asInput(target), value ?? "") : {};
}

function fill(target: HTMLInputElement, value: string): Attempt {
  if (target.readOnly || !target.matches("input, textarea, [contenteditable]")) return { problem: "it takes no typing" };
  if (!["date", "time", "datetime-local", "month", "week", "range", "color"].includes(target.type)) return { needsTyping: true };
  // These are set by a picker. Going round React's own setter makes it notice the change.
  Reflect.set(HTMLInputElement.prototype, "value", value, target);
  announceChange(target);
  return {};
}

function announceChange(control: Element | null): void {
  for (const type of ["input", "change"]) control?.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A point at which the mouse reaches `target`, or its label. */
function aim(target: Element): Attempt {
  const ways = [target, ...labelsOf(target)];
  for (const way of ways) {
    way.scrollIntoView({ block: "center", inline: "nearest" });
    for (const { left, top, width, height } of way.getClientRects()) {
      const point: [number, number] = [left + width / 2, top + height / 2];
      const hit = document.elementFromPoint(...point);
      if (ways.some((element) => element.contains(hit))) return { point };
    }
  }
  return { problem: "something else covers it" };
}

/** The option or radio button with `label` in `scope`: one of exactly that name, if there is one. */
function optionIn(scope: ParentNode, label: string): Element | undefined {
  const nameOf = (option: Element) => plain(option.ariaLabel ?? (labelsOf(option)[0] ?? option).textContent);
  const options = Array.from(scope.querySelectorAll("option, [role=option], [type=radio], [role=radio]"));
  return options.find((option) => nameOf(option) === plain(label)) ?? options.find((option) => nameOf(option).includes(plain(label)));
}

function select(target: Element, label: string): Attempt {
  const lists = Array.from(document.querySelectorAll("[role=listbox]")).filter(isSeen);
  const option = [target, ...lists].map((scope) => optionIn(scope, label)).find(Boolean);
  if (option instanceof HTMLOptionElement) {
    option.selected = true;
    announceChange(option.closest("select"));
    return {};
  }
  if (option) return aim(option);
  const problem = `it has no option ${JSON.stringify(label)}`;
  // A closed list is opened, and the next attempt finds the option in it.
  return target.ariaExpanded === "false" ? { ...aim(target), problem } : { problem };
}
