"""The checks that find what is wrong with the set-up before a batch pays for it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from vektos_pipeline.agents.installed.agent import InstalledAgent
from vektos_pipeline.agents.registry import NAMES, get_agent
from vektos_pipeline.batches.matrix import Options, resolve
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.file import ConfigFile, read_config
from vektos_pipeline.config.run import Profile, read_flags, read_run_options
from vektos_pipeline.config.settings import check_config
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.store import postgres
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.verifying import verify_store
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.summary import summarize
from vektos_pipeline.text import counted
from vektos_pipeline.toolchain.browser import launch_chromium
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit
from vektos_pipeline.toolchain.programs import find_node

Status = Literal["ok", "note", "failed", "skipped"]

_MOST_LISTED = 20


@dataclass(frozen=True)
class Result:
    status: Status
    text: str
    exit_code: int = 0


@dataclass(frozen=True)
class Check:
    name: str
    run: Callable[[], Result]
    needs: Sequence[str] = ()
    """The checks that have to pass for this one to mean anything."""


def run_checks(checks: Sequence[Check]) -> Iterator[tuple[str, Result]]:
    unmet: set[str] = set()
    for check in checks:
        missing = [name for name in check.needs if name in unmet]
        try:
            result = Result("skipped", f"Mend {missing[0]} first.") if missing else check.run()
        except VektosError as error:
            result = Result("failed", str(error), error.exit_code)
        if result.status in ("failed", "skipped"):
            unmet.add(check.name)
        yield check.name, result


@dataclass
class Checkup:
    location: str | None
    path: Path | None

    def checks(self) -> list[Check]:
        ready = ("configuration", "design system")
        return [
            Check("configuration", self.configuration),
            Check("design system", self.design_system, ready[:1]),
            Check("tasks", self.tasks, ready),
            Check("contexts", self.contexts, ready),
            Check("toolchain", _toolchain),
            Check("browser", _browser),
            Check("sample page", self.sample_page, (*ready, "toolchain", "browser")),
            Check("agents", self.agents, ready[:1]),
            Check("database", self.database),
            Check("store", self.store),
        ]

    @cached_property
    def config(self) -> ConfigFile:
        return read_config(self.path)

    @cached_property
    def project(self) -> Project:
        # The store has a check of its own, and these checks do not open it.
        return Project(Store(self.location or ""), self.config)

    @cached_property
    def matrix(self) -> Options:
        """What `vektos run` would make of vektos.toml. Agents have a check of their own."""
        return resolve(self.project, read_flags(agents="litellm"))

    def configuration(self) -> Result:
        check_config(self.config)
        graders = counted(len(self.project.graders.versions), "source grader")
        if not self.config.path.exists():
            return Result("ok", f"The defaults, as there is no vektos.toml; {graders}")
        return Result("ok", f"{shown(self.config.path.absolute())}; {graders}")

    def design_system(self) -> Result:
        system = self.project.snapshot.system
        unread = [component.name for component in system.components if component.props is None]
        notes = []
        if not system.components:
            notes.append("With no `components` under [design_system], only tokens are graded.")
        elif system.exports is None:
            notes.append("An `export *` leads nowhere, so imports are not checked. Install it.")
        # A library's one or two retired exports have no types, however well it is installed.
        if len(unread) > len(system.components) // 50:
            notes.append(
                f"The props of {counted(len(unread), 'component')}, such as {unread[0]}, have no "
                "types and are not checked. Install or build the system's packages."
            )
        return _noting(summarize(system), notes)

    def tasks(self) -> Result:
        system, tasks = self.project.snapshot.system, self.project.tasks
        lacking = {kind for task in tasks.values() for kind in task.kinds} - system.kinds.keys()
        note = (
            f"They expect kinds that no component is known for: {', '.join(sorted(lacking))}. "
            "Name those that you have under [design_system.kinds]."
        )
        chosen = f"{counted(len(tasks), 'task')}, {len(self.matrix.tasks):,} of them in a batch"
        return _noting(chosen, [note] if lacking else [])

    def contexts(self) -> Result:
        guidance = self.config.data.get("context", {})
        given = {"agents-md": "agents_md", "skill": "skill_dirs"}
        usable = [n for n, key in given.items() if key in guidance or self.project.snapshot.bundled]
        options = read_run_options(self.config)
        names = self.matrix.contexts if options.profile or options.contexts else ("bare", *usable)
        contexts = resolve_contexts(names, self.config, self.project.snapshot)
        note = (
            "There is no guidance to compare it with. Name yours under [context] in vektos.toml; "
            "`vektos init --guidance` drafts some."
        )
        only_bare = names == ("bare",) and not guidance
        return _noting(", ".join(context.name for context in contexts), [note] if only_bare else [])

    def sample_page(self) -> Result:
        from vektos_pipeline.graders.code.probing import first_unbuildable, probe

        snapshot = self.project.snapshot
        if not snapshot.bundled and "fixture" not in self.config.data:
            return Result("note", "With no [fixture], pages are neither compiled nor rendered.")
        if problems := probe(snapshot):
            remedy = "Check `package_name` and [fixture] in vektos.toml."
            return _failure([remedy, *problems], UserError.exit_code)
        fault = None if snapshot.bundled else first_unbuildable(snapshot)
        note = f"A page that uses this part of the system will not be rendered: {fault}"
        return _noting("It compiles, and renders with the system's styles", [note] if fault else [])

    def agents(self) -> Result:
        agents = {name: get_agent(name) for name in NAMES}
        options = read_run_options(self.config)
        of_profile = options.profile.agents if isinstance(options.profile, Profile) else None
        wanted = [name.lower() for name in of_profile or options.agents or ()] or [
            name for name, a in agents.items() if isinstance(a, InstalledAgent) and a.is_installed()
        ]
        programs = [name for name in wanted if isinstance(get_agent(name), InstalledAgent)]
        notes = [note for name in programs for note in agents[name].check(None, [])]
        if not wanted:
            notes = ["No coding agent is on PATH, so `vektos run` needs --model."]
        return _noting(", ".join(wanted or ["litellm"]), notes)

    def database(self) -> Result:
        if not postgres.database_url():
            return Result("ok", f"Embedded, as {postgres.VARIABLE} is not set")
        postgres.check_database(Store.open(self.location))
        return Result("ok", "Postgres answers, and its schema is current")

    def store(self) -> Result:
        store = Store.open(self.location)
        if problems := verify_store(store):
            return _failure(problems, VektosError.exit_code)
        batches = store.batches()
        state = f"{counted(len(batches), 'batch', 'batches')}, and every file matches its hash"
        return Result("ok", f"{store.location}: {state if batches else 'no batches yet'}")


def _toolchain() -> Result:
    install_kit(GRADING_KIT)
    return Result("ok", f"Installed, on {find_node()}")


def _browser() -> Result:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        return Result("ok", f"Chromium {browser.version}")


def _noting(text: str, notes: Sequence[str]) -> Result:
    return Result("note" if notes else "ok", "\n".join([text, *notes]))


def _failure(problems: Sequence[str], exit_code: int) -> Result:
    hidden = len(problems) - _MOST_LISTED
    lines = [*problems[:_MOST_LISTED], *([f"… and {hidden:,} more."] if hidden > 0 else [])]
    return Result("failed", "\n".join(lines), exit_code)
