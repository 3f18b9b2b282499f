"""What the graders and the judge find. Only `judgments` pays, and only when `spend` is set."""

import dagster as dg

from vektos_pipeline.batches.judging import judge_batch
from vektos_pipeline.config.scoring import read_waivers
from vektos_pipeline.defs.io import table
from vektos_pipeline.defs.resources import Options, Records, TheProject
from vektos_pipeline.defs.spending import budget_of, is_paused, pausing
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.rows.findings import finding_rows
from vektos_pipeline.rows.judgments import judgment_rows, judgments_state
from vektos_pipeline.rows.stages import Stage, code_rows, source_rows, system_digest
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.tables.findings import (
    COMPILE_FINDINGS,
    FINDINGS,
    JUDGMENTS,
    PAGE_FINDINGS,
    SOURCE_FINDINGS,
)


@dg.asset(
    **table(
        SOURCE_FINDINGS,
        code=source_rows,
        settings=lambda project: project.graders.versions,
        records=system_digest,
    ),
    group_name="grading",
)
def source_findings(
    runs: ByBatch, generated_code: ByBatch, records: Records, project: TheProject
) -> ByBatch:
    """What the source graders find by reading each run's code."""
    stage = Stage(project, SOURCE_FINDINGS, project.graders.versions)
    return records.map(source_rows, runs, generated_code, stage)


@dg.asset(
    **table(
        COMPILE_FINDINGS,
        code=code_rows,
        settings=lambda _: compiling.versions(),
        records=system_digest,
        runs_code=True,
    ),
    group_name="grading",
)
def compile_findings(
    runs: ByBatch, generated_code: ByBatch, records: Records, project: TheProject
) -> ByBatch:
    """What `tsc` and `oxlint` find in each run's code."""
    stage = Stage(project, COMPILE_FINDINGS, compiling.versions())
    return records.map(code_rows, runs, generated_code, stage, compiling.grade)


@dg.asset(
    **table(
        PAGE_FINDINGS,
        code=code_rows,
        settings=lambda _: rendering.versions(),
        records=system_digest,
        runs_code=True,
    ),
    group_name="grading",
)
def page_findings(
    runs: ByBatch, generated_code: ByBatch, records: Records, project: TheProject
) -> ByBatch:
    """What a browser finds by rendering and using each run's page."""
    stage = Stage(project, PAGE_FINDINGS, rendering.versions())
    return records.map(code_rows, runs, generated_code, stage, rendering.grade)


@dg.asset(
    **table(
        FINDINGS,
        code=finding_rows,
        settings=lambda project: project.config.data.get("waivers"),
        keep_history=True,
    ),
    group_name="grading",
)
def findings(
    runs: ByBatch,
    source_findings: ByBatch,
    compile_findings: ByBatch,
    page_findings: ByBatch,
    project: TheProject,
) -> ByBatch:
    """The findings of all three stages, with waivers applied and each mistake counted once."""
    waivers = read_waivers(project.config)
    return runs.map(finding_rows, source_findings, compile_findings, page_findings, waivers)


@dg.asset(
    **table(JUDGMENTS, code=judgment_rows, records=judgments_state),
    deps=["generated_code"],
    group_name="generation",
)
def judgments(
    context: dg.OpExecutionContext, records: Records, project: TheProject, options: Options
) -> ByBatch:
    """What the judge said of each run. A sample that is missing is paid for."""
    if options.spend and not is_paused(context):
        with pausing(context):
            for name in context.partition_keys:
                judge_batch(project, records.of(name), budget_of(context.run))
    return records.map(judgment_rows, project)
