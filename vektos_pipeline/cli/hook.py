"""`vektos hook`. It runs after every edit, so it imports nothing heavy."""

import json
import sys
from pathlib import Path

import click

from vektos_pipeline.cli.grading.edits import EditChecker
from vektos_pipeline.cli.grading.linter import never_collected
from vektos_pipeline.cli.options import config_option
from vektos_pipeline.config.file import DEFAULT_NAME, read_config
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.feedback.conventions import CLAUDE_CODE
from vektos_pipeline.feedback.edits import Edit
from vektos_pipeline.feedback.events import EVENT_LIMIT, Event, read_event
from vektos_pipeline.feedback.wording import describe
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.text import printable

_TELL_THE_MODEL = 2


@click.command()
@config_option
def command(config: Path | None) -> None:
    """Tell an agent the findings that its edit brought in. `vektos init --hooks` installs it.

    Reads the after-edit event of Claude Code, Codex or Gemini CLI on stdin.
    """
    if sys.stdin.isatty():
        raise UserError("An agent runs this command, with an event on stdin. Try `vektos grade`.")
    try:
        if event := read_event(sys.stdin.buffer.read(EVENT_LIMIT + 1)):
            _answer(event, config)
    except Exception as error:  # Whatever is broken, it is not for the agent to mend.
        reason = error if isinstance(error, VektosError) else repr(error)
        message = f"Vektos did not check this edit. {printable(reason)}"
        print(message, file=sys.stderr)
        print(json.dumps({"systemMessage": message}))  # Shown to the person, not to the model.


@never_collected()
def _answer(event: Event, config: Path | None) -> None:
    projects: dict[Path | None, list[Edit]] = {}
    for edit in event.edits:
        projects.setdefault(_config_for(edit.path, event.folder, config), []).append(edit)
    violations: list[Violation] = []
    warnings: list[Violation] = []
    for path, edits in projects.items():
        found = EditChecker(read_config(path)).check(edits)
        violations += found.violations
        warnings += found.warnings
    text = describe(violations + warnings)
    # The other agents take an exit code of 2 to mean that the edit itself failed.
    if violations and event.convention is CLAUDE_CODE:
        print(text, file=sys.stderr)
        sys.exit(_TELL_THE_MODEL)
    if text:
        print(event.convention.note(text))


def _config_for(file: Path, folder: Path, given: Path | None) -> Path | None:
    """The nearest above the file, since an agent moves about and a monorepo may have several."""
    places = (parent / (given or DEFAULT_NAME) for parent in (*file.parents, folder))
    return next((path for path in places if path.is_file()), given)
