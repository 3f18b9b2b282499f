"""What `vektos grade` does. It runs on every save, so it imports nothing heavy."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from vektos_pipeline.cli.grading.cores import Job, Worker, check_all
from vektos_pipeline.cli.grading.files import read_files
from vektos_pipeline.cli.grading.formats import GradedFiles, as_github, as_json, as_sarif
from vektos_pipeline.cli.grading.frames import as_text, defused
from vektos_pipeline.config.file import ConfigFile, read_config
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.engine import PROPS, Tally
from vektos_pipeline.graders.violation import Grade
from vektos_pipeline.systems.loading import load_system, load_system_at
from vektos_pipeline.text import counted

WRITERS = {"text": as_text, "json": as_json, "sarif": as_sarif, "github": as_github}


def grade_paths(
    paths: Sequence[Path], design_system: Path | None, style: str, config: Path | None
) -> int:
    """Prints the findings, and returns the exit code."""
    settings = read_config(config)
    files = read_files(paths or [Path()])
    system = load_system_at(design_system) if design_system else load_system(settings)
    worker = Worker(Job(files.contents, system, settings, _system_root(design_system, settings)))
    tally = check_all(worker)
    grade = worker.engine.settle(tally)
    unreadable = sorted((files.unreadable | tally.unreadable).items())
    errors = [*(f"{path} {reason}" for path, reason in unreadable), *tally.crashed.values()]
    graded = {path: data for path, data in files.contents.items() if path not in tally.unreadable}
    _print(WRITERS[style](GradedFiles(grade, worker.engine.graders, graded, errors)))
    for notice in _notices(tally, grade, is_empty=not graded and not errors):
        print(f"notice: {defused(notice)}", file=sys.stderr)
    for error in errors:
        print(f"error: {defused(error)}", file=sys.stderr)
    return UserError.exit_code if errors else int(bool(grade.violations))


def _system_root(design_system: Path | None, settings: ConfigFile) -> Path | None:
    """The folder that the system's own paths start from. The bundled one has none here."""
    if design_system is None:
        return settings.root.resolve() if "design_system" in settings.data else None
    return (design_system if design_system.is_dir() else design_system.parent).resolve()


def _notices(tally: Tally, grade: Grade, *, is_empty: bool) -> list[str]:
    notices = [
        f"{path}:{line}: the parser skipped something here, so findings near it may be missing."
        for path, line in sorted(tally.gaps.items())
    ]
    if PROPS in grade.unmeasured:
        notices.append(grade.unmeasured[PROPS])
    if tally.exempt:
        files = counted(len(tally.exempt), "file")
        notices.append(f"Passed over {files}: the design system's own, or generated.")
    if is_empty:
        notices.append(
            "There is no .ts, .tsx, .js, .jsx, .mjs, .cjs, .css, .scss or .sass file to grade."
        )
    return notices


def _print(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        print(text, end="\n" if text else "", flush=True)
    except BrokenPipeError:
        # `| head` has seen enough. Python would complain again when it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
