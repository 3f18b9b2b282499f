"""`vektos audit`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from vektos_pipeline.audit.model import WEIGHTS, Audit
from vektos_pipeline.audit.project import audit_project
from vektos_pipeline.cli.grading.formats import annotation
from vektos_pipeline.cli.options import config_option
from vektos_pipeline.config.file import read_config
from vektos_pipeline.systems.loading import load_system_at
from vektos_pipeline.text import counted, printable

_LARGEST_SHOWN = 8


def _as_text(audit: Audit) -> Iterator[str]:
    yield f"Read {counted(len(audit.guides), 'file')} of guidance, against {audit.system}."
    largest = sorted(audit.guides, key=lambda guide: (not guide.is_always_read, -guide.tokens))
    for guide in largest[:_LARGEST_SHOWN]:
        when = "on every request" if guide.is_always_read else "when needed"
        yield f"  {guide.file}: about {guide.tokens:,} tokens, {when}"
    if others := sum(not guide.is_the_teams for guide in audit.guides):
        yield f"Not checked for truth: {counted(others, 'file')} of skills written for any project."
    for part in WEIGHTS:
        value = audit.parts[part]
        yield ""
        shown = f"not measured. {audit.unmeasured[part]}" if value is None else f"{value} of 100"
        yield f"{part.capitalize()}: {shown}"
        for found in audit.of(part):
            place = f"{found.file}:{found.line}: " if found.file else ""
            yield f"  {place}{found.message} [{found.check}]"
    untrue = len(audit.of("truth"))
    verdict = counted(untrue, "thing is", "things are") if untrue else "Nothing was found to be"
    yield ""
    yield f"Score: {audit.score} of 100. {verdict} untrue."


def _as_json(audit: Audit) -> Iterator[str]:
    yield json.dumps(
        {
            "score": audit.score,
            "parts": audit.parts,
            "unmeasured": audit.unmeasured,
            "files": [{"file": guide.file, "tokens": guide.tokens} for guide in audit.guides],
            "findings": [
                {key: value for key, value in asdict(found).items() if value is not None}
                for found in audit.findings
            ],
        }
    )


def _as_github(audit: Audit) -> Iterator[str]:
    for found in audit.findings:
        place = {"file": found.file, "line": found.line} if found.file else {}
        level = "error" if found.part == "truth" else "notice"
        yield annotation(level, found.message, **place, title=f"audit/{found.check}")


_WRITERS = {"text": _as_text, "json": _as_json, "github": _as_github}


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@click.option(
    "--design-system",
    type=Path,
    help="A vektos.toml, a token file, or a folder to find the system in.",
    show_default="the configuration's",
)
@click.option("--format", type=click.Choice(_WRITERS), default="text", help="How to print it.")
@config_option
def command(
    paths: tuple[Path, ...], design_system: Path | None, format: str, config: Path | None
) -> None:
    """Check that what you tell agents about your design system is true and complete.

    PATHS are instruction files or skills; by default, all of this project's.
    Exits with 1 if something in them is untrue.
    """
    system = load_system_at(design_system) if design_system else None
    audit = audit_project(read_config(config), paths, system)
    for line in _WRITERS[format](audit):
        click.echo(printable(line))
    sys.exit(int(bool(audit.of("truth"))))
