"""Asset checks. Each names what it found."""

import hashlib
import json
from collections.abc import Callable, Iterator
from typing import Any

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs.assets import Staleness, batch_assets
from vektos_pipeline.defs.resources import Options, TheProject
from vektos_pipeline.defs.spending import why_paused
from vektos_pipeline.orchestration.partitions import batches_of
from vektos_pipeline.rows.runs import file_bytes
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.text import counted

_SHOWN = 20
_PROVIDER_FAILED = "They ended in errors of the provider or a tool, which the table `runs` shows."
_NOT_SPENDING = "Nothing was spent, since `spend` is off."
_UP_TO_DATE = "Fails while a batch is out of date, here or upstream. `sync_batches` updates it."
_TO_REGRADE = "Out of date: {}. Materialize the job `regrade`, or run `vektos regrade`."
_TO_RESUME = (
    "To resume, launch the job launch_batch with the batch's name and a budget_usd above what it "
    "has cost. If the budget was not the cause, you can also re-execute all steps."
)


def code_matches_records(project: Project, batch: str) -> Iterator[str]:
    """Every file in the table is, byte for byte, the one that was paid for."""
    published = {
        (row["run_id"], row["path"]): (file_bytes(row), row["sha256"])
        for row in project.store.rows(GENERATED_CODE, batch)
    }
    paid = {
        (attempt.key, path): (data, hashlib.sha256(data).hexdigest())
        for attempt in project.batch(batch).runs.attempts()
        if attempt.counts and attempt.outcome
        for path, data in attempt.outcome.files.items()
    }
    for run_id, path in sorted(published.keys() | paid.keys()):
        if published.get((run_id, path)) != paid.get((run_id, path)):
            yield f"{run_id}: {path}"


def all_requests_priced(project: Project, batch: str) -> Iterator[str]:
    """Every request has a cost."""
    rows = project.store.rows(TOKEN_COSTS, batch, ["unpriced_reason"])
    yield from sorted({row["unpriced_reason"] for row in rows} - {None})


def one_score_for_each_run(project: Project, batch: str) -> Iterator[str]:
    """Every run is scored once, and each grader had one version for the whole batch."""
    scores = project.store.rows(SCORES, batch, ["run_id", "grader_versions"])
    runs = project.store.rows(RUNS, batch, ["run_id"])
    if sorted(row["run_id"] for row in scores) != sorted(row["run_id"] for row in runs):
        yield f"{batch}: {len(scores)} scores for {len(runs)} runs"
    texts = {row["grader_versions"] for row in scores}
    versions = {pair for text in texts for pair in json.loads(text).items()}
    if len(versions) != len(dict(versions)):
        yield f"{batch}: graded by different versions"


def _check(
    table: Table, find: Callable[[Project, str], Iterator[str]], *, blocking: bool
) -> dg.AssetChecksDefinition:
    @dg.asset_check(
        asset=table.name, name=find.__name__, description=find.__doc__, blocking=blocking
    )
    def check(
        context: dg.AssetCheckExecutionContext, project: TheProject, options: Options
    ) -> dg.AssetCheckResult:
        batches = options.within_reach(project, batches_of(context.instance, context.run))
        found = [problem for batch in batches for problem in find(project, batch)]
        return dg.AssetCheckResult(
            passed=not found,
            severity=dg.AssetCheckSeverity.ERROR if blocking else dg.AssetCheckSeverity.WARN,
            metadata={"batches": len(batches), "problems": len(found), "first": found[:_SHOWN]},
        )

    return check


@dg.asset_check(asset="runs", additional_deps=["judgments"])  # type: ignore[arg-type]
def all_runs_finished(
    context: dg.AssetCheckExecutionContext, project: TheProject, options: Options
) -> Iterator[dg.AssetCheckResult]:
    """Every planned run of every batch has its result. It fails a Dagster run that paused."""
    # The UI shows only the latest result, which must not be that of some finished batch.
    to_go = {name: why for name in project.store.batches() if (why := _to_go(project, name))}
    yield dg.AssetCheckResult(
        passed=not to_go,
        severity=dg.AssetCheckSeverity.WARN,
        metadata={"problems": len(to_go), "first": [*to_go.values()][:_SHOWN]},
    )
    own = [to_go[name] for name in batches_of(context.instance, context.run) if name in to_go]
    paused = why_paused(context.instance, context.run.run_id)
    if paused or (own and (options.spend or context.run.job_name == "run_batch")):
        reason = paused or (_PROVIDER_FAILED if options.spend else _NOT_SPENDING)
        raise dg.Failure("\n".join([*own, reason, _TO_RESUME]), allow_retries=False)


def _to_go(project: Project, name: str) -> str | None:
    try:
        missing = project.batch(name).missing()
    except StoreError as error:
        return str(error)
    return f"The batch {name} has {counted(len(missing), 'run')} to go." if missing else None


_WATCHED = [s.key for s in batch_assets() if s.partitions_def and s.group_name != "postgres"]


def staleness_results(project: Project) -> Iterator[dict[str, Any]]:
    """The fields of each asset's result."""
    outdated = Staleness(project).of_store()
    for key in _WATCHED:
        batches = [batch for batch, names in outdated.items() if key.to_user_string() in names]
        yield {
            "asset_key": key,
            "check_name": "up_to_date",
            "passed": not batches,
            "severity": dg.AssetCheckSeverity.WARN,
            "description": _TO_REGRADE.format(", ".join(batches[:_SHOWN])) if batches else None,
            "metadata": {"problems": len(batches), "first": batches[:_SHOWN]},
        }


@dg.multi_asset_check(
    specs=[dg.AssetCheckSpec("up_to_date", asset=key, description=_UP_TO_DATE) for key in _WATCHED],
    can_subset=True,
)
def up_to_date(
    context: dg.AssetCheckExecutionContext, project: TheProject
) -> Iterator[dg.AssetCheckResult]:
    """Dagster marks a stale partition only on its own page, and not those downstream of it."""
    selected = {check.asset_key for check in context.selected_asset_check_keys}
    results = staleness_results(project)
    yield from (dg.AssetCheckResult(**each) for each in results if each["asset_key"] in selected)


CHECKS = [
    _check(GENERATED_CODE, code_matches_records, blocking=True),
    all_runs_finished,
    _check(TOKEN_COSTS, all_requests_priced, blocking=False),
    _check(SCORES, one_score_for_each_run, blocking=False),
]
