"""What runs are likely to cost, from those that the store holds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from vektos_pipeline.batches.plan import Cell
from vektos_pipeline.batches.project import Project
from vektos_pipeline.store.tables.scores import SCORES

_LIKENESS = ("agent", "model", "context", "task")


@dataclass(frozen=True)
class Estimate:
    usd: Decimal
    runs: int
    """How many earlier runs of these agents and models there are."""


def estimate_cost(project: Project, cells: Sequence[Cell]) -> Estimate | None:
    """Each cell costs the mean of the runs most like it, of its agent and model at least."""
    costs: dict[tuple[str, ...], list[Decimal]] = defaultdict(list)
    for batch in project.store.batches():
        if not project.store.stamp(SCORES, batch):
            continue
        for row in project.store.rows(SCORES, batch, [*_LIKENESS, "cost_usd", "status"]):
            if row["cost_usd"] is not None and row["status"] != "infra-error":
                for depth in (2, 3, 4):
                    costs[tuple(row[name] for name in _LIKENESS[:depth])].append(row["cost_usd"])
    models = {(cell.agent, cell.model) for cell in cells}
    if not all(costs[model] for model in models):
        return None
    total = Decimal(0)
    for cell in cells:
        key = tuple(getattr(cell, name) for name in _LIKENESS)
        alike = costs[key] or costs[key[:3]] or costs[key[:2]]
        total += sum(alike, Decimal(0)) / len(alike)
    return Estimate(total, sum(len(costs[model]) for model in models))
