"""The accessibility findings that are the design system's own, for its owner."""

from collections import defaultdict
from dataclasses import dataclass

import pyarrow.compute as pc

from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.findings import FINDINGS

_COLUMNS = ("run_id", "rule", "message", "wcag", "system_component")


@dataclass(frozen=True)
class SystemFault:
    component: str
    rule: str
    wcag: str | None
    runs: int
    """In how many it was seen."""
    example: str
    """One finding's message."""
    example_run: str


def read_system_faults(store: Store, batch: str) -> list[SystemFault]:
    """One for each component and rule, those in most runs first."""
    findings = store.arrow(FINDINGS, batch, _COLUMNS)
    groups = defaultdict(list)
    for row in findings.filter(pc.is_valid(findings["system_component"])).to_pylist():
        groups[row["system_component"], row["rule"]].append(row)
    faults = [
        SystemFault(
            component,
            rule,
            rows[0]["wcag"],
            runs=len({row["run_id"] for row in rows}),
            example=rows[0]["message"],
            example_run=rows[0]["run_id"],
        )
        for (component, rule), rows in groups.items()
    ]
    return sorted(faults, key=lambda fault: (-fault.runs, fault.component, fault.rule))
