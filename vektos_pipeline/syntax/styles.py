"""Takes style objects and class expressions apart into the literals in them."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeGuard

from tree_sitter import Node

from vektos_pipeline.syntax.flow import Flow
from vektos_pipeline.syntax.model import (
    HOLE,
    ClassName,
    Condition,
    Dialect,
    Notation,
    Origin,
    Style,
    WrittenTag,
)
from vektos_pipeline.syntax.scopes import FUNCTIONS
from vektos_pipeline.syntax.script import arguments, unwrapped
from vektos_pipeline.syntax.source import Place
from vektos_pipeline.syntax.steps import Unfold
from vektos_pipeline.syntax.styling import Job, job_of
from vektos_pipeline.syntax.texts import MARK, Text, literals, spelling, spellings, unescape
from vektos_pipeline.syntax.values import (
    LITERALS,
    NUMBERS,
    TEXTS,
    Entry,
    Invoke,
    Outcome,
    Path,
    Result,
    Value,
)

_NAME = re.compile(r"[\w-]+")
_ICON_SELECTOR = re.compile(r"(?:\bsvg|^_icon)\s*$")
_LONE_HOLE = re.compile(r"""(?<![^\s,(\[])(?<!url\()(?<!var\()\0(?![^\s,)\]!/])""")
_WORD = re.compile(r"(?<!\\)(?:[^\s\\]|\\[^nt\s])+")  # An escaped line break parts words too.
_PAINT = re.compile(r"(?:fill|stroke|colou?rs?|color(?:Scale|Scheme)|background)$", re.I)
_DEEPEST_TEMPLATE = 8
_DATA_FILE = re.compile(r"\.(?!.*\bfixtures/).*(?:\.(?:json|txt|html?|[cm]ts)|\?raw)")
_DECODER = re.compile(r"(?:window\.)?(?:JSON\.parse|atob|eval|decodeURI\w*|String\.fromC\w+)")


class Use(NamedTuple):
    """The place that styles are being read for."""

    notation: Notation
    around: Place
    on_icon: bool = False
    selectors: tuple[str, ...] = ()
    callbacks: str | None = None
    """What a function among the styles is called with: `theme` or `props`. None: it never is."""


def camel_case(name: str) -> str:
    if "-" not in name or name.startswith("--"):
        return name
    return re.sub(r"-(\w)", lambda match: match[1].upper(), name.lower())


class Styles:
    """Collects one file's styles, classes and conditions."""

    def __init__(self, flow: Flow, dialect: Dialect) -> None:
        self.flow, self.dialect = flow, dialect
        self.values: list[Style] = []
        self.classes: list[ClassName] = []
        self.conditions: list[Condition] = []
        self.icon_calls: set[Node] = set()
        """The style calls whose classes end up on an icon."""
        self.written_tags: list[WrittenTag] = []
        self.unreadable: list[Place] = []
        """The styles and markup that come from where no search follows."""

    def read_object(self, value: Value, use: Use, path: Path = (), prop: str | None = None) -> None:
        """Reads a style object or, given `prop`, the value of that property."""
        pending = [(value, self.unfold(value, use, path), prop, use)]
        seen: set[tuple[Entry, str | None]] = set()
        for at, outcomes, prop, use in pending:
            # A search for a colour finds nothing where it is spelt out by a string's methods.
            is_scrambled = not outcomes and _PAINT.search(prop or "")
            if is_scrambled or any(map(is_out_of_sight, outcomes)):
                self.unreadable.append(at.module.place(unwrapped(at.node)))
            for outcome in outcomes:
                if isinstance(outcome, Entry):
                    if (inner := outcome.value) and (outcome, prop) not in seen:
                        seen.add((outcome, prop))
                        inside = self.unfold(inner, use)
                        pending.append((inner, inside, *self._enter(outcome, inside, prop, use)))
                elif prop is not None:
                    self.values += self._styles(outcome, at, prop, use)
                elif isinstance(outcome, Result) and self._job(outcome) is Job.SHORTHANDS:
                    name = outcome.origin.name.rpartition(".")[2]
                    pending += [
                        (one, self.unfold(one, use), name, use) for one in arguments_of(outcome)
                    ]

    def unfold(self, value: Value, use: Use, path: Path = ()) -> list[Outcome]:
        """The entries and literals of a value, with those that its callbacks return."""
        outcomes = self.flow.unfold(value, path)
        callbacks = [outcome for outcome in outcomes if _is_function(outcome) and use.callbacks]
        call = (Invoke(given=use.callbacks),)
        return outcomes + [found for each in callbacks for found in self.flow.unfold(each, call)]

    def _job(self, call: Result) -> Job | None:
        return job_of(call.origin, self.dialect)

    def read_paints(self, value: Value, use: Use, name: str) -> None:
        """Reads the colours at any depth of a chart's options, which are otherwise no styles."""
        pending, seen = [(name, value)], set()
        for key, inner in pending:
            for outcome in self.flow.unfold(inner):
                if isinstance(outcome, Entry) and outcome.value and outcome not in seen:
                    seen.add(outcome)
                    pending.append((outcome.key or key, outcome.value))
                elif isinstance(outcome, Value) and _PAINT.search(key):
                    prop = key if key in self.dialect.style_props else "fill"
                    self.values += (
                        style._replace(written=key)
                        for style in self._styles(outcome, inner, prop, use)
                        if not style.is_number
                    )

    def _enter(
        self, entry: Entry, inside: list[Outcome], prop: str | None, use: Use
    ) -> tuple[str | None, Use]:
        """The property that the values under a key belong to."""
        key = entry.key
        if key is None:
            return prop, use
        if prop is None and (key in self.dialect.style_props or key.startswith("--")):
            return key, use
        if self.dialect.is_condition(key) or key == "css" or not _NAME.fullmatch(key):
            if self.dialect.lacks_condition(key) and _NAME.fullmatch(key):
                self._note_condition(key, entry, prop, use)
            on_icon = use.on_icon or bool(_ICON_SELECTOR.search(key))
            return prop, use._replace(on_icon=on_icon, selectors=(*use.selectors[-7:], key))
        if prop is None and not self._holds_styles(inside):
            return key, use
        self._note_condition(key, entry, prop, use)
        return prop, use

    def _note_condition(self, key: str, entry: Entry, prop: str | None, use: Use) -> None:
        if use.notation == "panda":
            place = entry.key_at.module.place(entry.key_at.node)
            self.conditions.append(Condition(key, place, use.around, prop))

    def _holds_styles(self, outcomes: list[Outcome]) -> bool:
        """Whether an object sets properties, and is not the responsive value of one."""
        pending, seen = list(outcomes), set()
        for outcome in pending:
            if isinstance(outcome, Entry) and outcome.value and outcome not in seen:
                if outcome.key in self.dialect.style_props:
                    return True
                seen.add(outcome)
                pending += self.flow.unfold(outcome.value)
        return False

    def _styles(
        self, outcome: Outcome, at: Value, prop: str, use: Use, depth: int = 0
    ) -> Iterator[Style]:
        """What one outcome of the expression `at` sets a property to."""
        job = self._job(outcome) if isinstance(outcome, Result) else None
        if isinstance(outcome, Result) and job is Job.TOKEN:
            for name in (
                name for one in arguments_of(outcome)[:1] for name in literals(self.flow, one)
            ):
                yield _style(prop, f"{{{spelling(name)}}}", name.module.place(name.node), use)
        elif isinstance(outcome, Result) and job is Job.EITHER:
            for one in arguments_of(outcome) if depth < _DEEPEST_TEMPLATE else ():
                yield from self._fills(one, prop, use, depth)
        elif isinstance(outcome, Origin | Result):
            if path := self.dialect.token_path(*_expression(outcome)):
                place = at.module.place(unwrapped(at.node))
                yield _style(prop, path, place, use._replace(notation="member"))
        elif isinstance(outcome, Value) and (kind := outcome.node.type) in LITERALS:
            place = outcome.module.place(outcome.node)
            if kind == "string" or kind in NUMBERS:
                yield _style(prop, spelling(outcome), place, use, is_number=kind != "string")
            else:
                text = Text.of(outcome)
                holes = list(text.holes.values())
                yield from self.filled(prop, unescape(text.raw), holes, place, use, depth)

    def filled(
        self, prop: str, raw: str, holes: list[Value], place: Place, use: Use, depth: int = 0
    ) -> Iterator[Style]:
        """The styles that a value with holes stands for."""
        if not holes or depth > _DEEPEST_TEMPLATE:
            yield _style(prop, raw, place, use)
        elif raw.strip() == MARK:
            yield from self._fills(holes[0], prop, use, depth)
        elif f"{MARK}px" in raw and (steps := self._steps_in(raw, holes, prop, use, depth)):
            yield from steps
        elif built := spellings(self.flow, raw, holes):
            yield from (_style(prop, text, place, use) for text in built)
        else:
            lone = [raw.count(MARK, 0, match.start()) for match in _LONE_HOLE.finditer(raw)]
            fills = (self._fills(holes[n], prop, use, depth) for n in lone)
            texts = tuple(tuple(fill for fill in each if not fill.is_number) for each in fills)
            yield _style(prop, raw, place, use)._replace(holes=texts)

    def _steps_in(
        self, raw: str, holes: list[Value], prop: str, use: Use, depth: int
    ) -> list[Style]:
        """The tokens in `${token.padding}px`, if all its holes are tokens and all else is unit."""
        fills = [list(self._fills(hole, prop, use, depth)) for hole in holes]
        are_tokens = all(each and each[0].notation == "member" for each in fills)
        is_plain = not re.search(r"[1-9#]", raw)
        return [fill for each in fills for fill in each] if are_tokens and is_plain else []

    def _fills(self, hole: Value, prop: str, use: Use, depth: int) -> Iterator[Style]:
        for outcome in self.flow.resolve(hole):
            # In a tagged template, a hole may be a function of the component's props.
            call = (Invoke(given="props"),)
            for each in self.flow.resolve(outcome, call) if _is_function(outcome) else (outcome,):
                yield from self._styles(each, hole, prop, use, depth + 1)

    def read_classes(self, value: Value, use: Use, path: Path = ()) -> None:
        """Reads what `className` or `clsx` is given: strings, arrays, and objects by their keys."""
        if not path and not use.on_icon and self._is_style_call(value):
            return
        pending, seen = self.flow.unfold(value, path), set()
        for outcome in pending:
            if outcome in seen:
                continue
            seen.add(outcome)
            if is_out_of_sight(outcome):
                self.unreadable.append(value.module.place(unwrapped(value.node)))
            elif isinstance(outcome, Result) and outcome.site and use.on_icon:
                self.icon_calls.add(outcome.site.node)
            elif isinstance(outcome, Entry) and outcome.key_at.node.type != "property_identifier":
                pending += self.flow.resolve(outcome.key_at)
            elif isinstance(outcome, Value) and outcome.node.type in TEXTS:
                text = Text.of(outcome)
                for hole in self.read_words(text, 0, len(text.raw), use):
                    pending += self.flow.unfold(hole)

    def _is_style_call(self, value: Value) -> bool:
        """Whether it is `css(…)`, as most class props are: there is no written class to find."""
        node = unwrapped(value.node)
        callee = node.child_by_field_name("function")
        if callee is None or callee.type != "identifier":
            return False
        match self.flow.meaning(value.module, callee):
            case [Origin() as origin]:
                return job_of(origin, self.dialect) is Job.STYLE
        return False

    def read_words(self, text: Text, start: int, end: int, use: Use) -> list[Value]:
        """Reads the classes in a stretch of text, and returns the holes that hold whole classes."""
        whole = []
        for match in _WORD.finditer(text.raw, start, end):
            words = [match[0]]
            if MARK in match[0]:
                holes = text.holes_in(*match.span())
                if not match[0].strip(MARK) or self._are_spaced(holes):
                    whole += holes
                    words = match[0].replace(MARK, " ").split()
                else:
                    words = spellings(self.flow, match[0], holes) or words
            place = text.place(*match.span())
            self.classes += (
                ClassName(
                    word.replace(MARK, HOLE),
                    place,
                    use.around,
                    MARK in word,
                    use.on_icon,
                    use.selectors,
                )
                for word in words
            )
        return whole

    def _are_spaced(self, holes: list[Value]) -> bool:
        """Whether holes bring their own spaces, as in `card${on ? " open" : ""}`."""
        fills = (spelling(fill) for hole in holes for fill in literals(self.flow, hole))
        return any(fill != fill.strip() for fill in fills)


def is_out_of_sight(outcome: Outcome) -> bool:
    """Whether it comes from a data file of the page's own, or is decoded as the page runs."""
    if isinstance(outcome, Result):
        return not outcome.origin.module and bool(_DECODER.fullmatch(outcome.origin.name))
    return isinstance(outcome, Origin) and bool(_DATA_FILE.fullmatch(outcome.module))


def arguments_of(call: Result) -> list[Value]:
    site = call.site
    return [site.at(node) for node in arguments(site.node)] if site else []


def _is_function(outcome: Outcome) -> TypeGuard[Value]:
    return isinstance(outcome, Value) and outcome.node.type in FUNCTIONS


def _expression(outcome: Origin | Result) -> tuple[str, str]:
    """Its module, and the way from there: `useTheme().palette.divider`. `?` is a step unknown."""
    if isinstance(outcome, Origin):
        return outcome
    steps = (step if isinstance(step, str) else "?" for step in outcome.rest if step != Unfold())
    return outcome.origin.module, ".".join([f"{outcome.origin.name}()", *steps])


def _style(prop: str, raw: str, place: Place, use: Use, *, is_number: bool = False) -> Style:
    return Style(
        camel_case(prop), raw.replace(MARK, HOLE), place, use.notation, use.around, prop,
        is_number, MARK in raw, (), use.on_icon, 0 if prop.startswith("--") else 1, use.selectors,
    )  # fmt: skip
