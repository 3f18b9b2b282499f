"""Parses JSON with the comments and trailing commas that people leave in it."""

import json
import re
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.tokens.stylesheet import DEEPEST_NESTING

_STRING_OR_EXTRA = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.S)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*")|,(?=\s*[}\]])')


def parse_json(file: Path, text: str) -> object:
    text = _STRING_OR_EXTRA.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    text = _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", text)
    depth = 0
    for bracket in re.findall(r"[{}\[\]]", _STRING_OR_EXTRA.sub("", text)):
        depth += 1 if bracket in "{[" else -1
        if depth > DEEPEST_NESTING:
            raise UserError(f"{shown(file)} nests over {DEEPEST_NESTING} levels deep. Flatten it.")

    def refuse_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        table: dict[str, object] = {}
        for key, value in pairs:
            if key in table and table[key] != value:
                raise UserError(f'{shown(file)} has "{key}" twice in one object. Keep one.')
            table[key] = value
        return table

    try:
        return json.loads(text, object_pairs_hook=refuse_repeats)
    except ValueError as error:
        raise UserError(f"{shown(file)} is not valid JSON: {error}. Correct it there.") from error
