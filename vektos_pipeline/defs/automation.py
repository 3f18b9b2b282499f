"""Sensors, and the schedule. Nothing that spends or regrades is on until the user turns it on."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import groupby

import dagster as dg

from vektos_pipeline.batches.batch import REGRADE_LEASE, is_running
from vektos_pipeline.batches.plan import new_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.run import WEEKLY, read_run_options
from vektos_pipeline.defs.assets import Staleness, batch_assets
from vektos_pipeline.defs.checks import staleness_results
from vektos_pipeline.defs.improving import AFTER_TAG, FORM_TAG, advance_job, improve
from vektos_pipeline.defs.io import STORAGE, describe, writer_of
from vektos_pipeline.defs.jobs import (
    BATCH_TAG,
    CONFIG_TAG,
    REGRADE,
    RUN_BATCH,
    launch_batch,
    run_config,
)
from vektos_pipeline.defs.resources import TheProject
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.orchestration import internals, partitions
from vektos_pipeline.orchestration.partitions import BATCHES
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.leases import is_held
from vektos_pipeline.store.writers import stamp_of

# What was due longer ago, while Dagster was stopped, spends nothing by surprise when it starts.
_LAUNCH_EXPIRES = timedelta(minutes=15)
_ENDED = [dg.DagsterRunStatus(name) for name in ("SUCCESS", "FAILURE", "CANCELED")]
_ON = dg.DefaultSensorStatus.RUNNING


@dg.sensor(minimum_interval_seconds=10, default_status=_ON)
def sync_batches(context: dg.SensorEvaluationContext, project: TheProject) -> dg.SensorResult:
    """Tells Dagster what the store holds and what is out of date. Its own state is disposable."""
    instance, store = context.instance, project.store
    new, gone = partitions.differences(instance, store)
    # A regrade from the command line may be on another Dagster instance, but it takes this lease.
    regrades = store.files.list(f"leases/{REGRADE_LEASE}"), is_held(store.files, REGRADE_LEASE)
    state = digest(_state(instance, project), store.batches(), regrades)
    if state == context.cursor and not (new or gone):
        return dg.SensorResult(skip_reason="Nothing has changed.")
    _report_stored(instance, project)
    return dg.SensorResult(
        dynamic_partitions_requests=[
            *([BATCHES.build_add_request(new)] if new else []),
            *([BATCHES.build_delete_request(gone)] if gone else []),
        ],
        asset_events=[dg.AssetCheckEvaluation(**each) for each in staleness_results(project)],
        cursor=state,
    )


def _state(instance: dg.DagsterInstance, project: Project, job: str | None = None) -> str:
    """Changes with any asset's version, and whenever a batch or a Dagster run of `job` ends."""
    ended = dg.RunsFilter(job_name=job, statuses=_ENDED)
    latest = instance.get_run_records(ended, limit=1, order_by="update_timestamp")
    return digest(
        [STORAGE[spec.key].version(project) for spec in batch_assets()],
        [batch for batch in project.store.batches() if is_running(project.store, batch)],
        [record.dagster_run.run_id for record in latest],
    )


def _report_stored(instance: dg.DagsterInstance, project: Project) -> None:
    """Reports each partition that Dagster does not know as it is, after those of its parents."""
    for spec in batch_assets():
        writer, event = writer_of(spec, project), internals.materializations(instance, spec)
        known = internals.data_versions(instance, spec.key)
        # A new version may give the same rows, and Dagster's index has only their data version.
        latest = instance.get_latest_materialization_code_versions([spec.key])[spec.key]
        for batch in project.store.batches() if spec.partitions_def else [""]:
            stamp = writer.stamp(batch, partial(stamp_of, project.store, batch))
            if stamp and (
                known.get(batch) != stamp.digest or latest != stamp.version == writer.version
            ):
                with suppress(StoreError):
                    facts = describe(project, spec.key, batch, stamp)
                    instance.report_runless_asset_event(
                        event(batch, stamp.digest, stamp.version, facts)
                    )


@dg.sensor(job_name=RUN_BATCH, minimum_interval_seconds=3, default_status=_ON)
def start_batches(context: dg.SensorEvaluationContext) -> list[dg.RunRequest]:
    """Runs each batch that `launch_batch` or `improve` has planned, once."""
    known = context.instance.get_dynamic_partitions(partitions.NAME)
    forms = (run for job in (launch_batch, improve) for run in _just_ended(context, job.name))
    return [_start(f) for f in forms if f.is_success and f.tags.get(BATCH_TAG) in known]


@dg.sensor(job_name=improve.name, minimum_interval_seconds=10, default_status=_ON)
def continue_improving(context: dg.SensorEvaluationContext) -> list[dg.RunRequest]:
    """Takes a job of `improve` on when its batch has ended. Cancelling that batch stops the job."""
    return [
        dg.RunRequest(
            run.run_id,
            {"ops": {advance_job.name: {"config": json.loads(run.tags[FORM_TAG])}}},
            tags={AFTER_TAG: partitions.batches_of(context.instance, run)[0]},
        )
        for run in _just_ended(context, RUN_BATCH)
        if FORM_TAG in run.tags and run.status != dg.DagsterRunStatus.CANCELED
    ]


def _just_ended(context: dg.SensorEvaluationContext, job: str) -> Sequence[dg.DagsterRun]:
    since = datetime.now(UTC) - _LAUNCH_EXPIRES
    return context.instance.get_runs(
        dg.RunsFilter(job_name=job, statuses=_ENDED, updated_after=since)
    )


def _start(form: dg.DagsterRun) -> dg.RunRequest:
    config = json.loads(form.tags[CONFIG_TAG])
    source_only = config["resources"]["options"]["config"].get("graders") == "source"
    keys = [s.key for s in batch_assets() if not (source_only and STORAGE[s.key].runs_code)]
    tags = {FORM_TAG: form.tags[FORM_TAG]} if FORM_TAG in form.tags else {}
    return dg.RunRequest(
        form.run_id, config, tags, partition_key=form.tags[BATCH_TAG], asset_selection=keys
    )


@dg.sensor(job_name=REGRADE, minimum_interval_seconds=30)
def regrade_on_change(context: dg.SensorEvaluationContext, project: TheProject) -> dg.SensorResult:
    """Regrades history when a grader, a price or a weight changes. Calls no model."""
    # A batch that is running keeps the settings of its start, so its end is a reason to look again.
    state = _state(context.instance, project, RUN_BATCH)
    if state == context.cursor:
        return dg.SensorResult(skip_reason="No grader, price or weight has changed.")
    partitions.sync(context.instance, project.store)
    staleness, requests = Staleness(project), []
    outdated = staleness.of_store()

    def graders_for(batch: str) -> str | None:
        return ("all" if staleness.was_rendered(batch) else "source") if batch in outdated else None

    batches = context.instance.get_dynamic_partitions(partitions.NAME)
    for graders, neighbours in groupby(batches, graders_for):
        if work := [batch for batch in neighbours if outdated.get(batch)]:
            names = sorted({name for batch in work for name in outdated[batch]})
            request = dg.RunRequest(
                tags=partitions.range_tags(work[0], work[-1]),
                asset_selection=[dg.AssetKey.from_user_string(name) for name in names],
                run_config=run_config(graders=graders),
            )
            requests.append(request)
    return dg.SensorResult(requests, cursor=state)


def build_schedule(project: Project) -> dg.ScheduleDefinition:
    written = read_run_options(project.config).schedule

    @dg.schedule(
        cron_schedule=written.cron if written else WEEKLY,
        job=launch_batch,
        execution_timezone="UTC",
    )
    def recurring_batch(
        context: dg.ScheduleEvaluationContext, project: TheProject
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


SENSORS = [sync_batches, start_batches, continue_improving, regrade_on_change]
