"""The tables that answer the question: each run's score, each context's, and their comparison."""

from vektos_pipeline.scoring.dimensions import DIMENSIONS
from vektos_pipeline.scoring.guards import GUARDS
from vektos_pipeline.store.schema import CELL, KIND_OF_TASK, RUN_ID, Column, Kind, Table

_ARM = tuple(column for column in CELL if column.name in ("context", "agent", "model"))
_IS_SAMPLE = Column("is_sample", "boolean", "True for the demo's runs, which measure nothing.")


def bound_name(figure: str, bound: str) -> str:
    """The column of a figure's `low`, `high`, `these_low` or `these_high`. A unit stays last."""
    stem = figure.removesuffix("_usd")
    return f"{stem}_{bound}{figure[len(stem) :]}"


def _figure(name: str, description: str) -> tuple[Column, ...]:
    """A figure, with its 95% intervals on tasks like these and on these tasks."""
    kind: Kind = "usd" if name.endswith("_usd") else "float"
    bounds = {
        "low": "The lower end of its 95% interval on tasks like these. Null with one task.",
        "high": "The upper end.",
        "these_low": "The lower end of its 95% interval on these tasks. Null with one run.",
        "these_high": "The upper end.",
    }
    return (
        Column(name, kind, description, True),
        *(Column(bound_name(name, bound), kind, text, True) for bound, text in bounds.items()),
    )


def _guard(name: str) -> tuple[Column, ...]:
    return (
        Column(f"{name}_guard", "text", "`held`, `open` or `lost`. Null if not measured.", True),
        *_figure(f"{name}_diff", f"The context's {name} less the baseline's, as the guard has it."),
    )


SCORES = Table(
    "scores",
    "One row for each run. What was not measured is null, and `unmeasured` says why.",
    (
        RUN_ID,
        *CELL,
        Column("status", "text", "As in `runs`. An `infra-error` has no grades."),
        _IS_SAMPLE,
        Column("completed", "boolean", "Whether it ended with a page that has the task's texts."),
        Column("violations", "integer", "Findings neither ignored nor covered.", True),
        Column("ignored_findings", "integer", "Those that its `vektos-ignore` comments set aside."),
        Column("score", "float", "From 0 to 100.", True),
        Column("gate", "text", "`pass`, `review` or `fail`.", True),
        Column(
            "cost_usd",
            "usd",
            "Its `generation` requests but the lost. Null unless all are priced.",
            True,
        ),
        *(Column(d.name, "float", f"{d.title}, from 0 to 100.", True) for d in DIMENSIONS),
        Column("fulfilment", "float", "The share of the task that its page has, 0 to 1.", True),
        Column("basis", "json", "The weight of each dimension in `score`. They add up to 1."),
        Column("gate_reasons", "json", "Why the gate is not `pass`, worst first."),
        Column("grader_versions", "json", "The fingerprint of each grader that looked."),
        Column("unmeasured", "json", "The reason for each grader or figure that is missing."),
        Column(
            "adoption",
            "float",
            "Of its elements for which the system has a component, the share that are the "
            "system's, 0 to 1.",
            True,
        ),
        *KIND_OF_TASK,
        Column(
            "violation_uses",
            "integer",
            "Its violations and ignored findings, each as often as its value is used.",
            True,
        ),
        Column(
            "hides_code",
            "boolean",
            "Whether it has a `ts-ignore` or an `unreadable-style`, or changed code or tokens "
            "outside `src/task/`.",
            True,
        ),
        Column(
            "source_fulfilment",
            "float",
            "The share of the task's wording that its source has, 0 to 1. It stands in for "
            "`fulfilment` in a comparison where no page was run.",
            True,
        ),
        Column("system_elements", "integer", "The system's, as `adoption` counts them.", True),
        Column("bypasses", "integer", "Its native elements and hand-made components.", True),
    ),
)

AGGREGATED_SCORES = Table(
    "aggregated_scores",
    "One row for each context, agent and model. In every mean, tasks weigh the same.",
    (
        *_ARM,
        Column("is_baseline", "boolean", "Whether the other contexts are compared with it."),
        _IS_SAMPLE,
        Column("runs", "integer", "Its runs, but for infrastructure errors."),
        Column("infra_errors", "integer", "Runs that the infrastructure failed. In no mean."),
        Column("counted_runs", "integer", "Completed, fully graded runs: `mean_violations`."),
        Column("scored_runs", "integer", "Runs with a score: `mean_score` and `pass_rate`."),
        Column("priced_runs", "integer", "Runs with a known cost: `mean_cost_usd`."),
        Column("tasks", "integer", "How many tasks `counted_runs` cover."),
        Column("completion_rate", "float", "The share of its runs that completed.", True),
        *_figure("mean_violations", "Violations in a completed run."),
        *_figure("mean_score", "The score of a run. One that wrote nothing has 0."),
        *_figure("pass_rate", "The share of its runs whose gate is `pass`."),
        *_figure("mean_cost_usd", "The cost of a run."),
        Column(
            "total_cost_usd",
            "usd",
            "Of its `runs`, without lost requests. Null unless all are priced.",
            True,
        ),
        Column("cost_per_pass_usd", "usd", "`mean_cost_usd` over `pass_rate`.", True),
        Column(
            "on_frontier",
            "boolean",
            "Whether no other row of the batch beats it on cost, violations and completion.",
            True,
        ),
        *_figure("mean_adoption", "The `adoption` of a completed run."),
    ),
)

COMPARISONS = Table(
    "comparisons",
    "One row for each context, agent and model but the baseline's, paired with that by task.",
    (
        *_ARM,
        Column("baseline", "text", "The context that it is compared with."),
        _IS_SAMPLE,
        Column(
            "verdict",
            "text",
            "`helps`, `hurts`, `no-difference`, `not-enough-data`, `completes-less`, or "
            "`trade-off`, where it cut violations but lost fulfilment or adoption.",
        ),
        Column("answer", "text", "The comparison in one sentence, and then what limits it."),
        Column("tasks", "integer", "The tasks that both contexts completed."),
        Column("baseline_runs", "integer", "The baseline's completed runs of those tasks."),
        Column("context_runs", "integer", "The context's."),
        Column(
            "baseline_violations",
            "float",
            "The baseline's mean on those tasks, ignored findings included.",
            True,
        ),
        Column("context_violations", "float", "The context's.", True),
        Column("baseline_completion", "float", "Its completion rate on tasks both ran.", True),
        Column("context_completion", "float", "The context's.", True),
        *_figure(
            "ratio",
            "`context_violations` over `baseline_violations`. "
            "Where the baseline has none, it and its upper ends are null.",
        ),
        *_figure("violations_diff", "The context's mean violations less the baseline's."),
        *_figure("score_diff", "The same for the score."),
        *_figure("pass_rate_diff", "The same for the pass rate."),
        *_figure("cost_diff_usd", "The same for the cost of a run."),
        Column(
            "cost_per_violation_avoided_usd",
            "usd",
            "Negative if it saves money too. Null if it avoids none, or a guard is lost.",
            True,
        ),
        Column("tasks_needed", "integer", "How many tasks in all would likely decide it.", True),
        Column("repetitions_needed", "integer", "Or how many repetitions of these.", True),
        *(column for name in GUARDS for column in _guard(name)),
    ),
)

TABLES = (SCORES, AGGREGATED_SCORES, COMPARISONS)
