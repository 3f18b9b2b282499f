"""Matches findings with the waivers in vektos.toml."""

from collections.abc import Iterable

from vektos_pipeline.config.waivers import Waiver
from vektos_pipeline.graders.violation import Violation


def is_waived(waivers: Iterable[Waiver], task: str, violation: Violation) -> bool:
    """Whether one waiver matches in everything that it names, letter case aside."""
    return any(
        waiver.matches(violation.rule, task, violation.file, violation.property, violation.value)
        for waiver in waivers
    )
