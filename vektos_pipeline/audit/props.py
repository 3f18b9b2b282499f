"""The props and variants that guidance's prose says a component has."""

import re
from collections.abc import Iterator, Sequence

from vektos_pipeline.audit.components import Components
from vektos_pipeline.audit.examples import Examples
from vektos_pipeline.audit.model import Finding
from vektos_pipeline.audit.names import Name, are_mostly
from vektos_pipeline.audit.words import cue
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.graders.knowledge.suggestions import listed
from vektos_pipeline.systems.model import Component, DesignSystem

_ASSIGNED = re.compile(r"""([a-z]\w*)=(?:"([^"]*)"|'([^']*)'|\{.*\})""")
_PROP = re.compile(r"([a-z][A-Za-z\d]*)\??(?:\([\w, ]*\)|: .*)?")
_VALUE = re.compile(r"[a-z\d][\w-]*")
_TITLED_PROPS = re.compile(r"(?:\w+ )?prop(?:s|erty|erties)?:?", re.I)
# Any component of any library may have a `type` or a `position`.
_OF_DESIGN_SYSTEMS = ("variant", "tone", "intent", "appearance", "severity")


class Props:
    def __init__(
        self, system: DesignSystem, code: TeamCode, components: Components, examples: Examples
    ) -> None:
        self._system, self._code = system, code
        self._components, self._examples = components, examples
        props = [prop for each in system.components for prop in each.props or ()]
        self._all_choices = {choice for prop in props for choice in prop.choices}
        self._with_choices = {prop.name for prop in props if prop.choices}

    def check(self, names: Sequence[Name]) -> Iterator[Finding]:
        """The faults of the props, or of the values of a prop, in one list."""
        are_props = _are_called_props(names)
        for name in names:
            if name.is_code and (assigned := _ASSIGNED.fullmatch(name.text)):
                yield from self._check_assigned(name, assigned[1], assigned[2] or assigned[3])
            elif name.is_code and are_props and (prop := _PROP.fullmatch(name.text)):
                subjects = self._components.subjects_of(name) or []
                if prop[1] not in _choices_of(subjects) and _is_outside_brackets(name):
                    yield from self._on_all(name, subjects, prop[1])
        yield from self._check_values([name for name in names if _VALUE.fullmatch(name.text)])

    def _check_assigned(self, name: Name, prop: str, value: str | None) -> Iterator[Finding]:
        if value is not None and (not _VALUE.fullmatch(value) or cue("placeholder").search(value)):
            return
        if (subjects := self._components.subjects_of(name)) is None:
            return
        having = [each for each in subjects if any(own.name == prop for own in each.props or ())]
        if having or (subjects and _are_called_props([name])):
            yield from self._on_all(name, having or subjects, name.text)
        elif value and prop in _OF_DESIGN_SYSTEMS and prop in self._with_choices:
            is_known = value in self._all_choices or self._code.has_word(f'{prop}="{value}"')
            if not is_known and name.claims("prop"):
                message = f"No component has the {prop} {value!r}. Name one that exists."
                yield Finding("unknown-variant", message, line=name.line)

    def _on_all(self, name: Name, subjects: Sequence[Component], written: str) -> Iterator[Finding]:
        """The fault of an attribute, if it is one on every component that may be meant."""
        if not subjects or not name.claims("prop"):
            return
        faults = []
        for component in subjects:
            graded = self._examples.grade(f"<{component.name} {written} />")
            if not (fault := graded and next(self._examples.misnamed(graded), None)):
                return
            faults.append(fault)
        yield Finding(faults[0][0], faults[0][1], line=name.line)

    def _check_values(self, names: Sequence[Name]) -> Iterator[Finding]:
        called = re.match(r" (\w+?)s?\b", names[-1].after) if names else None
        is_called = bool(called and called[1] in _OF_DESIGN_SYSTEMS and names[-1].is_code)
        if not (is_called or any(name.text in self._all_choices for name in names)):
            return
        first, passage = names[0], names[0].passage
        subjects = self._components.subjects_of(first) or []
        labels = (called[1] if called else "", first.before, *passage.row[:1], *passage.above[-1:])
        props = [(each, prop) for each in subjects for prop in each.props or () if prop.choices]
        for label in labels:
            words = re.findall(r"\w+", label.lower())[-3:]
            if named := [(c, p) for c, p in props if {p.name, f"{p.name}s"} & set(words)]:
                break
        for component, prop in named or props:
            real = [name for name in names if name.text in prop.choices]
            is_labelled = named and (is_called or len(real) * 2 >= len(names))
            if not (is_labelled or are_mostly(real, names)):
                continue
            known = {choice for _, each in named or props for choice in each.choices}
            known |= {own.name for each in subjects for own in each.props or ()}
            for name in names:
                if name.text not in known and name.is_item and name.claims("prop"):
                    yield Finding(
                        "unknown-variant",
                        f"<{component.name}> has no {prop.name} {name.text!r}. "
                        f"Use one of: {listed(prop.choices)}.",
                        line=name.line,
                    )
            return


def _choices_of(components: Sequence[Component]) -> set[str]:
    return {choice for each in components for prop in each.props or () for choice in prop.choices}


def _are_called_props(names: Sequence[Name]) -> bool:
    first, passage = names[0], names[0].passage
    if re.match(r" props?\b", names[-1].after) or re.search(r"\bprops?:? $", first.before, re.I):
        return True
    is_titled = any(map(_TITLED_PROPS.fullmatch, passage.above[-1:]))
    return is_titled and passage.series is not None and not first.before.strip(" *")


def _is_outside_brackets(name: Name) -> bool:
    return name.before.count("(") <= name.before.count(")")
