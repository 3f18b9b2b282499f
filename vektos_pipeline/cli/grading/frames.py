"""The format that people read: each finding with its line of code."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TextIO

from vektos_pipeline.cli.grading.formats import GradedFiles
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import counted

_BOLD, _RED, _GREEN, _YELLOW = 1, 31, 32, 33
_BEFORE, _AFTER = 70, 50
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SUBJECT = re.compile(r""""[^"]*"|'[^']*'|`[^`]*`|//.*|/\*.*?\*/|import\b.*|<?[\w.$#%-]+""")


def defused(text: str) -> str:
    """Text with one harmless character for each that a terminal would act on, so columns hold."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\t", " "))


def as_text(graded: GradedFiles) -> str:
    if graded.summary:
        blocks = ["\n".join(map(defused, graded.summary.lines()))]
    else:
        blocks = [
            "\n".join(_frame(found, level, graded.excerpts.lines(found.file)))
            for level, found in graded.shown()
        ]
    return "\n\n".join([*blocks, _totals(graded)])


def _frame(violation: Violation, level: str, lines: list[str]) -> Iterator[str]:
    label, color = ("warning: ", _YELLOW) if level == "warning" else ("", _RED)
    place = defused(f"{violation.file}:{violation.line}:{violation.column}")
    rule = _styled(f"{label}{violation.grader}/{violation.rule}", color)
    uses = f" It is used {violation.uses} times." if violation.uses > 1 else ""
    yield f"{_styled(place, _BOLD)}: {rule} {defused(violation.message[:500])}{uses}"
    if violation.line > len(lines):
        return
    line, start = lines[violation.line - 1], violation.column - 1
    before = ("…" if start > _BEFORE else "") + line[max(0, start - _BEFORE) : start]
    before, after = defused(before).lstrip(), defused(line[start : start + _AFTER])
    more = "…" if len(line) > start + _AFTER else ""
    marks = _styled("^" * _width(_subject(violation, after)), color)
    hint = _styled(f" {defused(violation.suggestion)}", _GREEN) if violation.suggestion else ""
    yield f"  {violation.line} | {before}{after}{more}"
    yield f"  {' ' * len(str(violation.line))} | {' ' * _width(before)}{marks}{hint}"


def _styled(text: str, code: int) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if _has_colors(sys.stdout) else text


@cache
def _has_colors(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def _subject(violation: Violation, text: str) -> str:
    if violation.value and text.startswith(violation.value):
        return violation.value
    match = _SUBJECT.match(text)
    return match[0] if match else "^"


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    shown = (character for character in text if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in shown)


def _totals(graded: GradedFiles) -> str:
    findings = graded.findings
    noun = "violation" if graded.baselined is None else "new violation"
    parts = [counted(len(findings.violations), noun) if findings.violations else f"No {noun}s"]
    parts[0] += f" in {counted(graded.files, 'file')}"
    parts += [counted(len(findings.warnings), "warning")] if findings.warnings else []
    parts += [f"{graded.baselined:,} in the baseline"] if graded.baselined else []
    parts += [f"{len(findings.ignored):,} ignored"] if findings.ignored else []
    *first, last = parts
    totals = f"{', '.join(first)}, and {last}." if first else f"{last}."
    return f"{totals} Not everything could be done: see the errors." if graded.errors else totals
