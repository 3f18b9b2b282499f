"""How often a page used the system's component, where the system has one."""

from collections.abc import Collection, Iterable

from vektos_pipeline.scoring.dimensions import Finding

_GRADER = "components"
_BYPASSES = frozenset({"native-element", "hand-made-component"})


def count_bypasses(findings: Iterable[Finding]) -> int:
    return sum(f.grader == _GRADER and f.rule in _BYPASSES and not f.waived for f in findings)


def measure_adoption(
    findings: Iterable[Finding], graders: Collection[str], system_elements: int | None
) -> tuple[float | None, dict[str, str]]:
    """The share from 0 to 1, or None with its entry for `unmeasured`."""
    if system_elements is None or _GRADER not in graders:
        return None, {"adoption": "Its source was not graded."}
    bypassed = count_bypasses(findings)
    if not system_elements + bypassed:
        return None, {"adoption": "It has no element for which the system has a component."}
    return round(system_elements / (system_elements + bypassed), 6), {}
