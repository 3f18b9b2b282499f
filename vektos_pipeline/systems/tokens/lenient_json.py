"""Parses JSON with the comments and trailing commas that people leave in it."""

from pathlib import Path

import jsonc

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.tokens.stylesheet import DEEPEST_NESTING


def parse_json(file: Path, text: str) -> object:
    too_deep = UserError(f"{shown(file)} nests over {DEEPEST_NESTING} levels deep. Flatten it.")

    def refuse_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        table: dict[str, object] = {}
        for key, value in pairs:
            if key in table and table[key] != value:
                raise UserError(f'{shown(file)} has "{key}" twice in one object. Keep one.')
            table[key] = value
        return table

    try:
        document = jsonc.loads(text, object_pairs_hook=refuse_repeats)
    except jsonc.JSONDecodeError as error:
        problem = f"{error.msg}, {_place(error, text)}"
        raise UserError(f"{shown(file)} is not valid JSON: {problem}. Correct it there.") from error
    except ValueError as error:
        raise UserError(f"{shown(file)} cannot be read: {error}. Correct it there.") from error
    except RecursionError:
        raise too_deep from None
    if _nests_deeper(document, DEEPEST_NESTING):
        raise too_deep
    return document


def _place(error: jsonc.JSONDecodeError, text: str) -> str:
    """The library counts in the text less its comments, so its line is not always right."""
    rest = error.doc[error.pos :].strip()
    if not rest:
        return f"after line {len(text.splitlines())}"
    quoted = rest.partition("\n")[0][:40]
    if error.doc.strip().count("\n") == text.strip().count("\n"):
        return f"on line {error.lineno} at {quoted}"
    return f"at {quoted}"


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    members = value.values() if isinstance(value, dict) else value
    return not levels or any(_nests_deeper(member, levels - 1) for member in members)
