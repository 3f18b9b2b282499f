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

# Sound solutions choose differently among these, so a step takes any of them.
_ALSO = {
    "dialog": ("alertdialog",),
    "alertdialog": ("dialog",),
    "switch": ("checkbox",),
    "checkbox": ("switch",),
    "textbox": ("searchbox", "spinbutton"),
    "button": ("link",),
    "link": ("button",),
    "status": ("alert",),
    "alert": ("status",),
}


def perform(tab: Tab, step: Step) -> Any:
    """Does `step`. Returns its last `Attempt` (see `kit/browser/steps.ts`) if it cannot be done."""
    from playwright.sync_api import Error

    attempt = _attempt(tab, step)
    for wait_ms in PATIENCE_MS:
        if "problem" not in attempt:
            break
        if "point" in attempt:
            tab.page.mouse.click(*attempt["point"])
        tab.call("advance", wait_ms)
        attempt = _attempt(tab, step)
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


def _attempt(tab: Tab, step: Step) -> Any:
    """A match by the whole name wins over one by a part of it."""
    attempt: Any = {}
    for candidates in _candidates(tab, step):
        tab.watchdog.lap()
        attempt = candidates.evaluate_all("(all, step) => vektos.perform(all, step)", asdict(step))
        if attempt["found"]:
            break
    return attempt


def _candidates(tab: Tab, step: Step) -> Iterator[Locator]:
    if not _has_target(step):
        return
    body = tab.page.locator("body")
    scope = _by_role(body, step.within, None) if step.within else body
    if step.name is None:
        yield _by_role(scope, step.role, None) if step.role else scope
        return
    words = r"\s+".join(re.sub(r"\W", r"\\\g<0>", word, flags=re.A) for word in step.name.split())
    for pattern in (rf"^\s*{words}\s*$", words):
        name = re.compile(pattern, re.I)
        yield _by_role(scope, step.role, name) if step.role else scope.get_by_label(name)


def _by_role(scope: Locator, role: str, name: re.Pattern[str] | None) -> Locator:
    roles: tuple[Any, ...] = (role, *_ALSO.get(role, ()))
    options = [scope.get_by_role(each, name=name) for each in roles]
    if role in ("status", "alert") and name is None:
        options.append(scope.locator("[aria-live]"))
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
