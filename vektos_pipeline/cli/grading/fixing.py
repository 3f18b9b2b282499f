"""`--fix`: changes the characters of each certain finding, and no other byte of its file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from vektos_pipeline.cli.grading.linter import Linted, Linter
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.knowledge.equal_tokens import Certainty
from vektos_pipeline.graders.knowledge.fixes import Edit, edits_in, is_candidate
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.project import STYLESHEETS
from vektos_pipeline.syntax.source import SIZE_LIMIT
from vektos_pipeline.text import encoding_of, read_bytes, replace_file

_MOST_ROUNDS = 10
_LINE_START = re.compile("^\ufeff?|\r\n?|\n")
_OTHER_ROOT_SIZE = re.compile(
    rb"(?:html|:root)\b[^{};]{0,200}+\{[^{}]{0,20000}?(?<![\w-])font-size\s*+:\s*+(?!16px|100%|1rem)"
)


class Fixed(NamedTuple):
    linted: Linted
    """What is left."""
    counts: Counter[str]
    """By file."""
    errors: list[str]


def fix_files(linter: Linter, linted: Linted, contents: dict[str, bytes]) -> Fixed:
    """Brings `contents` up to date too."""
    certainty = Certainty(vocabulary_of(linter.system), _rem_is_16px(contents))
    counts, errors = Counter[str](), dict[str, str]()
    # The token for a background can settle the one for the text on it, hence the rounds.
    for _ in range(_MOST_ROUNDS):
        wanted = {file: edits for file, edits in _edits(linted, certainty) if file not in errors}
        if not wanted:
            break
        for file, edits in wanted.items():
            try:
                contents[file] = _rewrite(Path(file), contents[file], edits)
                counts[file] += len(edits)
            except UserError as error:
                errors[file] = str(error)
        linted = linter.lint(contents)
    return Fixed(linted, counts, list(errors.values()))


def _rem_is_16px(contents: Mapping[str, bytes]) -> bool:
    sheets = (data for file, data in contents.items() if file.lower().endswith(STYLESHEETS))
    return not any(map(_OTHER_ROOT_SIZE.search, sheets))


def _edits(linted: Linted, certainty: Certainty) -> Iterator[tuple[str, list[Edit]]]:
    findings = filter(is_candidate, (*linted.findings.violations, *linted.findings.warnings))
    for file, found in groupby(sorted(findings, key=lambda v: v.file), key=lambda v: v.file):
        if file in linted.adopted:
            linted.project.release()
            if edits := sorted(set(edits_in(linted.project.document(file), found, certainty))):
                yield file, edits


def _rewrite(path: Path, graded: bytes, edits: Iterable[Edit]) -> bytes:
    if read_bytes(path, limit=SIZE_LIMIT) != graded:
        raise UserError(f"{path} changed while it was being graded. Run --fix again.")
    encoding = encoding_of(graded)
    text = graded.decode(encoding, "replace")
    if text.encode(encoding, "replace") != graded:
        raise UserError(f"{path} has bytes that are not {encoding}. Save it as UTF-8.")
    starts = [match.end() for match in _LINE_START.finditer(text)]
    pieces, end = [], 0
    for line, column, old, new in edits:
        start = starts[line - 1] + column - 1
        if start < end or not text.startswith(old, start):
            raise UserError(f"{path}:{line}: {old} could not be replaced. Change it by hand.")
        pieces += [text[end:start], new]
        end = start + len(old)
    content = "".join([*pieces, text[end:]]).encode(encoding)
    replace_file(path, content)
    return content
