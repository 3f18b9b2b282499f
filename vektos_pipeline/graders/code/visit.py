"""One visit to a built page: looks at it in each theme and on a phone, and then uses it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from vektos_pipeline.config.fixture import dark_switch
from vektos_pipeline.graders.code import steps
from vektos_pipeline.graders.code.runs import RunFiles, to_violation
from vektos_pipeline.graders.violation import Box, Violation
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.toolchain.recipe import Recipe
from vektos_pipeline.toolchain.sandbox import WIDTH, Tab, Theme

PHONE_WIDTH = 360
AROUND_THE_PAGE = "(providers and base styles)"

# Long enough for a dialog or a toast to have faded in by script.
_ENTRANCE_MS = 300


@dataclass
class Visit:
    """What was seen stays here, even if the page then stops the browser."""

    recipe: Recipe
    run: RunFiles
    task: Task
    components: Mapping[str, str]
    """The system's component at each tag that is one."""
    screenshots: dict[str, bytes] = field(default_factory=dict)
    boxes: dict[str, list[Box]] = field(default_factory=dict)
    """Where each tag is on the light theme's screenshot."""
    rendered: bool = False
    axe_error: str | None = None
    _found: list[Violation] = field(default_factory=list)
    _axe: dict[tuple[object, ...], tuple[Any, set[Theme]]] = field(default_factory=dict)
    _missing: dict[str, None] = field(default_factory=dict)
    _steps_done: int = 0

    def make(self, tab: Tab) -> None:
        if tab.thrown:
            return
        tab.call("nameComponents", self.components)
        # Light comes last, because the rest is done in it.
        for theme in reversed(self._themes):
            if tab.thrown or not self._look(tab, theme):
                break
        else:
            self._check_width(tab)
            self._use(tab)

    @property
    def violations(self) -> list[Violation]:
        texts = [
            {"rule": "missing-text", "value": text, "message": f'The page does not show "{text}".'}
            for text in self._missing
        ]
        return [
            *self._found,
            *(to_violation("page", finding) for finding in texts),
            *(self._axe_violation(failure, themes) for failure, themes in self._axe.values()),
        ]

    @property
    def fulfilment(self) -> float:
        """The share of the task's texts and steps that the page has."""
        texts = len(set(self.task.required_texts))
        if not self.rendered or not (wanted := texts + len(self.task.steps)):
            return float(self.rendered)
        return (texts - len(self._missing) + self._steps_done) / wanted

    @property
    def _themes(self) -> tuple[Theme, ...]:
        return ("light",) if self.recipe.dark == "none" else ("light", "dark")

    @property
    def _shell(self) -> dict[str, object]:
        return {"body_class": self.recipe.body_class, "dark": dark_switch(self.recipe.dark)}

    def _look(self, tab: Tab, theme: Theme) -> bool:
        """Whether the page shows anything in `theme`."""
        tab.page.emulate_media(color_scheme=theme)
        tab.call("mount", self._shell, theme)
        is_blank, missing = self._await_texts(tab)
        self.screenshots[theme] = tab.screenshot()
        self.rendered = not is_blank
        if is_blank:
            if not tab.thrown:
                self._report("blank-page", "The page shows nothing.")
            return False
        if theme == "light":
            self.boxes = tab.call("boxes")
        self._missing |= dict.fromkeys(missing)
        self._audit(tab, "all", theme)
        return True

    def _await_texts(self, tab: Tab) -> tuple[bool, list[str]]:
        """A page may pretend to load its data first."""
        for wait_ms in (*steps.PATIENCE_MS, None):
            is_blank, missing = tab.call("read", self.task.required_texts)
            if wait_ms is None or (not is_blank and not missing) or (is_blank and tab.thrown):
                break
            tab.call("advance", wait_ms)
        return is_blank, missing

    def _check_width(self, tab: Tab) -> None:
        tab.resize(PHONE_WIDTH)
        if overflow := tab.call("overflow"):
            self._report(
                "overflow",
                f"On a screen of {PHONE_WIDTH} px the page is {overflow['width']} px wide. "
                "Let this wrap or shrink, or scroll by itself.",
                overflow["source"],
                wcag="1.4.10",
            )
        tab.resize(WIDTH)

    def _use(self, tab: Tab) -> None:
        had_thrown = bool(tab.thrown)
        for number, step in enumerate(self.task.steps, 1):
            failure = steps.perform(tab, step)
            # An error that a step sets off is the mistake; that the step then fails is its echo.
            if tab.thrown and not had_thrown:
                return
            if failure:
                what = steps.describe(step)
                message = f"Step {number}, {what}, fails: {failure['problem']}."
                self._report("failed-step", message, failure.get("source"), value=what)
                return
            self._steps_done += 1
            if step.action == "expect" and tab.call("hasNewParts"):
                self._audit_new_parts(tab)

    def _audit_new_parts(self, tab: Tab) -> None:
        for theme, wait_ms in zip(reversed(self._themes), (_ENTRANCE_MS, 0), strict=False):
            tab.page.emulate_media(color_scheme=theme)
            tab.call("applyTheme", self._shell, theme)
            # Providers follow the theme on their next render.
            tab.call("advance", wait_ms)
            self._audit(tab, "new", theme)

    def _audit(self, tab: Tab, scope: str, theme: Theme) -> None:
        """A tag that is rendered many times, as in a list, is one mistake."""
        own_css = "\n".join(t for n, t in self.run.texts.items() if n.endswith((".css", ".scss")))
        failures = tab.call("audit", scope, own_css)
        if isinstance(failures, str):
            self.axe_error = failures
            return
        for failure in failures:
            place = self.run.place(failure["source"]).values()
            key = (failure["rule"], failure["element"], failure["component"], *place)
            self._axe[key] = (failure, {theme, *self._axe.get(key, (None, ()))[1]})

    def _axe_violation(self, failure: Any, themes: set[Theme]) -> Violation:
        named = " and ".join(theme for theme in self._themes if theme in themes)
        criteria = (re.fullmatch(r"wcag(\d)(\d)(\d+)", tag) for tag in failure["tags"])
        finding = {
            "rule": failure["rule"],
            "value": f"<{failure['element']}>",
            "message": f"{failure['help']}, in the {named} theme{'s' * (len(themes) > 1)}. "
            + failure["detail"],
            "wcag": next((".".join(match.groups()) for match in criteria if match), None),
            "component": AROUND_THE_PAGE if failure["component"] == "" else failure["component"],
        }
        return to_violation("axe", finding | self.run.place(failure["source"]))

    def _report(self, rule: str, message: str, source: Any = None, **more: str) -> None:
        finding = {"rule": rule, "message": message, **more, **self.run.place(source)}
        self._found.append(to_violation("page", finding))
