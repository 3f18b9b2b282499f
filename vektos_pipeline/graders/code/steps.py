"""Does a task's steps as a person would: by role and name, with the mouse and the keys."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import reduce
from typing import TYPE_CHECKING, Any

from vektos_pipeline.tasks.model import Step
from vektos_pipeline.toolchain.sandbox import Tab

if TYPE_CHECKING:
    from playwright.sync_api import Locator

# How long the page's own clock runs before each new attempt: five seconds in all.
PATIENCE_MS = (100, 200, 300, 400, *[500] * 8)

# The target itself gets this many attempts to appear, before something like it will do.
_STRICT_ATTEMPTS = 2
_MOST_SCROLLS = 200

# Sound solutions and libraries choose differently among these, so a step takes any of them.
_ALSO = {
    "dialog": ("alertdialog",),
    "alertdialog": ("dialog",),
    "switch": ("checkbox", "menuitemcheckbox"),
    "checkbox": ("switch", "menuitemcheckbox"),
    "radio": ("menuitemradio",),
    "radiogroup": ("group",),
    "textbox": ("searchbox", "spinbutton"),
    "searchbox": ("textbox",),
    "spinbutton": ("textbox",),
    "button": ("link",),
    "link": ("button",),
    "menuitem": ("menuitemradio", "menuitemcheckbox"),
    "option": ("menuitemradio", "menuitemcheckbox"),
    "table": ("grid", "treegrid"),
    "grid": ("table",),
    "cell": ("gridcell", "rowheader"),
    "progressbar": ("meter",),
    "status": ("alert", "log"),
    "alert": ("status",),
}
# The same, where the other role fits only with this markup.
_TOGGLE = ("button", "[aria-pressed]")
_ALSO_IF = {
    "switch": (_TOGGLE,),
    "checkbox": (_TOGGLE,),
    "radio": (_TOGGLE,),
    "tab": (_TOGGLE, ("link", "nav *"), ("button", "nav *")),
    "textbox": (("combobox", "input"),),
    "searchbox": (("combobox", "input"),),
    "combobox": (("button", "[aria-haspopup]"), ("textbox", "[aria-haspopup]")),
}


def perform(tab: Tab, step: Step) -> Any:
    """Does `step`. Returns its last `Attempt` (see `kit/browser/steps.ts`) if it cannot be done."""
    from playwright.sync_api import Error

    attempt = _await_target(tab, step)
    if "problem" in attempt:
        return attempt
    if step.action != "expect":
        try:
            _act(tab, step, attempt)
        except Error as error:
            if "Unknown key" not in error.message:
                raise
            return {"problem": "there is no such key"}
        tab.call("advance", 100)
    if step.action == "select" and tab.call("isLeftOpen"):
        tab.page.keyboard.press("Escape")
        tab.call("advance", 100)
    return None


def describe(step: Step) -> str:
    """`click the button "Delete" in the dialog`."""
    kind = step.role or ("text" if step.text is not None else "field")
    label = step.name if step.name is not None else step.text
    target = f"the {kind}" + (f' "{label}"' if label else "")
    target += f" in the {step.within}" if step.within else ""
    match step.action:
        case "expect":
            return f"expect {target} to be {step.state}"
        case "fill":
            return f'fill {target} with "{step.value}"'
        case "select":
            return f'select "{step.value}" in {target}'
        case "press":
            return f"press {step.value}" + (f" on {target}" if _has_target(step) else "")
    return f"{step.action} {target}"


def _has_target(step: Step) -> bool:
    return any(part is not None for part in (step.role, step.name, step.text))


def _await_target(tab: Tab, step: Step) -> Any:
    waits = scrolls = 0
    while True:
        attempt = _attempt(tab, step, loosely=waits >= _STRICT_ATTEMPTS and step.state != "hidden")
        if "problem" not in attempt or waits == len(PATIENCE_MS):
            return attempt
        if attempt.get("scrolled") and scrolls < _MOST_SCROLLS:
            scrolls += 1
            tab.call("advance", 50)
            continue
        if step.action == "select":
            _act(tab, step, attempt)
        tab.call("advance", PATIENCE_MS[waits])
        waits += 1


def _attempt(tab: Tab, step: Step, *, loosely: bool) -> Any:
    if not _has_target(step):
        return {}
    body = tab.page.locator("body")
    scope = _by_role(body, step.within, None) if step.within else body
    searches = [(candidates, False) for candidates in _candidates(scope, step)]
    for candidates, is_scope in searches + [(scope, True)] * (loosely and step.name is not None):
        tab.call("unshadow")
        attempt = candidates.evaluate_all(
            "(all, given) => vektos.perform(all, ...given)", [asdict(step), is_scope]
        )
        if attempt["found"]:
            break
    return attempt


def _candidates(scope: Locator, step: Step) -> Iterator[Locator]:
    """The whole name first, with or without a mark such as `*`; then whole words; then any part."""
    if step.name is None:
        yield _by_role(scope, step.role, None) if step.role else scope
        return
    words = r"\s+".join(re.sub(r"\W", r"\\\g<0>", word, flags=re.A) for word in step.name.split())
    marked = rf"^[\s*]*{words}[\s*:(]*(required|optional)?[\s*:)]*$"
    for pattern in (marked, rf"(^|\W){words}(\W|$)", rf"{words}(?!\d)"):
        name = re.compile(pattern, re.I)
        if step.role:
            yield _by_role(scope, step.role, name)
            continue
        yield scope.get_by_label(name).or_(_by_role(scope, "combobox", name))
        if step.action != "fill":
            # A legend is no label to Playwright, and has to win over a looser match elsewhere.
            group = scope.get_by_role("group", name=name)
            yield group.or_(_by_role(group, "combobox", None))


def _by_role(scope: Locator, role: str, name: re.Pattern[str] | None) -> Locator:
    def having(role: Any) -> Locator:
        return scope.get_by_role(role, name=name)

    options = [having(each) for each in (role, *_ALSO.get(role, ()))]
    options += [having(each).and_(scope.locator(css)) for each, css in _ALSO_IF.get(role, ())]
    if role in ("status", "alert") and name is None:
        options.append(scope.locator("[aria-live]"))
    if role == "tooltip":
        # One that only repeats its trigger's label is hidden from screen readers.
        options.append(scope.locator("[role=tooltip]", has_text=name))
    return reduce(lambda either, other: either.or_(other), options)


def _act(tab: Tab, step: Step, attempt: Any) -> None:
    mouse, keyboard, point = tab.page.mouse, tab.page.keyboard, attempt.get("point")
    if point and step.action == "hover":
        mouse.move(*point)
    elif point:
        mouse.click(*point)
    elif step.action == "press":
        keyboard.press(step.value or "")
    elif attempt.get("needsTyping"):
        keyboard.press("ControlOrMeta+A")
        if step.value:
            keyboard.insert_text(step.value)
        else:
            keyboard.press("Delete")
