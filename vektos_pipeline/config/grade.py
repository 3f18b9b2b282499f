"""`[grade]`: what the linter leaves out, and what it lets pass. Batches take no notice of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.light_validation import list_at, table_at, text_at
from vektos_pipeline.text import suggest

OFF, WARN, ERROR = LEVELS = ("off", "warn", "error")


@dataclass(frozen=True)
class GradeOptions:
    exclude: tuple[str, ...]
    """Patterns as in a .gitignore beside the configuration."""
    baseline_file: Path | None
    rules: Mapping[str, str]
    """One of `LEVELS` for each rule, grader or `grader/rule` that is named."""


def read_grade(config: ConfigFile) -> GradeOptions:
    options = ("exclude", "baseline_file", "rules")
    table = table_at(config, ("grade",), config.data.get("grade", {}), options)
    return GradeOptions(
        _patterns(config, table.get("exclude", [])),
        _baseline_file(config, table.get("baseline_file")),
        _levels(config, table.get("rules", {})),
    )


def pattern_problem(pattern: str) -> str | None:
    """Why it is no line for a .gitignore, if it is not."""
    from pathspec import GitIgnoreSpec

    try:
        GitIgnoreSpec.from_lines([pattern])
    except ValueError:
        return f'{pattern!r} is no pattern. Write it as in a .gitignore, such as "src/legacy/".'
    return None


def _patterns(config: ConfigFile, value: object) -> tuple[str, ...]:
    key = ("grade", "exclude")
    listed = [value] if isinstance(value, str) else list_at(config, key, value)
    patterns = tuple(text_at(config, (*key, index), each) for index, each in enumerate(listed))
    for index, pattern in enumerate(patterns):
        if problem := pattern_problem(pattern):
            raise config.error((*key, index), problem)
    return patterns


def _baseline_file(config: ConfigFile, value: object) -> Path | None:
    if value is None:
        return None
    return config.locate(text_at(config, ("grade", "baseline_file"), value).replace("\\", "/"))


def _levels(config: ConfigFile, value: object) -> dict[str, str]:
    levels = {}
    for name, written in table_at(config, ("grade", "rules"), value).items():
        levels[name] = text_at(config, ("grade", "rules", name), written).lower()
        if levels[name] not in LEVELS:
            problem = f"{written!r} is no level. {suggest(levels[name], LEVELS)}"
            raise config.error(("grade", "rules", name), problem)
    return levels
