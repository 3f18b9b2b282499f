"""Asset checks. Each looks at the batches of its Dagster run, and names what it found."""

import hashlib
import json
from collections.abc import Callable, Iterator

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive.runs import file_bytes
from vektos_pipeline.orchestration.partitions import batches_of
from vektos_pipeline.orchestration.resources import Options
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES

_SHOWN = 20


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


def all_runs_finished(project: Project, batch: str) -> Iterator[str]:
    """Every planned run has its result."""
    yield from project.batch(batch).missing()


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
        context: dg.AssetCheckExecutionContext, project: dg.ResourceParam[Project], options: Options
    ) -> dg.AssetCheckResult:
        batches = options.within_reach(project, batches_of(context.instance, context.run))
        found = [problem for batch in batches for problem in find(project, batch)]
        return dg.AssetCheckResult(
            passed=not found,
            severity=dg.AssetCheckSeverity.ERROR if blocking else dg.AssetCheckSeverity.WARN,
            metadata={"batches": len(batches), "problems": len(found), "first": found[:_SHOWN]},
        )

    return check


CHECKS = [
    _check(GENERATED_CODE, code_matches_records, blocking=True),
    _check(RUNS, all_runs_finished, blocking=False),
    _check(TOKEN_COSTS, all_requests_priced, blocking=False),
    _check(SCORES, one_score_for_each_run, blocking=False),
]
