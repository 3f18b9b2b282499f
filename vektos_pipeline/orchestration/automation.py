"""Sensors, and the schedule. Nothing that spends or regrades is on until the user turns it on."""

import json
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import groupby

import dagster as dg

from vektos_pipeline.batches.plan import new_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.run import WEEKLY, read_run_options
from vektos_pipeline.derive.refresh import outdated
from vektos_pipeline.derive.targets import PARQUET_TARGETS, REPORT
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.orchestration import metadata, partitions
from vektos_pipeline.orchestration.jobs import (
    BATCH_TAG,
    CONFIG_TAG,
    REGRADE,
    RUN_BATCH,
    launch_batch,
    run_config,
)
from vektos_pipeline.orchestration.partitions import BATCHES
from vektos_pipeline.orchestration.steps import key_of
from vektos_pipeline.store.tables.findings import PAGE_FINDINGS

# What was due longer ago, while Dagster was stopped, spends nothing by surprise when it starts.
_LAUNCH_EXPIRES = timedelta(minutes=15)
_ON = dg.DefaultSensorStatus.RUNNING


@dg.sensor(minimum_interval_seconds=10, default_status=_ON)
def sync_batches(
    context: dg.SensorEvaluationContext, project: dg.ResourceParam[Project]
) -> dg.SensorResult:
    """Tells Dagster of the batches and partitions in the store, so its own state is disposable."""
    new, gone = partitions.differences(context.instance, project.store)
    return dg.SensorResult(
        dynamic_partitions_requests=[
            *([BATCHES.build_add_request(new)] if new else []),
            *([BATCHES.build_delete_request(gone)] if gone else []),
        ],
        asset_events=[
            dg.AssetMaterialization(target.name, partition=batch, metadata=details)
            for batch in new
            for target in PARQUET_TARGETS
            if target.table.partitioned
            and (details := metadata.of_partition(project.store, target.table, batch))
        ],
    )


@dg.sensor(job_name=RUN_BATCH, minimum_interval_seconds=3, default_status=_ON)
def start_batches(context: dg.SensorEvaluationContext) -> list[dg.RunRequest]:
    """Runs each batch that `launch_batch` has planned, once."""
    recent = dg.RunsFilter(
        job_name=launch_batch.name,
        statuses=[dg.DagsterRunStatus.SUCCESS],
        updated_after=datetime.now(UTC) - _LAUNCH_EXPIRES,
    )
    known = context.instance.get_dynamic_partitions(partitions.NAME)
    return [
        dg.RunRequest(
            run_key=form.run_id,
            partition_key=form.tags[BATCH_TAG],
            run_config=json.loads(form.tags[CONFIG_TAG]),
        )
        for form in context.instance.get_runs(recent)
        if form.tags.get(BATCH_TAG) in known
    ]


@dg.sensor(job_name=REGRADE, minimum_interval_seconds=30)
def regrade_on_change(
    context: dg.SensorEvaluationContext, project: dg.ResourceParam[Project]
) -> dg.SensorResult:
    """Regrades history when a grader, a price or a weight changes. Calls no model."""
    versions = digest([t.version(project) for t in PARQUET_TARGETS], REPORT.version(project))
    if versions == context.cursor:
        return dg.SensorResult(skip_reason="No grader, price or weight has changed.")
    partitions.sync(context.instance, project.store)
    batches = context.instance.get_dynamic_partitions(partitions.NAME)
    requests = []
    # A batch that was only ever read as source is not sent through the browser unasked.
    for code_graders, alike in groupby(batches, partial(project.store.has, PAGE_FINDINGS)):
        work = {
            b: names for b in alike if (names := outdated(project, b, code_graders=code_graders))
        }
        if work:
            request = dg.RunRequest(
                tags=partitions.range_tags(next(iter(work)), next(reversed(work))),
                asset_selection=[key_of(name) for name in sorted(set().union(*work.values()))],
                run_config=run_config(graders="all" if code_graders else "source"),
            )
            requests.append(request)
    return dg.SensorResult(requests, cursor=versions)


def build_schedule(project: Project) -> dg.ScheduleDefinition:
    written = read_run_options(project.config).schedule

    @dg.schedule(
        cron_schedule=written.cron if written else WEEKLY,
        job=launch_batch,
        execution_timezone="UTC",
    )
    def recurring_batch(
        context: dg.ScheduleEvaluationContext, project: dg.ResourceParam[Project]
    ) -> dg.RunRequest | dg.SkipReason:
        """Runs the batch that vektos.toml describes, under the budget of its `[schedule]`."""
        if (schedule := read_run_options(project.config).schedule) is None:
            return dg.SkipReason("vektos.toml has no [schedule] with a budget_usd.")
        if datetime.now(UTC) - context.scheduled_execution_time > _LAUNCH_EXPIRES:
            return dg.SkipReason("Dagster was not running at that time.")
        name = new_name("scheduled", context.scheduled_execution_time)
        form = {"batch": name, "budget_usd": float(schedule.budget_usd)}
        return dg.RunRequest(name, {"ops": {"plan_batch": {"config": form}}})

    return recurring_batch


SENSORS = [sync_batches, start_batches, regrade_on_change]
