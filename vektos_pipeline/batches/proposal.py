"""Plans a new batch, or the rest of one. All that can be checked is checked here, for free."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal
from importlib.metadata import version
from typing import Any

from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.judging import missing_samples
from vektos_pipeline.batches.matrix import Options, build_cells, choose_baseline, resolve
from vektos_pipeline.batches.plan import DEFAULT_MODEL, Cell, Plan, check_name, new_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.agents import read_agent_settings, read_conditions
from vektos_pipeline.config.judge import read_judge
from vektos_pipeline.config.run import Profile, RunOptions, read_flags, read_run_options
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.contexts.workspace import build_prompt
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.systems.snapshot import has_same_sources

_MATRIX_FLAGS = {*Profile.model_fields, "profile", "baseline"}


@dataclass(frozen=True)
class Proposal:
    """A batch as it would be. Nothing is written until it is accepted."""

    project: Project
    plan: Plan
    inputs: Inputs
    earlier: Batch | None
    contexts: tuple[Context, ...]
    concurrency: int
    budget_usd: Decimal | None

    @property
    def missing(self) -> list[Cell]:
        finished = self.earlier.runs.finished() if self.earlier else set()
        return [cell for run_id, cell in self.plan.runs.items() if run_id not in finished]

    @property
    def judge_samples(self) -> int:
        """How many of the judge's samples may have to be paid for."""
        judge = read_judge(self.project.config)
        if judge is None:
            return 0
        stored = len(list(missing_samples(judge, self.earlier))) if self.earlier else 0
        return stored + judge.samples * len(self.missing)

    def check(self) -> list[str]:
        """Refuses agents and models that cannot run, and returns notices about those that can."""
        notices, settings = self._resuming_notices(), read_agent_settings(self.project.config)
        for (agent, model), contexts in self._wanted().items():
            notices += get_agent(agent).check(_named(model), contexts, settings)
            # A CLI resolves aliases such as `sonnet` itself, so its price shows only later.
            if agent == "litellm" and not self.project.prices.knows(model):
                remedy = "Add its price, or 0 for a local model, under [[prices]] in vektos.toml."
                if self.budget_usd is not None:
                    raise UserError(f"{model} has no known price, so no budget can hold. {remedy}")
                notices.append(f"{model} has no known price, so its cost will be null. {remedy}")
        return list(dict.fromkeys(notices))

    def payers(self) -> list[str]:
        """A sentence for each agent: whether a key or a subscription pays for it."""
        sentences = (
            f"{agent} is paid for by {get_agent(agent).payer(_named(model))}."
            for agent, model in self._wanted()
        )
        return list(dict.fromkeys(sentences))

    def _wanted(self) -> dict[tuple[str, str], tuple[Context, ...]]:
        """Each agent and model that may be asked, with the contexts that it gets."""
        wanted = {(cell.agent, cell.model): self.contexts for cell in self.missing}
        if judge := read_judge(self.project.config):
            wanted.setdefault((judge.agent, judge.model or DEFAULT_MODEL), ())
        return wanted

    def _resuming_notices(self) -> list[str]:
        if self.earlier and self.plan.settings is None and self.missing:
            return [
                f"An earlier Vektos began {self.plan.name}, with each agent's own limits on output "
                "and commands. The runs to go get today's defaults, recorded in `runs.conditions`."
            ]
        return []

    def accept(self) -> Batch:
        return Batch.save(self.project.store, self.plan, self.inputs, self.earlier)


def propose(
    project: Project, flags: RunOptions, name: str | None = None, ready: Sequence[Context] = ()
) -> Proposal:
    """`ready` contexts take the place of those that the options name."""
    name = check_name(new_name() if name is None else name)
    earlier = Batch.find(project.store, name)
    if earlier and earlier.plan.origin != "run":
        raise UserError(f"The batch {name} was imported, so it cannot be run. Choose another name.")
    if earlier:
        earlier.check_nothing_is_lost()
    given = flags.model_dump(mode="json", include=_MATRIX_FLAGS, exclude_none=True)
    given = {**(earlier.plan.flags if earlier else {}), **given}
    options = resolve(project, read_flags(**given))
    loader = code_digest("systems", "toolchain")
    snapshot = project.snapshot
    if earlier and earlier.plan.loader != loader:
        # Another Vektos reads the same sources differently, which is no change of the team's.
        stored = earlier.snapshot()
        snapshot = stored if has_same_sources(stored, snapshot) else snapshot
    contexts = resolve_contexts(ready or options.contexts, project.config, snapshot)
    names = [context.name for context in contexts]
    tasks = [project.tasks[task] for task in options.tasks]
    inputs = Inputs()
    plan = Plan(
        name=name,
        created_at=datetime.now(UTC),
        origin="run",
        vektos_version=version("vektos"),
        baseline=choose_baseline(options.baseline, names),
        cells=build_cells(options, names),
        system=inputs.add_snapshot(snapshot),
        tasks={task.id: inputs.add(task) for task in tasks},
        contexts={context.name: inputs.add(context) for context in contexts},
        prompts={task.id: build_prompt(task, snapshot.system) for task in tasks},
        flags=given,
        loader=loader,
        settings=_settings(project, options),
    )
    written = read_run_options(project.config)
    return Proposal(
        project,
        _extend(earlier.plan, plan) if earlier else plan,
        inputs,
        earlier,
        tuple(contexts),
        (flags if "concurrency" in flags.model_fields_set else written).concurrency,
        flags.budget_usd or written.budget_usd,
    )


def _named(model: str) -> str | None:
    return None if model == DEFAULT_MODEL else model


def _settings(project: Project, options: Options) -> dict[str, Any]:
    settings = read_conditions(project.config).model_dump(mode="json", exclude_defaults=True)
    if "command" in dict(options.models) and "command" in project.config.data:
        # A hash of it as written: its paths differ by machine, and its words may hold a key.
        settings["command"] = digest(project.config.data["command"])
    return settings


def _extend(old: Plan, new: Plan) -> Plan:
    if changes := _changes(old, new):
        raise UserError(
            f"The batch {old.name} cannot be resumed, because {'; '.join(changes)}. Its runs would "
            "not be comparable: undo that, or start a new batch under another name."
        )
    if len(new.cells) <= len(old.cells):
        return old
    return replace(old, cells=tuple(dict.fromkeys(old.cells + new.cells)), flags=new.flags)


def _changes(old: Plan, new: Plan) -> list[str]:
    def models(plan: Plan) -> set[str]:
        return {f"{cell.agent} with {cell.model}" for cell in plan.cells}

    changes = [
        f"its {what} {', '.join(sorted(before))}, not {', '.join(sorted(after))}"
        for what, before, after in (
            ("agents are", models(old), models(new)),
            ("tasks are", set(old.tasks), set(new.tasks)),
            ("contexts are", set(old.contexts), set(new.contexts)),
        )
        if before != after
    ]
    if not changes and old.baseline != new.baseline and "baseline" in new.flags:
        changes.append(f"its baseline is {old.baseline}, not {new.baseline}")
    for what, was, now in (("task", old.tasks, new.tasks), ("context", old.contexts, new.contexts)):
        changes += [f"the {what} {n} has changed" for n in was if n in now and was[n] != now[n]]
    was_set, is_set = old.settings or {}, new.settings or {}
    changes += [
        f"the setting `{name}` has changed"
        for name in sorted({*was_set, *is_set})
        if was_set.get(name) != is_set.get(name)
    ]
    if old.system != new.system:
        changes.append("the design system has changed")
    return changes
