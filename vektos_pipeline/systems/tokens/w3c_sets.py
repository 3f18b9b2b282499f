"""Splits design-token files into sets, by the layout of the tool that wrote each."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from vektos_pipeline.systems.tokens.names import words_of
from vektos_pipeline.systems.tokens.variables import DARK, LIGHT
from vektos_pipeline.systems.tokens.w3c_documents import (
    ALIAS,
    Documents,
    TokenSet,
    Tree,
    member,
    value_key,
)
from vektos_pipeline.systems.tokens.w3c_resolver import is_resolver, resolver_sets

# Tokens Studio writes these beside its sets, when it keeps each set in a file.
_NO_TOKENS = ("$metadata.json", "$themes.json")


def token_sets(files: Sequence[tuple[Path, str]], documents: Documents) -> list[TokenSet]:
    """The sets of `files`, each given with its theme. A later set overrides an earlier one."""
    files = [(file, theme) for file, theme in files if file.name not in _NO_TOKENS]
    resolved = {
        file: resolver_sets(file, documents)
        for file, _ in files
        if is_resolver(file, documents.read(file))
    }
    plain = {
        file: _sets_by_mode(file, documents.read(file), theme)
        for file, theme in files
        if file not in resolved and file not in documents.referred
    }
    trees = [one.tree for sets in plain.values() for one in sets]
    aliases = (alias.strip().split(".") for alias in {a for tree in trees for a in _aliases(tree)})
    dangling = [keys for keys in aliases if all(member(tree, keys) is None for tree in trees)]
    for file, theme in files:
        if file in plain and _is_studio(documents.read(file), dangling):
            plain[file] = [
                TokenSet(file, group, DARK if DARK in words_of(name) else theme)
                for name, group in _groups(documents.read(file)).items()
            ]
    by_file = plain | resolved
    return [one for file, _ in files for one in by_file.get(file, ())]


def _is_studio(document: Tree, dangling: Sequence[list[str]]) -> bool:
    """Tokens Studio keeps several sets in one file, and its aliases leave out the set's name."""
    if "$themes" in document or "$metadata" in document:
        return True
    groups = _groups(document).values()
    are_sets = not any(value_key(group) for group in groups)
    return are_sets and any(member(group, keys) for group in groups for keys in dangling)


def _sets_by_mode(file: Path, document: Tree, theme: str) -> list[TokenSet]:
    if DARK in words_of(str(member(document, ["$extensions", "com.figma.modeName"]))):
        theme = DARK
    groups = _groups(document)
    modes = {key: key.lower() for key in groups if key.lower() in (LIGHT, DARK)}
    if len(modes) < 2 or any(value_key(groups[key]) for key in modes):
        return [TokenSet(file, document, theme)]
    shared = {key: group for key, group in document.items() if key not in modes}
    themed = (TokenSet(file, groups[key], mode) for key, mode in modes.items())
    return [TokenSet(file, shared, theme), *themed]


def _groups(document: Tree) -> dict[str, Tree]:
    return {k: v for k, v in document.items() if isinstance(v, dict) and not k.startswith("$")}


def _aliases(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield from ALIAS.findall(node)
    elif isinstance(node, dict):
        for key, child in node.items():
            if not (key.endswith("description") or key == "$deprecated"):
                yield from _aliases(child)
    elif isinstance(node, list):
        for child in node:
            yield from _aliases(child)
