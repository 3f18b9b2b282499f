"""Plans a new job, or the rest of one. All that can be checked is checked here, for free."""

import os
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from vektos_pipeline.agents.registry import NAMES, get_agent
from vektos_pipeline.audit.model import estimate_tokens
from vektos_pipeline.batches.importing import AGENT as IMPORTED
from vektos_pipeline.batches.matrix import PROFILES, Options, resolve, select_tasks
from vektos_pipeline.batches.plan import DEFAULT_MODEL, Cell, check_name
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.contexts import NAME, NAME_RULE
from vektos_pipeline.config.run import RunOptions, output_folder, read_flags, read_run_options
from vektos_pipeline.contexts.files import SKILL_FILE, instructions_in, skills_in
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.contexts.sources import Source, read_source
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.improve.bench import propose_trial
from vektos_pipeline.improve.records import Job, JobPlan, Round
from vektos_pipeline.improve.search import Trial
from vektos_pipeline.improve.writer import writer_settings
from vektos_pipeline.scoring.power import FEWEST_TASKS
from vektos_pipeline.store import codec
from vektos_pipeline.text import counted, read_bytes, suggest

DEFAULT_ROUNDS = 6
MAX_ROUNDS = 50
DEFAULT_MAX_TOKENS = 2000
MAX_TOKENS = 100_000
MAX_NAME_LENGTH = 50

_DEFAULT_PROFILE = PROFILES["hard-full"]
_OWN_FLAGS = ("writer_model", "rounds", "max_tokens", "graders")
_MAY_CHANGE = ("created_at", "flags", "rounds", "budget_usd")


@dataclass(frozen=True)
class Planned:
    """A job as it would be. Nothing is written until it is advanced."""

    job: Job
    output: Path
    notices: list[str]
    payers: list[str]


def plan_job(
    project: Project, file: Path, name: str | None, output: Path | None, **flags: Any
) -> Planned:
    """`flags` are those of `vektos run`, and `writer_model`, `rounds`, `max_tokens`, `graders`."""
    budget_usd = read_flags(budget_usd=flags.pop("budget_usd", None)).budget_usd
    if budget_usd is None:
        raise UserError("Improving takes a budget. Give one, such as --budget-usd 20.")
    earlier = Job.find(project.store, _checked_name(name)) if name else None
    given = {key: value for key, value in flags.items() if value not in (None, "", [], ())}
    given = {**(earlier.plan.flags if earlier else {}), **given}
    plan = _plan(project, file, given, budget_usd)
    # The same command finds the same job, and so resumes it.
    same = replace(plan, **dict.fromkeys(_MAY_CHANGE))  # type: ignore[arg-type]
    plan = replace(plan, name=name or f"improve-{digest(codec.dumps(same).hex())[:8]}")
    job = _continued(project, plan, earlier or Job.find(project.store, plan.name))
    output = output or output_folder(project.config) / plan.name
    if (output / Path(plan.file).name).resolve() == (project.config.root / plan.file).resolve():
        raise UserError(f"--output {output} would overwrite {plan.file}. Give another folder.")
    if output.exists() and not output.is_dir():
        raise UserError(f"--output {output} is a file. Give a folder.")
    return Planned(job, output, *(([], []) if job.result else _check(project, job.plan)))


def shortest_job(plan: JobPlan) -> list[Cell]:
    """The runs of the original, of one candidate and of the proof."""
    tasks = 2 * (plan.tasks * plan.round_repetitions + plan.sealed_tasks * plan.repetitions)
    return [Cell(task, plan.context.name, plan.agent, plan.model, 1) for task in tasks]


def _checked_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(f"--name has over {MAX_NAME_LENGTH} characters. Shorten it.")
    return check_name(name)


def _plan(project: Project, file: Path, given: dict[str, Any], budget_usd: Any) -> JobPlan:
    flags = read_flags(**{key: value for key, value in given.items() if key not in _OWN_FLAGS})
    options = _options(project, flags)
    if len(options.models) > 1:
        pairs = ", ".join(f"{agent}={model}" for agent, model in options.models)
        raise UserError(f"A job tests one model, and not {pairs}. Choose with --agent and --model.")
    tasks, sealed = _split(project, flags, options.tasks)
    file = file / SKILL_FILE if file.is_dir() else file
    place = Path(os.path.relpath(file, project.config.root)).as_posix()
    [text] = instructions_in([Source(str(file), file.name, read_bytes(file))]).values()
    context, skill_file = _context(project, flags, file, place, text)
    max_tokens = given.get("max_tokens", max(DEFAULT_MAX_TOKENS, estimate_tokens(text) * 5 // 4))
    writer_agent, writer_model = _writer(given.get("writer_model"), options.models[0])
    return JobPlan(
        name="",
        created_at=datetime.now(UTC),
        file=place,
        text=text,
        context=context,
        skill_file=skill_file,
        agent=options.models[0][0],
        model=options.models[0][1],
        writer_agent=writer_agent,
        writer_model=writer_model,
        tasks=tasks,
        sealed_tasks=sealed,
        repetitions=options.repetitions,
        code_graders=given.get("graders") != "source",
        max_tokens=_within("--max-tokens", max_tokens, MAX_TOKENS),
        rounds=_within("--rounds", given.get("rounds", DEFAULT_ROUNDS), MAX_ROUNDS),
        budget_usd=budget_usd,
        flags=given,
    )


def _within(flag: str, number: int, most: int) -> int:
    if not 1 <= number <= most:
        raise UserError(f"{flag} is {number}. Give a number from 1 to {most:,}.")
    return number


def _options(project: Project, flags: RunOptions) -> Options:
    written = read_run_options(project.config)
    if not (flags.tasks or flags.profile or written.tasks or written.profile):
        repetitions = flags.repetitions or written.repetitions or _DEFAULT_PROFILE.repetitions
        usual = {"tasks": _DEFAULT_PROFILE.tasks, "repetitions": repetitions}
        flags = flags.model_copy(update=usual)
    if [agent.lower() for agent in flags.agents or ()] == [IMPORTED]:
        # Any agent will do to resolve the tasks, and this one is not looked for on PATH.
        options = resolve(project, flags.model_copy(update={"agents": ("command",)}))
        return replace(options, models=((IMPORTED, DEFAULT_MODEL),))
    return resolve(project, flags)


def _split(
    project: Project, flags: RunOptions, chosen: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The unsealed tasks, and the sealed ones: all that there are, if none was chosen."""
    sealed = tuple(name for name in chosen if project.tasks[name].sealed)
    if len(sealed) == len(chosen):
        raise UserError(
            "Every task that was chosen is sealed, so the writer would have none to learn from. "
            "Add others, such as with --task unsealed."
        )
    unsealed = tuple(name for name in chosen if name not in sealed)
    everywhere = any(task.sealed for task in project.tasks.values())
    if not (sealed or everywhere):
        raise UserError(
            "No task is sealed, so nothing could prove a gain. "
            f"Write `sealed = true` in the task.toml of at least {FEWEST_TASKS}."
        )
    return unsealed, sealed or select_tasks(project, flags, ["sealed"])


def _context(
    project: Project, flags: RunOptions, file: Path, place: str, text: str
) -> tuple[Context, str | None]:
    """What the agent has with the original, and the file's path if it is a skill's."""
    if len(flags.contexts or ()) > 1:
        raise UserError(f"--context is what the agent has beside {file.name}. Give only one.")
    name = flags.baseline or "original"
    if not NAME.fullmatch(name) or name.lower().startswith("candidate-"):
        raise UserError(f"--baseline {name!r} cannot name the original. {NAME_RULE}")
    [beside] = resolve_contexts(flags.contexts or ["bare"], project.config, project.snapshot)
    if file.name.lower() == SKILL_FILE.lower():
        folder = file.resolve().parent
        skills = {**beside.skills, **skills_in([read_source(folder.parent, folder.name)])}
        return replace(beside, name=name, skills=skills), f"{folder.name}/{SKILL_FILE}"
    others = {at: other for at, other in beside.instructions.items() if other != text}
    return replace(beside, name=name, instructions={**others, place: text}), None


def _writer(written: str | None, of_runs: tuple[str, str]) -> tuple[str, str]:
    """From `MODEL`, `AGENT` or `AGENT=MODEL`."""
    if written is None:
        return of_runs
    agent, separator, model = map(str.strip, written.partition("="))
    if agent.lower() in (*NAMES, IMPORTED):
        return agent.lower(), model or DEFAULT_MODEL
    if separator:
        raise UserError(f"--writer-model names no agent {agent!r}. {suggest(agent, NAMES)}")
    return "litellm", agent


def _continued(project: Project, plan: JobPlan, earlier: Job | None) -> Job:
    if earlier is None:
        prefixes = (f"{plan.name}-round-", plan.proof)
        if taken := [name for name in project.store.batches() if name.startswith(prefixes)]:
            raise UserError(f"There is a batch {taken[0]} already. Give the job another --name.")
        return Job(project.store, plan, 1)
    changed = [
        each.name.replace("_", " ")
        for each in fields(plan)
        if each.name not in _MAY_CHANGE
        and getattr(plan, each.name) != getattr(earlier.plan, each.name)
    ]
    if changed:
        raise UserError(
            f"The job {plan.name} cannot be resumed, because these have changed: "
            f"{', '.join(changed)}. Undo that, or start a new job under another --name."
        )
    # A proof is made once. Until then, more money or more rounds take the search further.
    if plan == earlier.plan or (earlier.finalist and earlier.result):
        return earlier
    return Job(
        project.store, replace(plan, created_at=earlier.plan.created_at), earlier.revision + 1
    )


def _check(project: Project, plan: JobPlan) -> tuple[list[str], list[str]]:
    """Refuses an agent or a writer that cannot run. Returns notices, and who pays."""
    notices, payers = [], []
    if len(plan.sealed_tasks) < FEWEST_TASKS:
        notices.append(
            f"{counted(len(plan.sealed_tasks), 'sealed task')} cannot show a gain, however large: "
            f"a verdict takes {FEWEST_TASKS}. Add more, such as with --task sealed."
        )
    resolve_contexts([plan.context], project.config, project.snapshot)
    if plan.agent != IMPORTED:
        # Under a name that no batch has, so that the agent is checked on a resume too.
        trial = Trial(plan.batch(MAX_ROUNDS + 1), (Round(0, plan.text),), plan.tasks, 1)
        proposal = propose_trial(project, plan, trial, plan.budget_usd)
        notices, payers = [*notices, *proposal.check()], proposal.payers()
    if plan.writer_agent != IMPORTED:
        agent = get_agent(plan.writer_agent)
        model = None if plan.writer_model == DEFAULT_MODEL else plan.writer_model
        notices += agent.check(model, [], writer_settings(project))
        if plan.writer_agent == "litellm" and not project.prices.knows(plan.writer_model):
            raise UserError(
                f"The writer {model} has no known price, so no budget can hold. "
                "Add its price, or 0 for a local model, under [[prices]] in vektos.toml."
            )
        payers.append(f"The writer is paid for by {agent.payer(model)}.")
    return list(dict.fromkeys(notices)), payers
