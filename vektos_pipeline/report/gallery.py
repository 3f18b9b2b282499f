"""The gallery: for each task and context, the run that shows best how its pages turned out."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from vektos_pipeline.report.arms import Arm
from vektos_pipeline.store.schema import Row


@dataclass(frozen=True)
class Tile:
    arm: Row
    runs: list[Row]
    typical: Row | None
    """None if there is no run."""

    @property
    def counts(self) -> list[int]:
        """The violations of each completed run, the fewest first."""
        counts = (run["violations"] for run in self.runs if run["completed"])
        return sorted(count for count in counts if count is not None)


def tiles_by_task(
    arms: Sequence[Row], scores: Sequence[Row], pictured: Collection[str]
) -> dict[str, list[Tile]]:
    """`pictured` has the runs with a screenshot."""
    cells = defaultdict(list)
    for run in scores:
        cells[run["task"], Arm.of(run)].append(run)

    def tile(arm: Row, runs: list[Row]) -> Tile:
        return Tile(arm, runs, _typical(runs, pictured) if runs else None)

    tasks = sorted({run["task"] for run in scores})
    return {task: [tile(arm, cells[task, Arm.of(arm)]) for arm in arms] for task in tasks}


def _typical(runs: list[Row], pictured: Collection[str]) -> Row:
    """The median by violations, of the completed runs with a screenshot if there are any."""

    def fitness(run: Row) -> tuple[bool, ...]:
        return run["run_id"] in pictured, run["completed"], run["violations"] is not None

    best = max(map(fitness, runs))
    fittest = [run for run in runs if fitness(run) == best]
    return sorted(fittest, key=lambda run: run["violations"] or 0)[(len(fittest) - 1) // 2]
