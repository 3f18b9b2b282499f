"""Adds the hook to an agent's settings. The rest of the text stays as it is, comments too."""

import json
import re
from collections.abc import Sequence

import jsonc
from tree_sitter import Node

from vektos_pipeline.feedback.conventions import Convention
from vektos_pipeline.syntax.parser import operands, parse

_OURS = re.compile(r"""\bvektos(_pipeline)?["']? hook\b""")


def with_hook(text: str, convention: Convention, command: str) -> str:
    """Unchanged if it runs `vektos hook` in any way. Raises `ValueError` if it is not valid."""
    text = text if text.strip() else "{}\n"
    settings = jsonc.loads(text)
    hooks = settings.get("hooks", {}) if isinstance(settings, dict) else None
    groups = hooks.get(convention.event, []) if isinstance(hooks, dict) else None
    if not isinstance(groups, list):
        raise ValueError(f"hooks.{convention.event} should be a list, inside objects")
    if _OURS.search(json.dumps(groups).replace('\\"', '"')):
        return text
    group = {
        "matcher": "|".join(convention.editing_tools),
        "hooks": [{"type": "command", "command": command}],
    }
    return _append(text, ["hooks", convention.event], group)


def _append(text: str, keys: Sequence[str], item: object) -> str:
    """Adds `item` to the list at `keys`, which is made if it is not there."""
    # In brackets, JSON with comments is JavaScript.
    data = f"({text}\n)".encode()
    node = operands(operands(operands(parse(data))[0])[0])[0]
    missing = list(keys)
    while missing and (inner := _member(node, missing[0], data)):
        node, missing = inner, missing[1:]
    unit = match[1] if (match := re.search(r'^([ \t]+)"', text, re.M)) else "  "
    value = [item] if missing else item
    for key in reversed(missing[1:]):
        value = {key: value}
    entry = (f'"{missing[0]}": ' if missing else "") + json.dumps(value, indent=unit)

    line = data[: node.start_byte].decode()[1:].rpartition("\n")[2]
    margin = "\n" + line.removesuffix(line.lstrip())
    parts = [child for child in node.children if not child.is_extra]
    comma = "," if parts[-2].is_named else ""
    last, end = parts[-2].end_byte, parts[-1].start_byte
    comments = data[last:end].decode().rstrip()
    added = f"{comma}{comments}" + f"\n{entry}".replace("\n", margin + unit) + margin
    return (data[1:last] + added.encode() + data[end:-2]).decode()


def _member(node: Node, key: str, data: bytes) -> Node | None:
    """Of two with one name the last counts, as in every JSON reader."""
    pairs = (operands(pair) for pair in reversed(operands(node)))
    return next((v for k, v in pairs if json.loads(data[k.start_byte : k.end_byte]) == key), None)
