"""`task.toml`: what a task expects of a page, as people write it."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, model_validator

from vektos_pipeline.config.validation import Section
from vektos_pipeline.config.values import AnyCase
from vektos_pipeline.tasks.model import Action, State
from vektos_pipeline.text import suggest

MAX_ENTRIES = 100

ROLES = frozenset({
    *("alert", "alertdialog", "article", "banner", "button", "cell", "checkbox", "columnheader"),
    *("combobox", "complementary", "contentinfo", "dialog", "figure", "form", "grid", "gridcell"),
    *("group", "heading", "img", "link", "list", "listbox", "listitem", "log", "main", "menu"),
    *("menubar", "menuitem", "menuitemcheckbox", "menuitemradio", "meter", "navigation", "note"),
    *("option", "progressbar", "radio", "radiogroup", "region", "row", "rowgroup", "rowheader"),
    *("search", "searchbox", "separator", "slider", "spinbutton", "status", "switch", "tab"),
    *("table", "tablist", "tabpanel", "textbox", "timer", "toolbar", "tooltip", "tree"),
    *("treegrid", "treeitem"),
})  # fmt: skip


def _tidy(words: str) -> str:
    """Single plain spaces, in place of the no-break spaces and line ends of pasted text."""
    if not words.strip():
        raise ValueError("this is empty. Write something, or remove it.")
    return " ".join(words.split())


def _known_role(role: str) -> str:
    """A misspelt role would fail every run's step, after the runs were paid for."""
    if role not in ROLES:
        raise ValueError(f"{role!r} is not an ARIA role. {suggest(role, ROLES)}")
    return role


Role = Annotated[str, AnyCase, AfterValidator(_known_role)]
Words = Annotated[str, Field(max_length=2000), AfterValidator(_tidy)]

_VALUE_OF = {
    "fill": "the text to type",
    "select": "the label of the option",
    "press": 'the key, such as "Escape"',
}


class StepEntry(Section):
    action: Annotated[Action, AnyCase]
    role: Role | None = None
    name: Words | None = None
    text: Words | None = None
    within: Role | None = None
    value: str | None = None
    state: Annotated[State, AnyCase] = "visible"

    @model_validator(mode="after")
    def _can_be_carried_out(self) -> Self:
        if self.text and (self.role or self.name):
            raise ValueError("a target is a text, or a role and a name. Remove one of them.")
        if not (self.text or self.role or self.name or self.action == "press"):
            raise ValueError("this step has no target. Add role and name, name alone, or text.")
        if self.action not in _VALUE_OF:
            if self.value is not None:
                raise ValueError(f"{self.action} takes no value. Remove it.")
        elif self.value is None or (not self.value and self.action != "fill"):
            raise ValueError(f"{self.action} needs a value. Add {_VALUE_OF[self.action]}.")
        if "state" in self.model_fields_set and self.action != "expect":
            raise ValueError("only expect takes a state. Move it to a step of its own.")
        return self


class RubricEntry(Section):
    id: Words
    text: Words
    weight: float = Field(1.0, gt=0, allow_inf_nan=False)
    critical: StrictBool = False


class TaskFile(Section):
    title: Words
    family: Annotated[Words, AnyCase] | None = None
    sealed: StrictBool = False
    migrate: StrictBool = False
    required_texts: tuple[Words, ...] = Field((), max_length=MAX_ENTRIES)
    kinds: tuple[Annotated[Words, AnyCase], ...] = Field((), max_length=MAX_ENTRIES)
    steps: tuple[StepEntry, ...] = Field((), max_length=MAX_ENTRIES)
    rubrics: tuple[RubricEntry, ...] = Field((), max_length=MAX_ENTRIES)
