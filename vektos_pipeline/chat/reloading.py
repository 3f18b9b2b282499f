"""Lets an edit of vektos.toml, such as a raised cap, hold from the next question on."""

from collections.abc import Callable
from functools import lru_cache

from vektos_pipeline.batches.project import Project
from vektos_pipeline.chat.assistant import Assistant
from vektos_pipeline.text import read_text


def reloading(project: Project, model: str | None = None) -> Callable[[], Assistant]:
    """What it returns gives the assistant of the project as the file now describes it."""
    path = project.config.path.absolute()

    def written() -> str | None:
        return read_text(path) if path.is_file() else None

    at_first = written()

    @lru_cache(1)
    def assistant(text: str | None) -> Assistant:
        return Assistant(project if text == at_first else Project.at(*project.address), model)

    return lambda: assistant(written())
