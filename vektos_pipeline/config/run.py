"""The options of a batch. vektos.toml, the flags and the Dagster launchpad share this model."""

from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Annotated, Any

from pydantic import Field, field_validator

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, validate
from vektos_pipeline.config.values import Dollars, Name, Names, Seconds
from vektos_pipeline.errors import UserError

MAX_REPETITIONS = 1000
MAX_CONCURRENCY = 256
WEEKLY = "0 3 * * 1"


class Profile(Section):
    """What a batch's matrix is made of. What is None is left to the next source of options."""

    agents: Names | None = None
    models: dict[str, Names] | Names | None = None
    contexts: Names | None = None
    tasks: Names | None = None
    repetitions: Annotated[int, Field(ge=1, le=MAX_REPETITIONS, strict=True)] | None = None


class Schedule(Section):
    cron: str = WEEKLY
    budget_usd: Dollars

    @field_validator("cron")
    @classmethod
    def _is_cron(cls, value: str) -> str:
        from croniter import croniter

        if len(value.split()) != 5 or not croniter.is_valid(value):
            raise ValueError(f'should be five cron fields, such as "{WEEKLY}", but is {value!r}.')
        return value


class RunOptions(Profile):
    profile: Name | Profile | None = None
    baseline: Name | None = None
    output_path: str = "benchmark"
    concurrency: Annotated[int, Field(ge=1, le=MAX_CONCURRENCY, strict=True)] = 1
    timeout: Seconds = 1800
    outage_timeout: Seconds = 600
    request_timeout: Seconds = 600
    budget_usd: Dollars | None = None
    retain_workspaces: bool = False
    schedule: Schedule | None = None

    @field_validator("output_path")
    @classmethod
    def _is_safe(cls, value: str) -> str:
        parts = PurePosixPath(value.replace("\\", "/")).parts
        escapes = PureWindowsPath(value).anchor or ".." in parts or value.startswith("~")
        if escapes or not parts or "\0" in value or ".git" in map(str.lower, parts):
            raise ValueError(
                f"{value!r} is not a folder inside the working directory. "
                'Write a relative path with no "..", such as "benchmark".'
            )
        return "/".join(parts)


def read_run_options(config: ConfigFile) -> RunOptions:
    written = {key: value for key, value in config.data.items() if key in RunOptions.model_fields}
    options = validate(config, RunOptions, written)
    if not (config.root / options.output_path).resolve().is_relative_to(config.root.resolve()):
        problem = f"{options.output_path!r} is a link that leaves the working directory."
        raise config.error(("output_path",), f"{problem} Name a real folder.")
    return options


def output_folder(config: ConfigFile) -> Path:
    return config.root / read_run_options(config).output_path


def read_flags(**given: Any) -> RunOptions:
    """Options from the command line, the launchpad or a program. Empty ones were not given."""
    if isinstance(budget := given.get("budget_usd"), str) and not budget.strip():
        raise UserError(
            "The budget is empty, as from a variable that is not set. "
            "Give an amount, such as --budget-usd 20, or leave it out to run with no limit."
        )
    written = {name: value for name, value in given.items() if value not in (None, "", [], ())}
    return validate(ConfigFile(Path("options")), RunOptions, written)


def is_task_folder(entry: str) -> bool:
    """Whether an entry of `tasks` is a path, which stands for the tasks in it, and not an id."""
    return "/" in entry or "\\" in entry or entry == "."


def task_folders(config: ConfigFile) -> list[Path]:
    """Where the team's own tasks are: in `tasks/`, and in the folders that `tasks` lists."""
    options = read_run_options(config)
    of_profile = options.profile.tasks if isinstance(options.profile, Profile) else None
    listed = [e for e in (*(options.tasks or ()), *(of_profile or ())) if is_task_folder(e)]
    usual = ["tasks"] if any(config.root.glob("tasks/*/task.toml")) else []
    return list(dict.fromkeys((config.root / entry).resolve() for entry in usual + listed))
