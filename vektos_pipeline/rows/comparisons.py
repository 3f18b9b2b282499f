"""Builds `aggregated_scores` and `comparisons` from a batch's scores."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from math import isfinite

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.report.arms import Arm, outcomes_by_arm
from vektos_pipeline.scoring.aggregating import aggregate, on_frontier
from vektos_pipeline.scoring.comparing import Comparison, compare
from vektos_pipeline.scoring.guards import GUARDS
from vektos_pipeline.scoring.intervals import Estimate
from vektos_pipeline.scoring.outcomes import COST, SCORE, VIOLATIONS
from vektos_pipeline.scoring.wording import SAMPLE_NOTICE, answer
from vektos_pipeline.store.partitions import Partition
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.tables.scores import bound_name

_LARGEST_USD = 1e6


def aggregate_rows(batch: Batch, partition: Partition) -> Iterator[Row]:
    scores, baseline = partition.rows(), batch.plan.baseline
    rows_of = defaultdict(list)
    for row in scores:
        rows_of[Arm.of(row)].append(row)
    arms = outcomes_by_arm(scores)
    aggregates = {arm: aggregate(outcomes) for arm, outcomes in arms.items()}

    for arm in sorted(arms, key=lambda a: (a.agent, a.model, a.context != baseline, a.context)):
        rows, outcomes, means = rows_of[arm], arms[arm], aggregates[arm]
        costs = [row["cost_usd"] for row in rows if row["status"] != "infra-error"]
        yield {
            **arm._asdict(),
            "is_baseline": arm.context == baseline,
            "is_sample": any(row["is_sample"] for row in rows),
            "runs": len(outcomes),
            "infra_errors": len(rows) - len(outcomes),
            "counted_runs": sum(VIOLATIONS.of(run) is not None for run in outcomes),
            "scored_runs": sum(SCORE.of(run) is not None for run in outcomes),
            "priced_runs": sum(COST.of(run) is not None for run in outcomes),
            "tasks": means.tasks,
            "completion_rate": _rounded(means.completion_rate),
            **_figure("mean_violations", means.violations),
            **_figure("mean_score", means.score),
            **_figure("pass_rate", means.pass_rate),
            **_figure("mean_cost_usd", means.cost_usd),
            **_figure("mean_adoption", means.adoption),
            "total_cost_usd": None if None in costs or not costs else sum(costs),
            "cost_per_pass_usd": _usd(means.cost_per_pass_usd),
            "on_frontier": on_frontier(means, list(aggregates.values())),
        }


def comparison_rows(batch: Batch, partition: Partition) -> Iterator[Row]:
    return compare_scores(partition.rows(), batch.plan.baseline)


def compare_scores(scores: list[Row], baseline: str) -> Iterator[Row]:
    samples = {Arm.of(row) for row in scores if row["is_sample"]}
    arms = outcomes_by_arm(scores)
    if not any(arm.context == baseline for arm in arms):
        return
    for arm, outcomes in arms.items():
        if baseline and arm.context != baseline:
            result = compare(arms.get(arm._replace(context=baseline), []), outcomes)
            sentence = answer(result, arm.context, baseline)
            yield {
                **arm._asdict(),
                "baseline": baseline,
                "is_sample": arm in samples,
                "answer": f"{SAMPLE_NOTICE}. {sentence}" if arm in samples else sentence,
                **_comparison_columns(result),
            }


def _comparison_columns(result: Comparison) -> Row:
    completion = result.guard("completion")
    columns = {
        "verdict": result.verdict,
        "tasks": result.tasks,
        "baseline_runs": result.baseline.runs,
        "context_runs": result.context.runs,
        "baseline_violations": _rounded(result.baseline.violations),
        "context_violations": _rounded(result.context.violations),
        "baseline_completion": _rounded(completion.baseline) if completion else None,
        "context_completion": _rounded(completion.context) if completion else None,
        **_figure("ratio", result.ratio),
        **_figure("violations_diff", result.violations),
        **_figure("score_diff", result.score),
        **_figure("pass_rate_diff", result.pass_rate),
        **_figure("cost_diff_usd", result.cost_usd),
        "cost_per_violation_avoided_usd": _usd(result.cost_per_violation_avoided_usd),
        "tasks_needed": result.tasks_needed,
        "repetitions_needed": result.repetitions_needed,
    }
    for name in GUARDS:
        guard = result.guard(name)
        columns[f"{name}_guard"] = guard.state if guard else None
        columns |= _figure(f"{name}_diff", guard.change if guard else Estimate())
    return columns


def _figure(name: str, estimate: Estimate) -> Row:
    stored = _usd if name.endswith("_usd") else _rounded
    ends = (*(estimate.like or (None, None)), *(estimate.these or (None, None)))
    bounds = zip(("low", "high", "these_low", "these_high"), ends, strict=True)
    return {name: stored(estimate.value)} | {bound_name(name, b): stored(end) for b, end in bounds}


def _rounded(value: float | None) -> float | None:
    """To ten digits, past which machines differ. What has no bound is null."""
    return float(f"{value:.10g}") if value is not None and isfinite(value) else None


def _usd(value: float | None) -> Decimal | None:
    return Decimal(f"{value:.9f}") if value is not None and abs(value) < _LARGEST_USD else None


def baseline_of(batch: Batch, _: object) -> str:
    return batch.plan.baseline
