"""Resolver files of the design-tokens format 2025.10: which sets make up each theme."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.tokens.names import words_of
from vektos_pipeline.systems.tokens.stylesheet import DEEPEST_NESTING
from vektos_pipeline.systems.tokens.variables import DARK, LIGHT
from vektos_pipeline.systems.tokens.w3c_documents import Documents, TokenSet, Tree, member
from vektos_pipeline.text import suggest

_MOST_SOURCES = 5_000


def is_resolver(file: Path, document: Tree) -> bool:
    return "resolutionOrder" in document or file.name.lower().endswith(".resolver.json")


def resolver_sets(file: Path, documents: Documents) -> list[TokenSet]:
    """In the order of resolution. Each context but a modifier's default is a theme."""
    order = documents.read(file).get("resolutionOrder")
    if not isinstance(order, list) or not order:
        raise _error(file, "resolutionOrder", 'should list the sets, as [{"$ref": "#/sets/base"}]')
    reader = _Reader(documents)
    sets: list[TokenSet] = []
    for index, written in enumerate(order):
        at, step = reader.followed(written, file, place := f"resolutionOrder[{index}]")
        if "contexts" in step:
            sets += reader.modifier(step, at, written.get("$ref", place))
        else:
            sets += (replace(one, in_every_theme=True) for one in reader.sets([step], at, place))
    return sets


@dataclass
class _Reader:
    documents: Documents
    read: int = 0

    def modifier(self, modifier: Tree, file: Path, place: str) -> Iterator[TokenSet]:
        contexts = modifier["contexts"]
        if not isinstance(contexts, dict) or not contexts:
            raise _error(file, place, 'should have contexts, as {"light": […], "dark": […]}')
        default = str(modifier.get("default", next(iter(contexts))))
        if default not in contexts:
            problem = f"its default, {default}, is no context. {suggest(default, contexts)}"
            raise UserError(f"{shown(file)}: {place}: {problem}")
        if DARK in words_of(default):
            default = next((name for name in contexts if LIGHT in words_of(name)), default)
        for name in sorted(contexts, key=lambda name: name != default):
            theme = LIGHT if name == default else "-".join(words_of(name)) or name
            # Beside another default, a context that is called "light" is a theme of its own.
            theme = "light-context" if theme == LIGHT and name != default else theme
            found = self.sets(contexts[name], file, f"{place}, context {name}")
            yield from (replace(one, theme=theme) for one in found)

    def sets(self, sources: Any, file: Path, place: str, depth: int = 0) -> Iterator[TokenSet]:
        if not isinstance(sources, list):
            raise _error(file, place, 'should list its sources, as [{"$ref": "base.json"}]')
        self.read += len(sources)
        if depth > DEEPEST_NESTING or self.read > _MOST_SOURCES:
            limit = f"should lead to at most {_MOST_SOURCES:,} sources, and not in a cycle"
            raise _error(file, place, limit)
        for source in sources:
            at, found = self.followed(source, file, place)
            if isinstance(found.get("sources"), list):
                yield from self.sets(found["sources"], at, place, depth + 1)
            else:
                yield TokenSet(at, found, LIGHT)

    def followed(self, node: Any, file: Path, place: str) -> tuple[Path, Tree]:
        """What a reference points at, with the keys beside `$ref` over it, and its file."""
        for _ in range(DEEPEST_NESTING):
            if not isinstance(node, dict):
                raise _error(file, place, "should hold objects, in { }")
            if not isinstance(pointer := node.get("$ref"), str):
                return file, node
            at, keys = self.documents.locate(pointer, file)
            if not isinstance(target := member(self.documents.read(at), keys), dict):
                raise _error(file, place, f"refers to {pointer}, where there is no set or modifier")
            file, node = at, target | {key: own for key, own in node.items() if key != "$ref"}
        raise _error(file, place, "has a $ref that leads in a cycle")


def _error(file: Path, place: str, problem: str) -> UserError:
    return UserError(f"{shown(file)}: {place} {problem}. Correct it there.")
