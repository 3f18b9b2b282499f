"""The tables of what a batch was planned with."""

import json
from collections.abc import Iterator

from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.store.schema import Row


def system_rows(batch: Batch) -> Iterator[Row]:
    system = batch.system()
    yield {
        "package": system.name,
        "styling": system.styling,
        "tokens": len(system.tokens),
        "components": len(system.components),
        "digest": batch.plan.system,
    }


def prompt_rows(batch: Batch) -> Iterator[Row]:
    for task_id, sha in batch.plan.tasks.items():
        task = batch.task(task_id)
        prompt = batch.plan.prompts.get(task_id, task.prompt)
        yield {
            "task": task_id,
            "title": task.title,
            "prompt": prompt,
            "digest": sha,
            "family": task.family,
            "sealed": task.sealed,
        }


def context_rows(batch: Batch) -> Iterator[Row]:
    for context_name, sha in batch.plan.contexts.items():
        context = batch.context(context_name)
        yield {
            "context": context_name,
            "is_baseline": context_name == batch.plan.baseline,
            "instructions": context and "\n\n".join(context.instructions.values()),
            "skills": context and json.dumps(sorted(context.skills)),
            "servers": context and json.dumps([server.name for server in context.servers]),
            "checked": context and context.checked,
            "digest": sha,
        }


def plan_revision(batch: Batch, _: object) -> int:
    return batch.revision
