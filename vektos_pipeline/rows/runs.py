"""The tables of what the agents did."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict

from vektos_pipeline.agents.model import AgentResult
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.ledger import Attempt
from vektos_pipeline.batches.plan import SAMPLE_MODEL
from vektos_pipeline.store.schema import Row


def _ended(batch: Batch) -> Iterator[tuple[Attempt[AgentResult], AgentResult]]:
    """For each run in the plan's order, the attempt that counts, or else its latest error."""
    batch.check_nothing_is_lost()
    chosen = {}
    for attempt in sorted(batch.runs.attempts(), key=lambda attempt: attempt.counts):
        if attempt.outcome:
            chosen[attempt.key] = attempt, attempt.outcome
    return (chosen[run_id] for run_id in batch.plan.runs if run_id in chosen)


def run_rows(batch: Batch) -> Iterator[Row]:
    cells, tasks = batch.plan.runs, batch.tasks()
    for attempt, outcome in _ended(batch):
        task = tasks[cells[attempt.key].task]
        yield {
            "run_id": attempt.key,
            **asdict(cells[attempt.key]),
            "status": outcome.status,
            "error": outcome.error,
            "started_at": attempt.started_at,
            "duration_s": attempt.duration_s,
            "attempts": attempt.number,
            "answered_by": outcome.answered_by,
            "agent_version": outcome.agent_version,
            "conditions": json.dumps(outcome.conditions) if outcome.conditions else None,
            "changed_paths": json.dumps(outcome.changed_paths),
            "is_sample": cells[attempt.key].model == SAMPLE_MODEL,
            "redactions": json.dumps(outcome.redactions),
            "family": task.family,
            "sealed": task.sealed,
        }


def file_rows(batch: Batch) -> Iterator[Row]:
    for attempt, outcome in _ended(batch):
        for path, data in sorted(outcome.files.items()) if attempt.counts else ():
            text = _exact_text(data)
            yield {
                "run_id": attempt.key,
                "path": path,
                "content": text,
                "content_bytes": data if text is None else None,
                "size_bytes": len(data),
                "sha256": hashlib.sha256(data).hexdigest(),
            }


def _exact_text(data: bytes) -> str | None:
    """`data` as text, if Parquet and Postgres can both hold that without changing a byte."""
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None


def file_bytes(row: Row) -> bytes:
    """The file that a row of `generated_code` holds."""
    data: bytes = row["content_bytes"] if row["content"] is None else row["content"].encode()
    return data


def tool_call_rows(batch: Batch) -> Iterator[Row]:
    for attempt, outcome in _ended(batch):
        for position, call in enumerate(outcome.tool_calls, 1):
            yield {"run_id": attempt.key, "position": position, **asdict(call)}


def runs_state(batch: Batch, _: object) -> str:
    return batch.runs.state()
