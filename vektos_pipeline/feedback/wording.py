"""Findings as an agent reads them: few tokens, and each with what to write instead."""

from collections.abc import Sequence

from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import counted, printable

MOST_TOLD = 30
_LONGEST_MESSAGE = 300


def describe(violations: Sequence[Violation]) -> str:
    """A line for each mistake, however often a file repeats it. Empty if there is none."""
    if not violations:
        return ""
    places: dict[tuple[str, str], list[int]] = {}
    for violation in violations[:MOST_TOLD]:
        lines = places.setdefault((violation.file, _advice(violation)), [])
        lines += [] if violation.line in lines else [violation.line]
    told = [
        printable(f"{file}:{','.join(map(str, lines))} {advice}")
        for (file, advice), lines in places.items()
    ]
    rest = [f"And {len(violations) - MOST_TOLD:,} more."] if violations[MOST_TOLD:] else []
    heading = f"Design-system check: {counted(len(violations), 'new finding')} to fix."
    return "\n".join([heading, *told, *rest])


def _advice(violation: Violation) -> str:
    message, suggestion = violation.message[:_LONGEST_MESSAGE], violation.suggestion
    if suggestion and suggestion not in message:
        message += f" Write instead: {suggestion[:_LONGEST_MESSAGE]}"
    return f"{violation.rule}: {message}"
