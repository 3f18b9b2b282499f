"""Matches findings with the waivers in vektos.toml."""

from collections.abc import Iterable

from vektos_pipeline.config.scoring import Waiver
from vektos_pipeline.graders.violation import Violation


def is_waived(waivers: Iterable[Waiver], task: str, violation: Violation) -> bool:
    """Whether one waiver matches in everything that it names, letter case aside."""
    return any(
        _matches(waiver.rule, violation.rule)
        and _matches(waiver.task, task)
        and _matches(waiver.file, violation.file)
        and _matches(waiver.property, violation.property)
        and _matches(waiver.value, violation.value)
        for waiver in waivers
    )


def _matches(wanted: str | None, found: str | None) -> bool:
    return wanted is None or wanted.casefold() == (found or "").strip().casefold()
