"""`vektos init`: finds a team's design system and describes it in vektos.toml."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from vektos_pipeline.cli.adopting.hooks import install_hooks
from vektos_pipeline.cli.adopting.workflow import (
    WORKFLOW,
    installed_from,
    render_workflow,
    repository_of,
)
from vektos_pipeline.cli.console import notice, say
from vektos_pipeline.cli.grading.baseline import DEFAULT_NAME as BASELINE
from vektos_pipeline.cli.options import config_option
from vektos_pipeline.config.file import DEFAULT_NAME, ConfigFile, read_toml
from vektos_pipeline.config.grade import read_grade
from vektos_pipeline.contexts.guidance import draft_guidance
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.systems.discovery.app_fixture import describe, fixture_of_app
from vektos_pipeline.systems.discovery.proposal import propose
from vektos_pipeline.systems.discovery.tree import Tree, find_installed
from vektos_pipeline.systems.discovery.writing import render_config
from vektos_pipeline.systems.loading import load_system
from vektos_pipeline.systems.sources import is_installed, shown
from vektos_pipeline.systems.summary import summarize
from vektos_pipeline.toolchain.guessing import guess_fixture

_INSTRUCTION_FILES = ("AGENTS.md", "CLAUDE.md", "GEMINI.md")
_SKILL_FOLDERS = ("skills", ".agents/skills", ".claude/skills")


@click.command()
@click.argument("package", required=False)
@click.option("--guidance", is_flag=True, help="Also draft an AGENTS.md and a skill from it.")
@click.option("--hooks", is_flag=True, help="Also add `vektos hook` to the agents' settings.")
@click.option("--ci", is_flag=True, help="Also write a GitHub workflow for pull requests.")
@config_option
def command(
    package: str | None, guidance: bool, hooks: bool, ci: bool, config: Path | None
) -> None:
    """Find your design system and write vektos.toml. Nothing of yours is overwritten.

    PACKAGE is the system's folder or installed package, if it is not found alone.
    """
    path = (config or Path(DEFAULT_NAME)).absolute()
    if not os.path.lexists(path):
        _configure(path, package, guidance)
    elif guidance and package is None:
        drafted = _draft(read_toml(Path(shown(path))))
        say(f"To use them, add to [context] in {shown(path)}:")
        say('agents_md = ["AGENTS.md"]')
        say(f'skill_dirs = ["{_skill_of(drafted)}"]')
    elif package or not (hooks or ci):
        raise UserError(f"{shown(path)} exists already. Edit it, or move it away to start again.")
    if hooks:
        install_hooks(path)
    if ci:
        _write_workflow(read_toml(Path(shown(path))))


def _configure(path: Path, package: str | None, guidance: bool) -> None:
    root = path.parent
    proposal = propose(root, _locate(package, root) if package else None)
    found = ConfigFile(path, proposal.as_data())
    agents_md, skills = _existing_guidance(root, proposal.package)
    system = failure = None
    try:
        system = load_system(found)
        say(f"Found {summarize(system)}.")
    except VektosError as error:
        failure = error
    if guidance and not failure:
        agents_md, skills = ["AGENTS.md"], [_skill_of(_draft(found))]

    if startup := proposal.startup:
        say(describe(startup))
        fixture = fixture_of_app(root, proposal, startup, system)
    else:
        fixture = guess_fixture(root, proposal.package, proposal.components)
    _create(path, render_config(proposal, fixture, agents_md, skills))
    if failure:
        raise type(failure)(f"{shown(path)} needs an edit before it works. {failure}")
    for guess in proposal.guesses:
        notice(guess)
    if fixture and not startup:
        notice("No app's entry file was found, so all under [fixture] is guessed from names.")
    if proposal.others:
        notice(f"There are components in {', '.join(proposal.others)} too. See `components`.")
    if "components" not in proposal.table:
        notice("No components were found, so only tokens are graded. See `components`.")
    say("Next: read it, then run `vektos doctor`.")


def _write_workflow(config: ConfigFile) -> None:
    if not _create(repository_of(config) / WORKFLOW, render_workflow(config)):
        return
    if not installed_from():
        notice("Set the repository variable VEKTOS_SOURCE to a git URL or a wheel of Vektos.")
    say("To compare changes to your guidance, add a model's key as a secret: ANTHROPIC_API_KEY.")
    if not (read_grade(config).baseline_file or config.path.with_name(BASELINE)).exists():
        say("If your code has findings today, run `vektos grade --update-baseline` and commit it.")


def _locate(package: str, root: Path) -> Path:
    if Path(package).is_dir():
        return Path(package).absolute()
    found = (find_installed(package, folder) for folder in Tree(root).packages)
    if folder := next(filter(None, found), None):
        # A workspace's own package is linked into node_modules.
        return folder if "node_modules" in folder.resolve().parts else folder.resolve()
    raise UserError(f"{package} is neither a folder nor an installed package. Install it first.")


def _existing_guidance(root: Path, package: Path | None) -> tuple[list[str], list[str]]:
    """The instructions and the skills that are there already, where a context may read them.

    Those of the team's own package come first, then the app's, then an installed library's.
    """
    homes = [root]
    if package:
        homes = [root, package] if is_installed(package) else [package, root]

    def readable(paths: Iterable[Path]) -> list[str]:
        inside = (path for path in paths if path.resolve().is_relative_to(root.resolve()))
        return [Path(os.path.relpath(path, root)).as_posix() for path in inside]

    def skills_in(home: Path) -> list[str]:
        files = (file for place in _SKILL_FOLDERS for file in home.glob(f"{place}/*/SKILL.md"))
        return readable(sorted(file.parent for file in files))

    files = (home / name for home in homes for name in _INSTRUCTION_FILES)
    return readable(filter(Path.is_file, files))[:1], next(filter(None, map(skills_in, homes)), [])


def _draft(config: ConfigFile) -> Mapping[str, str]:
    system = load_system(config)
    drafted = draft_guidance(system, TeamCode.read(system, config).usage)
    for name, text in drafted.items():
        _create(config.root / name, text)
    return drafted


def _skill_of(drafted: Mapping[str, str]) -> str:
    return next(name.removesuffix("/SKILL.md") for name in drafted if name.endswith("/SKILL.md"))


def _create(path: Path, text: str) -> bool:
    """Whether the file is new."""
    if os.path.lexists(path):
        notice(f"{shown(path)} exists already, and is left as it is.")
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"{shown(path)} cannot be written: {error.strerror}.") from error
    say(f"Wrote {shown(path)}")
    return True
