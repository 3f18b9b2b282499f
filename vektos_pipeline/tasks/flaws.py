"""The bundled reference solutions, each with one planted fault, to show what the graders catch."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import read_toml
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.tasks.loading import basic_tasks
from vektos_pipeline.tasks.model import PAGE, Task
from vektos_pipeline.text import counted

FLAWS_FILE = "flaws.toml"


@dataclass(frozen=True)
class FlawedSample:
    task: str
    name: str
    """The same for every task, such as `crash`."""
    files: Mapping[str, str]
    """The solution, by path under `src/task/`."""
    expected: tuple[str, ...]
    """Every finding that it should get, as `grader/rule`."""


class _Flaw(Section):
    name: str
    find: str
    replace: str
    expected: tuple[str, ...]


def flawed_samples() -> Iterator[FlawedSample]:
    """For each basic task, the flaws that all share and then its own."""
    folder = bundled("tasks")
    for task in basic_tasks().values():
        yield from plant_flaws(task, folder / FLAWS_FILE)
        yield from plant_flaws(task, folder / task.id / FLAWS_FILE)


def plant_flaws(task: Task, path: Path) -> Iterator[FlawedSample]:
    """The task's reference solution with each of the edits in the file at `path`."""
    file = read_toml(path)
    page = task.reference[PAGE]
    for index, flaw in enumerate(section(file, "flaws", tuple[_Flaw, ...])):
        if (count := page.count(flaw.find)) != 1:
            problem = f"stands {counted(count, 'time')} in the page of {task.id}. Make it unique."
            raise file.error(("flaws", index, "find"), problem)
        files = {**task.reference, PAGE: page.replace(flaw.find, flaw.replace)}
        yield FlawedSample(task.id, flaw.name, files, flaw.expected)
