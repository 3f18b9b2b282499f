"""Rows of `scores`, grouped as they are averaged and compared."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from vektos_pipeline.scoring.outcomes import Outcome, graded_alike, usual_graders
from vektos_pipeline.store.schema import Row


class Arm(NamedTuple):
    """The runs that differ only in task and repetition."""

    agent: str
    model: str
    context: str

    @classmethod
    def of(cls, row: Row) -> "Arm":
        return cls(row["agent"], row["model"], row["context"])


def outcomes_by_arm(scores: Sequence[Row]) -> dict[Arm, list[Outcome]]:
    """Rows of `scores` as they enter means. An arm with only infrastructure errors is empty."""
    arms: dict[Arm, list[Outcome]] = {arm: [] for arm in sorted(set(map(Arm.of, scores)))}
    for row in scores:
        if row["status"] != "infra-error":
            arms[Arm.of(row)].append(_outcome(row))
    every = [outcome for outcomes in arms.values() for outcome in outcomes]
    if 2 * sum(run.unseen for run in every) > len(every):
        # The few that are left are those that failed before a browser was needed.
        arms = {arm: [replace(run, unseen=True) for run in runs] for arm, runs in arms.items()}
    usual = usual_graders(every)
    return {arm: [graded_alike(run, usual) for run in runs] for arm, runs in arms.items()}


def _outcome(row: Row) -> Outcome:
    return Outcome(
        task=row["task"],
        completed=row["completed"],
        violations=row["violations"],
        score=row["score"],
        gate=row["gate"],
        cost_usd=row["cost_usd"],
        graders=_keys(row["grader_versions"]),
        adoption=row.get("adoption"),
        unseen="completed" in _keys(row.get("unmeasured", "{}")),
        # Scores from an earlier release lack some of these until they are regraded.
        ignored=row["ignored_findings"],
        uses=row.get("violation_uses"),
        fulfilment=row["fulfilment"],
        source_fulfilment=row.get("source_fulfilment"),
        system_elements=row.get("system_elements"),
        bypasses=row.get("bypasses") or 0,
        hides_code=bool(row.get("hides_code")),
        family=row.get("family"),
    )


@cache
def _keys(text: str) -> frozenset[str]:
    return frozenset(json.loads(text))
