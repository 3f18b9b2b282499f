"""From options to the cells of a batch."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from vektos_pipeline.agents.registry import NAMES, detect_agent
from vektos_pipeline.batches.plan import DEFAULT_MODEL, Cell
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.run import Profile, RunOptions, is_task_folder, read_run_options
from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.text import suggest

MAX_RUNS = 20_000

FINTECH_TASKS = (
    "account-overview",
    "transaction-history",
    "send-money",
    "card-controls",
    "portfolio-summary",
)
_REPRESENTATIVE_PATTERNS = (
    "confirm-account-deletion",
    "action-hierarchy",
    "validation-errors",
    "paginated-log",
    "immediate-settings",
)
PROFILES = {
    "smoke": Profile(
        contexts=("bare", "agents-md"), tasks=("confirm-account-deletion",), repetitions=1
    ),
    "small": Profile(contexts=("skill",), tasks=_REPRESENTATIVE_PATTERNS, repetitions=1),
    "medium": Profile(contexts=("agents-md", "skill"), tasks=("*",), repetitions=1),
    "full": Profile(contexts=("bare", "agents-md", "skill"), tasks=("*",), repetitions=3),
    "mcp": Profile(
        contexts=("bare", "storybook-mcp", "ds-mcp"), tasks=FINTECH_TASKS, repetitions=3
    ),
    "hard": Profile(contexts=("bare", "agents-md"), tasks=("unsealed",), repetitions=3),
    "hard-full": Profile(
        contexts=("bare", "agents-md"), tasks=("unsealed", "sealed"), repetitions=3
    ),
}


@dataclass(frozen=True)
class Options:
    """The options of a batch, with nothing left open."""

    models: tuple[tuple[str, str], ...]
    """Each agent with each of its models."""
    contexts: tuple[str, ...]
    """As given: `bare`, or `old=git:main:AGENTS.md`."""
    tasks: tuple[str, ...]
    repetitions: int
    baseline: str | None


def resolve(project: Project, flags: RunOptions) -> Options:
    """Flags come first, then a profile that was asked for, then vektos.toml, then `smoke`."""
    written = read_run_options(project.config)
    named = flags.profile or written.profile
    if isinstance(named, str) and named.lower() not in PROFILES:
        problem = f"there is no profile {named!r}. {suggest(named, PROFILES)}"
        raise _error(project, flags, "profile", problem)
    profile = PROFILES[named.lower()] if isinstance(named, str) else named
    fallback = PROFILES["smoke"].model_copy(update={"tasks": ("*",)} if profile else {})
    sources = [source for source in (flags, profile, written, fallback) if source]

    def first(name: str) -> Any:
        return next((value for source in sources if (value := getattr(source, name))), None)

    return Options(
        models=_pair(project, flags, first("agents"), first("models")),
        contexts=tuple(dict.fromkeys(first("contexts"))),
        tasks=select_tasks(project, flags, first("tasks")),
        repetitions=first("repetitions"),
        baseline=flags.baseline or written.baseline,
    )


def build_cells(options: Options, contexts: Sequence[str]) -> tuple[Cell, ...]:
    """Contexts vary fastest, so that a batch that stops early is still paired."""
    size = options.repetitions * len(options.tasks) * len(options.models) * len(contexts)
    if size > MAX_RUNS:
        raise UserError(f"That is {size:,} runs, and a batch holds {MAX_RUNS:,}. Split it.")
    return tuple(
        Cell(task, context, agent, model, repetition)
        for repetition, task, (agent, model), context in product(
            range(1, options.repetitions + 1), options.tasks, options.models, contexts
        )
    )


def choose_baseline(wanted: str | None, contexts: Sequence[str]) -> str:
    name = "bare" if wanted is None else wanted
    if name in contexts:
        return name
    if alike := [context for context in contexts if context.casefold() == name.casefold()]:
        return alike[0]
    if wanted is None:
        return contexts[0]
    raise UserError(
        f"The baseline {wanted!r} is none of the batch's contexts. {suggest(wanted, contexts)}"
    )


def _pair(
    project: Project,
    flags: RunOptions,
    agents: Sequence[str] | None,
    models: Mapping[str, Sequence[str]] | Sequence[str] | None,
) -> tuple[tuple[str, str], ...]:
    own: dict[str, list[str]] = {}
    shared = []
    if isinstance(models, Mapping):
        own = {agent.lower(): list(names) for agent, names in models.items()}
    else:
        for entry in models or ():
            agent, separator, model = entry.partition("=")
            if separator:
                own.setdefault(agent.strip().lower(), []).append(model.strip())
            else:
                shared.append(entry.strip())
    chosen = [agent.lower() for agent in agents or ()] or [*own, *(["litellm"] if shared else [])]
    for agent in (*chosen, *own):
        if agent not in NAMES:
            problem = f"there is no agent {agent!r}. {suggest(agent, NAMES)}"
            raise _error(project, flags, "agents" if agent not in own else "models", problem)
    if not chosen:
        if (detected := detect_agent()) is None:
            raise UserError(
                "Neither codex nor claude is on PATH, nor gemini. Install one, or name any model "
                "that litellm reaches with --model."
            )
        chosen = [detected]
    pairs = ((a, model) for a in chosen for model in own.get(a) or shared or [DEFAULT_MODEL])
    return tuple(dict.fromkeys(pairs))


def select_tasks(project: Project, flags: RunOptions, entries: Sequence[str]) -> tuple[str, ...]:
    """The ids that `entries` stand for. Each is an id, a folder or the name of a set."""
    chosen: list[str] = []
    sets = _task_sets(project.tasks)
    for entry in entries:
        if entry.lower() in sets and entry.lower() not in project.tasks:
            chosen += sets[entry.lower()]
        elif is_task_folder(entry):
            folder = project.config.root / entry
            inside = [*folder.glob("task.toml"), *sorted(folder.glob("*/task.toml"))]
            chosen += [path.resolve().parent.name.lower() for path in inside] or [entry]
        else:
            chosen.append(entry.lower())
    for task in chosen:
        if task not in project.tasks:
            problem = f"there is no task {task!r}. {suggest(task, {*project.tasks, *sets})}"
            raise _error(project, flags, "tasks", problem)
    return tuple(dict.fromkeys(chosen))


def _task_sets(tasks: Mapping[str, Task]) -> dict[str, list[str]]:
    bundled = load_tasks()
    sets = defaultdict(list)
    for task in tasks.values():
        # The bundled families are left out, or they would triple what `*` has always cost.
        if not (task.family and task == bundled.get(task.id)):
            sets["*"].append(task.id)
        if task.family:
            sets[task.family].append(task.id)
        if task.family or task.sealed:
            sets["sealed" if task.sealed else "unsealed"].append(task.id)
    return sets


def _error(project: Project, flags: RunOptions, key: str, problem: str) -> UserError:
    if getattr(flags, key):
        return UserError(problem[0].upper() + problem[1:])
    in_profile = isinstance(table := project.config.data.get("profile"), Mapping) and key in table
    return project.config.error(("profile", key) if in_profile else (key,), problem)
