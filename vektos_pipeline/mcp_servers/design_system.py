"""Serves a design system to an agent: its components, tokens and rules.

A batch starts this module with the path of a stored system, so it loads nothing else of Vektos.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from vektos_pipeline.contexts import reference
from vektos_pipeline.contexts.families import by_synonym, family_of
from vektos_pipeline.errors import VektosError
from vektos_pipeline.mcp_servers.building import read_only_server
from vektos_pipeline.systems.model import Component, DesignSystem, Token, UsageRule
from vektos_pipeline.systems.serial import from_json
from vektos_pipeline.text import suggest

if TYPE_CHECKING:
    from vektos_pipeline.contexts.usage import Usage

T = TypeVar("T")

MAX_NAMES = 100
_MOST_USED = 15


class Catalogue:
    """The tools. Their docstrings are what an agent reads."""

    def __init__(self, system: DesignSystem, usage: "Callable[[], Usage] | None" = None) -> None:
        """`usage` reads the team's pages. That takes seconds, so it waits for a question."""
        self._system, self._usage = system, usage

    def get_overview(self) -> str:
        """Call this before writing any UI: the design system's ground rules and components."""
        system = self._system
        parts = [f"# {system.name}", reference.describe_basics(system)]
        if system.components:
            parts += ["## Components", reference.list_components(system)]
        if self._usage and (used := self._usage().components.most_common(_MOST_USED)):
            parts.append(f"Most used here: {', '.join(name for name, _ in used)}.")
        if system.rules:
            parts += ["## Rules", ", ".join(rule.title for rule in system.rules)]
        return "\n".join(parts)

    def get_components(self, names: list[str], all_examples: bool = False) -> str:
        """Props and working examples. Name all the components you need in one call."""
        if not names:
            raise ToolError("Name at least one component. get_overview lists them.")
        index: dict[str, list[Component]] = {}
        for component in self._system.components:
            # `Dialog` brings its parts, such as `Dialog.Root`.
            for name in {component.name, component.name.partition(".")[0]}:
                index.setdefault(name, []).append(component)
        known = set(map(_key, index))
        asked, notes = [], []
        for name in names:
            # MUI has a `Modal`, but whoever asks for a "modal" wants its `Dialog` too.
            meant = None if name in index else by_synonym(self._system, name)
            if meant and _key(meant) != _key(name):
                notes.append(f"For {name[:80]!r}, use {meant}.")
                asked.append(meant)
            if not meant or _key(name) in known:
                asked.append(name)
        describe = partial(self._describe, all_examples=all_examples)
        return "\n\n".join([*notes, _answer("component", asked, index, describe)])

    def _describe(self, components: Sequence[Component], all_examples: bool) -> str:
        if self._usage:
            components = list(map(self._usage().with_example, components))
        asked = {component.name for component in components}
        lines = [reference.describe_components(components, all_examples=all_examples)]
        for whole in components:
            family = family_of(self._system, whole.name)
            if parts := [p.name for p in family if p.name not in asked and p.deprecated is None]:
                lines.append(f"{whole.name} has the parts {', '.join(parts)}. Ask for their props.")
        return "\n\n".join(lines)

    def get_tokens(self, categories: list[str] | None = None) -> str:
        """Design tokens with their value in each theme: all, or categories such as colors."""
        index: dict[str, list[Token]] = {}
        for token in reference.usable_tokens(self._system):
            index.setdefault(token.category, []).append(token)
        return _answer(
            "category",
            categories,
            index,
            lambda found: reference.describe_tokens(self._system, found),
        )

    def get_rules(self, titles: list[str] | None = None) -> str:
        """Usage rules: all, or those with the given titles."""
        index: dict[str, list[UsageRule]] = {}
        for rule in self._system.rules:
            index.setdefault(rule.title, []).append(rule)
        return _answer("rule", titles, index, reference.describe_rules)


def _answer(
    kind: str,
    names: Sequence[str] | None,
    index: Mapping[str, Sequence[T]],
    describe: Callable[[Sequence[T]], str],
) -> str:
    """What `names` stand for, or everything. One wrong name does not cost the call."""
    if len(names or ()) > MAX_NAMES:
        raise ToolError(f"Ask for at most {MAX_NAMES} at a time.")
    known = {_key(name): name for name in index}
    found: dict[int, T] = {}
    notes = []
    for name in names or index:
        if entries := index.get(name) or index.get(known.get(_key(name), "")):
            found |= {id(entry): entry for entry in entries}
        else:
            notes.append(f"There is no {kind} {name[:80]!r}. {suggest(name[:80], index)}")
    if notes and not found:
        raise ToolError("\n".join(notes))
    return "\n\n".join([describe(list(found.values())), *notes]) or "This design system has none."


def _key(name: str) -> str:
    """The same for `TextField`, `text-field` and `<TextField>`."""
    return "".join(filter(str.isalnum, name.casefold()))


def _checking(check: Callable[[str, str], str]) -> Callable[[str, str], str]:
    def check_code(filename: str, code: str) -> str:
        """Where a UI file ignores the design system, and what to write instead. Give its path in
        the project and its whole text, each time that you write or change one."""
        try:
            return check(filename, code)
        except (VektosError, ValueError) as error:
            raise ToolError(f"It was not checked. {error}") from error

    return check_code


def build_server(
    system: DesignSystem,
    check: Callable[[str, str], str] | None = None,
    usage: "Callable[[], Usage] | None" = None,
) -> MCPServer:
    """With `check`, it has `check_code` too. A batch's has not, so old batches stay comparable."""
    tools = Catalogue(system, usage)
    checks = [_checking(check)] if check else []
    return read_only_server(
        "design-system",
        f"The {system.name} design system. Consult it before writing UI.",
        [tools.get_overview, tools.get_components, tools.get_tokens, tools.get_rules, *checks],
    )


if __name__ == "__main__":
    build_server(from_json(Path(sys.argv[1]).read_text(encoding="utf-8"))).run()
