"""From a batch's findings and costs to its answer: does this context help, and at what price?"""

from functools import partial

import dagster as dg

from vektos_pipeline.config.scoring import read_weights
from vektos_pipeline.defs import metadata
from vektos_pipeline.defs.io import report_files, table
from vektos_pipeline.defs.resources import Records, TheProject
from vektos_pipeline.report import files, results
from vektos_pipeline.rows.comparisons import aggregate_rows, baseline_of, comparison_rows
from vektos_pipeline.rows.scores import score_rows
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES


@dg.asset(
    **table(
        SCORES,
        code=score_rows,
        settings=lambda project: read_weights(project.config).model_dump(),
        keep_history=True,
    ),
    group_name="answer",
)
def scores(
    runs: ByBatch,
    source_findings: ByBatch,
    compile_findings: ByBatch,
    page_findings: ByBatch,
    findings: ByBatch,
    judgments: ByBatch,
    token_costs: ByBatch,
    project: TheProject,
) -> ByBatch:
    """Each run's violations, score and cost, and what could not be measured."""
    stages = source_findings, compile_findings, page_findings
    weights = read_weights(project.config).model_dump()
    return runs.map(score_rows, *stages, findings, judgments, token_costs, weights)


@dg.asset(**table(AGGREGATED_SCORES, code=aggregate_rows, records=baseline_of), group_name="answer")
def aggregated_scores(scores: ByBatch, records: Records) -> ByBatch:
    """One row for each context, agent and model, with intervals."""
    return records.map(aggregate_rows, scores)


@dg.asset(
    **table(COMPARISONS, code=comparison_rows, records=baseline_of, details=metadata.of_chart),
    deps=["aggregated_scores"],  # For its chart.
    group_name="answer",
)
def comparisons(scores: ByBatch, records: Records) -> ByBatch:
    """Each context against the baseline, with a verdict."""
    return records.map(comparison_rows, scores)


@dg.asset(
    **report_files(version=files.version, details=metadata.of_answer),
    deps=[table.name for table in (*results.REQUIRED, *results.OPTIONAL)],
    group_name="answer",
)
def report(project: TheProject) -> ByBatch:
    """report.html, results.json and manifest.json: the answer for one batch."""
    return ByBatch(partial(files.render_and_renew, project))
