"""A batch's violations by family, by task and by rule, with a column for each context."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from vektos_pipeline.report.arms import Arm
from vektos_pipeline.store.schema import Row

RULES_SHOWN = 12


@dataclass(frozen=True)
class TaskCell:
    runs: int
    completed: int
    violations: float | None
    """The mean of the completed runs."""


@dataclass(frozen=True)
class RuleCount:
    rule: str
    grader: str
    total: int
    per_run: list[float | None]
    """For each arm: the mean of its graded runs."""


def by_task(arms: Sequence[Row], scores: Sequence[Row]) -> dict[str, list[TaskCell]]:
    cells = defaultdict(list)
    for run in scores:
        if run["status"] != "infra-error":
            cells[run["task"], Arm.of(run)].append(run)

    def cell(runs: list[Row]) -> TaskCell:
        counts = [r["violations"] for r in runs if r["completed"] and r["violations"] is not None]
        return TaskCell(len(runs), len(counts), fmean(counts) if counts else None)

    tasks = sorted({run["task"] for run in scores})
    return {task: [cell(cells[task, Arm.of(arm)]) for arm in arms] for task in tasks}


def by_family(arms: Sequence[Row], scores: Sequence[Row]) -> dict[str, list[TaskCell]]:
    """Tasks weigh the same. It is empty if no task has a family."""
    family_of = {run["task"]: run["family"] for run in scores}
    if not any(family_of.values()):
        return {}
    families = defaultdict(list)
    for task, cells in by_task(arms, scores).items():
        families[family_of[task] or "(none)"].append(cells)

    def joined(cells: Sequence[TaskCell]) -> TaskCell:
        means = [cell.violations for cell in cells if cell.violations is not None]
        runs, completed = sum(c.runs for c in cells), sum(c.completed for c in cells)
        return TaskCell(runs, completed, fmean(means) if means else None)

    return {
        family: [joined(cells) for cells in zip(*tasks, strict=True)]
        for family, tasks in sorted(families.items())
    }


def by_rule(arms: Sequence[Row], scores: Sequence[Row], findings: Sequence[Row]) -> list[RuleCount]:
    """The commonest rules, in all runs that were graded, completed or not."""
    arm_of = {run["run_id"]: Arm.of(run) for run in scores if run["violations"] is not None}
    runs = Counter(arm_of.values())
    counts: dict[tuple[str, str], Counter[Arm]] = defaultdict(Counter)
    for finding in findings:
        if is_counted(finding) and (arm := arm_of.get(finding["run_id"])):
            counts[finding["rule"], finding["grader"]][arm] += 1
    columns = [Arm.of(arm) for arm in arms]
    rules = [
        RuleCount(*rule, found.total(), [found[a] / runs[a] if runs[a] else None for a in columns])
        for rule, found in counts.items()
    ]
    return sorted(rules, key=lambda rule: (-rule.total, rule.rule, rule.grader))[:RULES_SHOWN]


def is_counted(finding: Row) -> bool:
    return not (finding["ignored"] or finding["covered"])
