"""`task.toml`: what a task expects of a page, as people write it."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, StringConstraints, model_validator

from vektos_pipeline.config.validation import Section
from vektos_pipeline.tasks.model import Action, State

MAX_ENTRIES = 100

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Keyword = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]

_VALUE_OF = {
    "fill": "the text to type",
    "select": "the label of the option",
    "press": 'the key, such as "Escape"',
}


class StepEntry(Section):
    action: Action
    role: Keyword | None = None
    name: Words | None = None
    text: Words | None = None
    within: Keyword | None = None
    value: str | None = None
    state: State = "visible"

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
    required_texts: tuple[Words, ...] = Field((), max_length=MAX_ENTRIES)
    kinds: tuple[Keyword, ...] = Field((), max_length=MAX_ENTRIES)
    steps: tuple[StepEntry, ...] = Field((), max_length=MAX_ENTRIES)
    rubrics: tuple[RubricEntry, ...] = Field((), max_length=MAX_ENTRIES)
