"""How often a page used the system's component, where the system has one."""

from vektos_pipeline.scoring.score import Evidence

_GRADER = "components"
_BYPASSES = frozenset({"native-element", "hand-made-component"})


def measure_adoption(
    evidence: Evidence, system_elements: int | None
) -> tuple[float | None, dict[str, str]]:
    """The share from 0 to 1, or None with its entry for `unmeasured`."""
    if system_elements is None or _GRADER not in evidence.graders:
        return None, {"adoption": "Its source was not graded."}
    bypassed = sum(
        finding.grader == _GRADER and finding.rule in _BYPASSES and not finding.waived
        for finding in evidence.findings
    )
    if not system_elements + bypassed:
        return None, {"adoption": "It has no element for which the system has a component."}
    return round(system_elements / (system_elements + bypassed), 6), {}
