"""Makes a batch of code that was generated elsewhere."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from vektos_pipeline.agents.model import AgentResult
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.folders import UNKNOWN_MODEL, FoundRun, read_runs
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.ledger import Attempt
from vektos_pipeline.batches.matrix import choose_baseline
from vektos_pipeline.batches.plan import SAMPLE_MODEL, Cell, Plan, check_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.prices import price_name
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.code.runs import source_text
from vektos_pipeline.pricing.table import undated_name
from vektos_pipeline.tasks.model import PAGE, Task

AGENT = "imported"


def import_folder(project: Project, folder: Path, name: str, baseline: str | None = None) -> Batch:
    return import_runs(project, read_runs(folder, project.tasks), name, baseline)


def import_runs(
    project: Project,
    runs: Sequence[FoundRun],
    name: str,
    baseline: str | None = None,
    origin: Literal["import", "demo"] = "import",
) -> Batch:
    """Importing again adds the runs that are new, and refuses any that have changed."""
    earlier = Batch.find(project.store, check_name(name))
    if earlier and earlier.plan.origin != origin:
        raise UserError(f"Another kind of batch is called {name} already. Choose another name.")
    cells = _cells(runs, earlier.plan.cells if earlier else ())
    if origin == "demo":
        cells = [replace(cell, model=SAMPLE_MODEL) for cell in cells]
    contexts = list(dict.fromkeys(cell.context for cell in cells))
    inputs = Inputs()
    tasks = {task: inputs.add(project.tasks[task]) for task in sorted({c.task for c in cells})}
    if earlier:
        _refuse_changes(earlier, cells, runs)
        plan = replace(
            earlier.plan,
            cells=tuple(dict.fromkeys((*earlier.plan.cells, *cells))),
            tasks={**tasks, **earlier.plan.tasks},
            contexts={**earlier.plan.contexts, **dict.fromkeys(contexts)},
        )
        if baseline:
            plan = replace(plan, baseline=choose_baseline(baseline, list(plan.contexts)))
    else:
        plan = Plan(
            name=name,
            created_at=datetime.now(UTC),
            origin=origin,
            vektos_version=version("vektos"),
            baseline=choose_baseline(baseline, contexts),
            cells=tuple(cells),
            system=inputs.add_snapshot(project.snapshot),
            tasks=tasks,
            contexts=dict.fromkeys(contexts),
        )
    batch = Batch.save(project.store, plan, inputs, earlier)
    finished = batch.runs.finished()
    for cell, run in zip(cells, runs, strict=True):
        if (run_id := plan.run_id(cell)) not in finished:
            outcome = AgentResult("completed", run.files, answered_by=_main_model(run))
            if not run.files.get(PAGE, b"").strip():
                outcome = replace(
                    outcome, status="no-output", error=f"Its {PAGE} is missing or empty."
                )
            elif _is_untouched(run, project.tasks[run.task]):
                outcome = replace(outcome, status="no-output", error="It is the task's start.")
            batch.runs.commit(
                Attempt(run_id, 1, datetime.now(UTC), None, run.requests, outcome, counts=True)
            )
    return batch


def _is_untouched(run: FoundRun, task: Task) -> bool:
    return {path: source_text(data) for path, data in run.files.items()} == task.start


def unmatched_models(plan: Plan) -> Iterator[str]:
    """Why some runs have nothing to be compared with."""
    of_baseline = sorted({cell.model for cell in plan.cells if cell.context == plan.baseline})
    for context, model in dict.fromkeys((cell.context, cell.model) for cell in plan.cells):
        if model not in of_baseline:
            yield (
                f"{context} has runs of the model {model}, and the baseline {plan.baseline} only "
                f"of {', '.join(of_baseline)}. Contexts are compared within one model, so these "
                "runs are not. If it is the same model, give it one name in usage.jsonl, and "
                "import under another name."
            )


def _cells(runs: Sequence[FoundRun], known: Sequence[Cell]) -> list[Cell]:
    # Contexts are compared within one model, so a run with no usage joins the only one there is.
    written = sorted(
        {model for run in runs if (model := _main_model(run))}, key=lambda m: (len(m), m)
    )
    names = _one_name_each([*(cell.model for cell in known), *written])
    models = set(names.values())
    usual = models.pop() if len(models) == 1 else UNKNOWN_MODEL
    placed = {(cell.task, cell.context, cell.repetition): cell for cell in known}
    return [
        placed.get((run.task, run.context, run.repetition))
        or Cell(
            run.task, run.context, AGENT, names.get(_main_model(run) or "", usual), run.repetition
        )
        for run in runs
    ]


def _one_name_each(spellings: Sequence[str]) -> dict[str, str]:
    """The first spelling of each one's model. `gpt-5` is its snapshot, if there is just one."""
    snapshots: dict[str, set[str]] = defaultdict(set)
    for spelling in spellings:
        snapshots[undated_name(spelling)] |= {price_name(spelling)} - {undated_name(spelling)}
    first: dict[str, str] = {}
    names = {}
    for spelling in spellings:
        family = undated_name(spelling)
        model = price_name(spelling) if len(snapshots[family]) > 1 else family
        names[spelling] = first.setdefault(model, spelling)
    return names


def _main_model(run: FoundRun) -> str | None:
    """The model that wrote the most: agents send small errands to others."""
    written: Counter[str] = Counter()
    for request in run.requests:
        written[request.model] += request.usage.output_tokens if request.usage else 0
    return written.most_common(1)[0][0] if written else None


def _refuse_changes(batch: Batch, cells: Sequence[Cell], runs: Sequence[FoundRun]) -> None:
    for cell, run in zip(cells, runs, strict=True):
        kept = batch.runs.result(batch.plan.run_id(cell))
        if not (kept and kept.outcome):
            continue
        same_usage = [r.usage for r in kept.requests] == [r.usage for r in run.requests]
        if kept.outcome.files != run.files or not same_usage:
            raise UserError(
                f"{run.context}/{run.task}/{run.repetition} differs from what the batch "
                f"{batch.name} holds, and a stored run never changes. Import under another name."
            )
