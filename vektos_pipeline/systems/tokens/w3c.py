"""Tokens from design-token JSON, as the custom properties that a build makes of them.

Both the W3C format and its forerunners are read: `$value` or `value`, and strings or objects.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.tokens import figma
from vektos_pipeline.systems.tokens.selectors import Scope
from vektos_pipeline.systems.tokens.stylesheet import Sheet
from vektos_pipeline.systems.tokens.variables import LONGEST_CHAIN
from vektos_pipeline.systems.tokens.w3c_documents import ALIAS, Documents
from vektos_pipeline.systems.tokens.w3c_groups import Entry, Walk
from vektos_pipeline.systems.tokens.w3c_sets import token_sets
from vektos_pipeline.systems.tokens.w3c_values import CATEGORIES, to_css
from vektos_pipeline.text import suggest

_TYPOGRAPHY = ("fontFamily", "fontSize", "fontWeight", "lineHeight", "letterSpacing")
# Tokens Studio's, which stand for no one value in CSS.
_NOT_CSS = ("composition", "asset")


def read_token_json(
    files: Sequence[tuple[Path, str]], prefix: str, sheet: Sheet, sources: Sources
) -> None:
    """Declares the tokens of `files`, each given with its theme. Aliases reach across files."""
    named = _entries_by_name(files, Documents(sources))
    entries = [
        part
        for same in named.values()
        for entry in same
        for part in (figma.aliased(figma.typed(entry), named), *_fields(entry, named))
    ]
    lead = "".join(f"{word}-" for word in prefix.split("-") if word)
    variables = {entry.name: _variable(lead, entry.path) for entry in entries}
    variables |= {entry.name: name for entry in entries if (name := figma.variable_in_code(entry))}
    for entry in entries:
        value = _with_references(entry, variables)
        name = variables[entry.name]
        variable = sheet.declare(name, value, Scope(entry.theme), shown(entry.file))
        variable.label = entry.name
        variable.description = variable.description or entry.description
        variable.category = variable.category or CATEGORIES.get(entry.kind)
        if entry.deprecated is not None:
            variable.deprecated = ALIAS.sub(
                lambda alias: variables.get(alias[1], alias[0]), entry.deprecated
            )
        # Some builds keep the letter case of `fontSize`, where most write `font-size`.
        verbatim = f"--{lead}{'-'.join(entry.path)}"
        if verbatim != name and " " not in verbatim:
            sheet.declare(verbatim, value, Scope(local=True), shown(entry.file))


def _entries_by_name(
    files: Sequence[tuple[Path, str]], documents: Documents
) -> dict[str, list[Entry]]:
    sets = token_sets(files, documents)
    named: dict[str, list[Entry]] = defaultdict(list)
    with_tokens = set()
    for one in sets:
        entries = [e for e in Walk(one, sets, documents).entries() if e.kind not in _NOT_CSS]
        for entry in entries if one.in_every_theme else ():
            named[entry.name].clear()
        for entry in entries:
            named[entry.name].append(entry)
            with_tokens.add(one.file)
    # A context of a resolver may be empty, but a file that is named for its tokens may not.
    named_files = [file for file, _ in files if file not in documents.referred]
    listed = {one.file for one in sets}
    for file in named_files:
        if not named or (file in listed and file not in with_tokens and not documents.referred):
            raise UserError(
                f'{shown(file)} holds no tokens. Each needs a value, as in {{"$value": "#0b916c"}}.'
            )
    return dict(named)


def _fields(entry: Entry, named: Mapping[str, Sequence[Entry]]) -> Iterator[Entry]:
    """A typography token's size, weight and the rest, for each of which builds write a variable."""
    value = entry.value
    for _ in range(LONGEST_CHAIN if entry.kind == "typography" else 0):
        if isinstance(value, str) and (alias := ALIAS.fullmatch(value)) and alias[1] in named:
            value = named[alias[1]][0].value
    if entry.kind == "typography" and isinstance(value, dict):
        for key in _TYPOGRAPHY:
            if value.get(key) not in (None, ""):
                path = (*entry.path, key)
                yield replace(entry, path=path, value=value[key], kind=key.lower(), extensions={})


def _variable(lead: str, path: Sequence[str]) -> str:
    parts = (re.sub(r"(?<=[a-z])(?=[A-Z])|[^\w-]+", "-", part.strip()) for part in path)
    return f"--{lead}{'-'.join(parts).lower()}"


def _with_references(entry: Entry, variables: Mapping[str, str]) -> str:
    def reference(alias: re.Match[str]) -> str:
        name = re.sub(r"(\.\$root)?(\.\$?value)?$", "", alias[1].strip(), count=1)
        name = alias[1] if alias[1] in variables else name
        if name == entry.name:
            raise entry.error("it refers to itself, in a cycle. Give it a value of its own.")
        if name not in variables:
            raise entry.error(
                f"it refers to {alias[0]}, which is no token. {suggest(name, variables)}"
            )
        return f"var({variables[name]})"

    try:
        return ALIAS.sub(reference, to_css(entry.value, entry.kind))
    except ValueError as error:
        raise entry.error(f"its value {error}. Correct it.") from error
