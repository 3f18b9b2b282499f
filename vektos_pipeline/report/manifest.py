"""manifest.json: what a batch was made of, and by which versions it was graded and priced."""

from collections.abc import Iterable
from typing import Any

from vektos_pipeline.report.results import Results
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.tables.findings import JUDGMENTS
from vektos_pipeline.store.tables.runs import RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES

FORMAT = 1

Document = dict[str, Any]
"""The content of a JSON file."""


def manifest(results: Results) -> Document:
    """Names and hashes only. No setting is copied, so no secret can be."""
    plan, cells = results.plan, results.plan.cells
    runs = results.rows(RUNS, ["agent", "model", "agent_version", "answered_by"])
    judgments = results.rows(JUDGMENTS, ["judge", "judge_version"])
    agents = _distinct(cell.agent for cell in cells)

    def version_of(table: Table) -> str:
        return results.store.partition(table, plan.name, [])[1].version

    return {
        "format": FORMAT,
        "batch": plan.name,
        "created_at": plan.created_at,
        "origin": plan.origin,
        "is_sample": results.summary.is_sample,
        "matrix": {
            "tasks": dict(sorted(plan.tasks.items())),
            "contexts": dict(sorted(plan.contexts.items())),
            "baseline": plan.baseline,
            "models": {a: _distinct(c.model for c in cells if c.agent == a) for a in agents},
            "repetitions": max((cell.repetition for cell in cells), default=0),
            "runs": len(cells),
        },
        "design_system": {name: results.system[name] for name in ("package", "styling", "digest")},
        "versions": {
            "vektos": plan.vektos_version,
            "agents": {
                agent: _distinct(run["agent_version"] for run in runs if run["agent"] == agent)
                for agent in agents
            },
            "answered_by": _distinct(run["answered_by"] for run in runs),
            "graders": results.grader_versions,
            "judges": _distinct(f"{row['judge']} {row['judge_version']}" for row in judgments),
            "prices": version_of(TOKEN_COSTS),
            "scoring": version_of(SCORES),
        },
    }


def _distinct(values: Iterable[str | None]) -> list[str]:
    return sorted({value for value in values if value})
