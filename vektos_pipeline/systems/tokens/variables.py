"""Custom properties with a value for each theme, and what their references resolve to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from vektos_pipeline.errors import UserError

LIGHT, DARK = "light", "dark"

LONGEST_CHAIN = 64
LONGEST_VALUE = 20_000
MOST_THEMES = 64

_CALL = re.compile(r"(?<![\w-])(var|light-dark)\(", re.I)
_REFERENCE = re.compile(r"var\(\s*(--[^\s,)]+)", re.I)


@dataclass
class Variable:
    place: str
    """Where it is declared, for messages."""
    values: dict[str, str] = field(default_factory=dict)
    category: str | None = None
    description: str = ""
    label: str | None = None
    """Its name in its source, where that is not CSS."""
    deprecated: str | None = None


@dataclass(frozen=True)
class Draft:
    """A token whose values may still refer to custom properties."""

    category: str
    name: str
    values: Mapping[str, str]
    variable: str | None = None
    description: str = ""
    stock: bool = False
    roles: tuple[str, ...] = ()
    deprecated: str | None = None
    sass: str | None = None
    path: str | None = None
    unit: str = ""
    palette: bool | None = None
    """None where that is to be told from the other tokens."""

    @property
    def references(self) -> set[str]:
        return {name for value in self.values.values() for name in _REFERENCE.findall(value)}


class Resolver:
    """Replaces `var()` and `light-dark()`. What the system does not declare is left as written."""

    def __init__(self, variables: Mapping[str, Variable]) -> None:
        self._variables = variables
        self._resolved: dict[tuple[str, str], str] = {}
        self._heights: dict[str, int] = {}
        named = (theme for variable in variables.values() for theme in variable.values)
        self._themes = list(dict.fromkeys([LIGHT, DARK, *named]))
        if len(self._themes) > MOST_THEMES:
            raise UserError(f"The tokens have over {MOST_THEMES} themes. Name fewer token files.")

    def resolve(self, values: Mapping[str, str], own: str | None = None) -> dict[str, str]:
        """`values`, of the variable `own`, in the light theme and in each that has its own."""
        trail = (own,) if own and own in self._variables else ()
        resolved = {
            theme: self._substitute(_value_in(values, theme), theme, trail)
            for theme in dict.fromkeys([*self._themes, *values])
        }
        return {
            theme: value
            for theme, value in resolved.items()
            if theme == LIGHT or theme in values or value != resolved[LIGHT]
        }

    def _substitute(self, text: str, theme: str, trail: tuple[str, ...]) -> str:
        pieces: list[str] = []
        position = 0
        for call, end, first, rest in _calls(text):
            if call[1].lower() == "light-dark":
                value = self._substitute(rest if DARK in theme else first, theme, trail)
            elif first in self._variables and trail[-1:] != (first,):
                value = self._look_up(first, theme, trail)
            else:
                value = self._substitute(rest, theme, trail) if rest else text[call.start() : end]
            # Minified CSS has `var(--a)var(--b)`, and these are two values.
            pieces += [text[position : call.start()] or (" " if pieces else ""), value]
            position = end
        return "".join([*pieces, text[position:]])

    def _look_up(self, name: str, theme: str, trail: tuple[str, ...]) -> str:
        variable = self._variables[name]
        if name in trail:
            circle = " → ".join(map(self._label, [*trail[trail.index(name) :], name]))
            raise UserError(
                f"{variable.place}: these tokens refer to each other in a cycle: {circle}. "
                "Give one of them a value of its own."
            )
        # Counting what lies below a known token keeps the limit the same in any order.
        for above, referrer in enumerate(reversed(trail), self._heights.get(name, 0) + 1):
            self._heights[referrer] = max(self._heights.get(referrer, 0), above)
        if len(trail) + self._heights.get(name, 0) > LONGEST_CHAIN:
            raise UserError(
                f"{variable.place}: {self._label(trail[0])} is reached through more than "
                f"{LONGEST_CHAIN} aliases. Shorten the chain."
            )
        if (name, theme) in self._resolved:
            return self._resolved[name, theme]
        value = self._substitute(_value_in(variable.values, theme), theme, (*trail, name))
        if len(value) > LONGEST_VALUE and value not in variable.values.values():
            raise UserError(
                f"{variable.place}: {self._label(name)} expands to over {LONGEST_VALUE:,} "
                "characters. Make it refer to fewer tokens."
            )
        self._resolved[name, theme] = value
        return value

    def _label(self, name: str) -> str:
        return self._variables[name].label or name


def _value_in(values: Mapping[str, str], theme: str) -> str:
    """A theme such as `dark-dimmed` falls back on `dark`, and every theme on `light`."""
    chain = (theme, DARK if DARK in theme else LIGHT, LIGHT)
    return next((values[name] for name in chain if name in values), next(iter(values.values()), ""))


def _calls(text: str) -> Iterator[tuple[re.Match[str], int, str, str]]:
    """Each outermost call: where it ends, its first argument, and the rest."""
    position = 0
    while call := _CALL.search(text, position):
        depth, comma = 1, None
        for position in range(call.end(), len(text)):
            depth += {"(": 1, ")": -1}.get(text[position], 0)
            if depth == 0:
                break
            if depth == 1 and comma is None and text[position] == ",":
                comma = position
        else:
            return
        rest = text[comma + 1 : position].strip() if comma else ""
        yield call, position + 1, text[call.end() : comma or position].strip(), rest
