"""A batch's current grades beside earlier ones."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import pyarrow as pa
import pyarrow.compute as pc

from vektos_pipeline.batches.plan import Plan
from vektos_pipeline.report.notices import GraderFailure, grader_failures
from vektos_pipeline.report.results import grader_versions
from vektos_pipeline.rows.comparisons import compare_scores
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.store import Edition, Store
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.scores import SCORES

GRADES = ("violations", "score", "gate", "cost_usd")


@dataclass(frozen=True)
class Grades:
    """Of one moment."""

    at: datetime
    runs: dict[str, Row]
    comparisons: list[Row]
    rules: Counter[str]
    graders: dict[str, str]
    failures: list[GraderFailure]


@dataclass(frozen=True)
class BeforeAndAfter:
    """Of the runs that both editions have, so that a batch that grew does not seem regraded."""

    before: Grades
    after: Grades
    later_runs: int

    @classmethod
    def read(cls, store: Store, plan: Plan, before: Edition, after: Edition) -> "BeforeAndAfter":
        old, new = before.arrow(SCORES), after.arrow(SCORES)

        def grades(edition: Edition, scores: pa.Table) -> Grades:
            rows = scores.to_pylist()
            return Grades(
                edition.published_at,
                {row["run_id"]: row for row in rows},
                list(compare_scores(rows, plan.baseline)),
                violations_by_rule(store, plan.name, edition.published_at, scores["run_id"]),
                grader_versions(scores),
                grader_failures(scores),
            )

        shared = of_runs(new, old["run_id"])
        return cls(
            grades(before, of_runs(old, new["run_id"])),
            grades(after, shared),
            later_runs=len(new) - len(shared),
        )

    @property
    def rules(self) -> list[tuple[str, int, int]]:
        """Each rule whose count changed, with both counts. The largest change is first."""
        old, new = self.before.rules, self.after.rules
        counts = ((rule, old[rule], new[rule]) for rule in old | new if old[rule] != new[rule])
        return sorted(counts, key=lambda each: (-abs(each[2] - each[1]), -each[2], each[0]))

    @property
    def changed_runs(self) -> list[tuple[Row, Row]]:
        """Those whose violations changed most come first."""
        pairs = ((self.before.runs[run_id], run) for run_id, run in self.after.runs.items())
        changed = [(old, new) for old, new in pairs if any(old[n] != new[n] for n in GRADES)]
        return sorted(
            changed, key=lambda p: -abs((p[1]["violations"] or 0) - (p[0]["violations"] or 0))
        )

    @property
    def graders(self) -> dict[str, list[str]]:
        old, new = self.before.graders, self.after.graders
        changes = {
            "New": new.keys() - old.keys(),
            "Gone": old.keys() - new.keys(),
            "Changed": {name for name in old.keys() & new.keys() if old[name] != new[name]},
        }
        return {change: sorted(names) for change, names in changes.items() if names}


def violations_by_rule(store: Store, batch: str, at: datetime, run_ids: pa.Array) -> Counter[str]:
    """As those runs stood at that time."""
    earlier = [edition for edition in store.history(FINDINGS, batch) if edition.published_at <= at]
    if not earlier:
        return Counter()
    found = of_runs(earlier[-1].arrow(FINDINGS, ["run_id", "rule", "ignored", "covered"]), run_ids)
    counted = found.filter(pc.invert(pc.or_(found["ignored"], found["covered"])))
    return Counter(
        {each["values"]: each["counts"] for each in counted["rule"].value_counts().to_pylist()}
    )


def of_runs(table: pa.Table, run_ids: pa.Array) -> pa.Table:
    return table.filter(pc.is_in(table["run_id"], run_ids))
