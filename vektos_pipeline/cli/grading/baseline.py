"""The findings that a team has accepted for now, so that only new ones fail.

The file has one finding a line, and no line numbers or totals: moving code does not change it, and
branches that pay off different debts change different lines.
"""

import json
import os
import re
from collections import defaultdict, deque
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import msgspec

from vektos_pipeline.cli.grading.excerpts import Excerpts
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import MEGABYTE, read_text, replace_file

DEFAULT_NAME = "vektos-baseline.json"

_SIZE_LIMIT = 64 * MEGABYTE
# Their value is all that a prop holds, which changes when one class is added or fixed.
_QUOTING_RULES = "outside-styling/"
_CONFLICT = re.compile(r"^<{7}.*\n((?s:.*?))^(?:\|{7}|={7})(?s:.*?)^>{7}.*", re.M)


class Entry(msgspec.Struct, frozen=True, order=True, omit_defaults=True):
    rule: str
    property: str = ""
    value: str = ""
    code: str = ""
    near: str = ""


class _Document(msgspec.Struct):
    vektos_baseline: int
    """The version of the format."""
    files: dict[str, list[Entry]]


class Debt(NamedTuple):
    file: str
    """From the baseline's own folder."""
    entry: Entry


@dataclass(frozen=True)
class Comparison:
    new: list[Violation]
    paid: int
    """How many of the baseline's findings are gone."""
    debts: list[Debt]
    """What an update writes."""


@dataclass(frozen=True)
class Baseline:
    path: Path
    debts: Sequence[Debt] = ()

    def compare(
        self, violations: Sequence[Violation], excerpts: Excerpts, looked_at: Iterable[str]
    ) -> Comparison:
        """What it knows of other files than those `looked_at` stays as it is, while they exist."""
        folder = self.path.absolute().parent
        name = cache(lambda file: os.path.relpath(file, folder))
        seen = set(map(name, looked_at))
        unseen = {debt.file for debt in self.debts} - seen
        gone = {file for file in unseen if not os.path.lexists(folder / file)}
        elsewhere = unseen - gone
        old = [debt for debt in self.debts if debt.file not in elsewhere]
        found = [Debt(name(each.file), _entry(each, excerpts)) for each in violations]
        known = _match(old, found, gone)
        debts = [debt for debt in self.debts if debt.file in elsewhere]
        for index, debt in enumerate(found):
            # A change to the lines around a finding is no reason to change its entry.
            before = known.get(index)
            debts.append(before if before and _same_line(before) == _same_line(debt) else debt)
        new = [violation for index, violation in enumerate(violations) if index not in known]
        return Comparison(new, len(old) - len(known), debts)

    def write(self) -> None:
        blocks = []
        for file, debts in groupby(sorted(self.debts), key=lambda debt: debt.file):
            entries = ",\n".join(f"      {_json(debt.entry)}" for debt in debts)
            blocks.append(f"\n    {_json(file)}: [\n{entries}\n    ]")
        text = f'{{\n  "vektos_baseline": 1,\n  "files": {{{",".join(blocks)}\n  }}\n}}\n'
        replace_file(self.path, text.encode(errors="backslashreplace"))


def find_baseline(
    config: ConfigFile, named: Path | None, *, to_update: bool = False
) -> Baseline | None:
    """The one that a flag or a setting names, or else the usual one, if it exists."""
    usual = config.path.with_name(DEFAULT_NAME)
    return _read(named or usual, to_update) if named or to_update or usual.exists() else None


def _read(path: Path, to_update: bool) -> Baseline:
    """An update starts one that is missing, and settles a merge conflict."""
    if not os.path.lexists(path):
        if to_update:
            return Baseline(path)
        raise UserError(f"{path} does not exist. Write it with `vektos grade --update-baseline`.")
    text = read_text(path, limit=_SIZE_LIMIT)
    if to_update and not text.strip():
        return Baseline(path)
    if not to_update and (conflict := _CONFLICT.search(text)):
        line = text.count("\n", 0, conflict.start()) + 1
        raise UserError(
            f"{path}:{line} has a merge conflict. `vektos grade --update-baseline` settles it."
        )
    try:
        document = msgspec.convert(json.loads(_CONFLICT.sub(r"\1", text)), _Document)
    except (ValueError, RecursionError) as error:
        raise UserError(
            f"{path} is damaged, or is no baseline: {error}. "
            "Restore it from git, or delete it and run `vektos grade --update-baseline`."
        ) from error
    if document.vektos_baseline != 1:
        raise UserError(f"{path} was written by a later version of Vektos. Upgrade to read it.")
    files = document.files.items()
    return Baseline(path, [Debt(file, entry) for file, entries in files for entry in entries])


def _entry(found: Violation, excerpts: Excerpts) -> Entry:
    return Entry(
        f"{found.grader}/{found.rule}",
        str(found.property or ""),
        " ".join(str(found.value or "").split())[:200],
        excerpts.code(found),
        excerpts.surroundings(found),
    )


def _json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)


def _same_line(debt: Debt) -> Hashable:
    return debt.file, debt.entry.code, debt.entry.value


def _match(old: Sequence[Debt], found: Sequence[Debt], gone: Container[str]) -> dict[int, Debt]:
    """The old debt behind each finding that has one. Each stands for one finding only."""
    known: dict[int, Debt] = {}
    waiting = list(old)

    def pair(
        key: Callable[[Debt], Hashable],
        mistake: Callable[[Debt], Hashable] = _mistake,
        *,
        only_gone: bool = False,
    ) -> None:
        twins: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, debt in enumerate(found):
            if index not in known:
                twins[mistake(debt), key(debt)].append(index)
        left = []
        for debt in waiting:
            indexes = twins.get((mistake(debt), key(debt)))
            if indexes and (debt.file in gone or not only_gone):
                known[indexes.popleft()] = debt
            else:
                left.append(debt)
        waiting[:] = left

    # In its own file: left alone; moved; on a line that was edited or reformatted.
    pair(lambda debt: debt)
    pair(_same_line)
    pair(lambda debt: debt.file)
    # In another: moved there with the code around it; the file renamed; renamed and edited.
    pair(lambda debt: debt.entry)
    pair(lambda debt: debt.entry.code, only_gone=True)
    renamed = {debt.file: found[index].file for index, debt in known.items() if debt.file in gone}
    pair(lambda debt: renamed.get(debt.file, debt.file), only_gone=True)
    pair(lambda debt: debt.file.rpartition("/")[2], only_gone=True)
    # A prop that still restyles its component: between the same lines; anywhere in its file.
    pair(lambda debt: (renamed.get(debt.file, debt.file), debt.entry.near), _reworded)
    pair(lambda debt: renamed.get(debt.file, debt.file), _reworded)
    return known


def _mistake(debt: Debt) -> Hashable:
    return debt.entry.rule, debt.entry.property, debt.entry.value


def _reworded(debt: Debt) -> Hashable:
    entry = debt.entry
    return (entry.rule, entry.property) if entry.rule.startswith(_QUOTING_RULES) else _mistake(debt)
