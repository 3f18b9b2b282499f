"""The tables of what a batch was planned with."""

import json
from collections.abc import Callable, Iterable, Iterator

from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive.model import Derivation
from vektos_pipeline.fingerprint import code_digest
from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.tables.runs import CONTEXTS, DESIGN_SYSTEM, TASK_PROMPTS


def _design_system(project: Project, name: str) -> Iterator[Row]:
    batch = project.batch(name)
    system = batch.system()
    yield {
        "package": system.name,
        "styling": system.styling,
        "tokens": len(system.tokens),
        "components": len(system.components),
        "digest": batch.plan.system,
    }


def _task_prompts(project: Project, name: str) -> Iterator[Row]:
    batch = project.batch(name)
    for task_id, sha in batch.plan.tasks.items():
        task = batch.task(task_id)
        prompt = batch.plan.prompts.get(task_id, task.prompt)
        yield {"task": task_id, "title": task.title, "prompt": prompt, "digest": sha}


def _contexts(project: Project, name: str) -> Iterator[Row]:
    batch = project.batch(name)
    for context_name, sha in batch.plan.contexts.items():
        context = batch.context(context_name)
        yield {
            "context": context_name,
            "is_baseline": context_name == batch.plan.baseline,
            "instructions": context and "\n\n".join(context.instructions.values()),
            "skills": context and json.dumps(sorted(context.skills)),
            "servers": context and json.dumps([server.name for server in context.servers]),
            "digest": sha,
        }


def _from_plan(table: Table, build: Callable[[Project, str], Iterable[Row]]) -> Derivation:
    return Derivation(
        table,
        build,
        version=lambda project: code_digest(__file__),
        records=lambda project, name: project.store.files.list(f"records/batches/{name}/plans"),
    )


DERIVATIONS = [
    _from_plan(DESIGN_SYSTEM, _design_system),
    _from_plan(TASK_PROMPTS, _task_prompts),
    _from_plan(CONTEXTS, _contexts),
]
