"""An attempt of an installed program: a fresh fixture, the program, and what it left there."""

import os
import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from vektos_pipeline.agents.failures import Failed, Failure
from vektos_pipeline.agents.guidance import join_instructions
from vektos_pipeline.agents.installed.fixture import Fixture, temporary_fixture
from vektos_pipeline.agents.installed.output import Output
from vektos_pipeline.agents.installed.process import run_process
from vektos_pipeline.agents.installed.relay import Relay
from vektos_pipeline.agents.model import AgentResult, Assignment, Journal
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import Work, compare
from vektos_pipeline.config.agents import AgentSettings
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.contexts.templating import render
from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback.conventions import Convention

SUBSCRIPTION = "your {} subscription, so costs are what a key would have paid"

_MOST_FOLLOW_UPS = 2
_VERSION = re.compile(r"\d+\.\d+\.\d+\S*")
_VERSION_TIMEOUT_S = 60
_OPTIONAL_CONDITIONS = ("reasoning_effort", "max_output_tokens", "context_window")
_MODEL_NAME = re.compile(r"[^\s-]\S*")
# Our own settings, the database's address among them, and the way back to the user's project.
_WITHHELD = re.compile(r"VEKTOS_.*|DAGSTER_.*|OLDPWD|INIT_CWD|GIT_(DIR|WORK_TREE|INDEX_FILE)")


@dataclass(frozen=True)
class Launch:
    arguments: Sequence[str]
    env: Mapping[str, str | None]
    """Changes to the user's environment. None removes a variable."""
    output: Output


class ProgramAgent(ABC):
    """A subclass says where its program is, where it looks for guidance, and how to start it."""

    hooks: ClassVar[Convention | None] = None
    """Set if `launch` installs `relay_hook`. Without, feedback takes another start."""

    @abstractmethod
    def locate(self, settings: AgentSettings) -> tuple[str, str | None]:
        """The program's path and version. Raises `UserError` if it cannot be started."""

    @abstractmethod
    def guidance_places(self, settings: AgentSettings) -> tuple[str, str]:
        """Its instructions file and its skills folder."""

    @abstractmethod
    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch: ...

    def conditions(self, assignment: Assignment) -> dict[str, str | int]:
        return {}

    def run(self, assignment: Assignment, journal: Journal) -> AgentResult:
        recorder = Recorder(assignment, journal)
        recorder.conditions |= self.conditions(assignment)
        try:
            files = {**assignment.workspace, **self._context_files(assignment)}
            program, recorder.version = self.locate(assignment.settings)
            with temporary_fixture(files) as fixture:
                failure = self._work(program, assignment, fixture, recorder)
                after = fixture.read()
        except Failed as error:
            return recorder.outcome(Work(), error.failure)
        except (UserError, OSError) as error:
            return recorder.outcome(Work(), Failure("infra-error", str(error), needs_user=True))
        recorder.retain(after)
        failure = _dead_server(assignment.context, recorder) or failure
        return recorder.outcome(compare(files, after), failure)

    def _work(
        self, program: str, assignment: Assignment, fixture: Fixture, recorder: Recorder
    ) -> Failure | None:
        if assignment.coach and self.hooks:
            relay = Relay(self.hooks, fixture, recorder)
            failure = self._start(program, assignment, fixture, recorder, relay.answer)
            return failure or relay.verdict()
        failure = self._start(program, assignment, fixture, recorder)
        for _ in range(_MOST_FOLLOW_UPS if assignment.coach else 0):
            if failure or not (feedback := recorder.feedback(fixture.read_solution())):
                break
            prompt = render("follow_up.md", prompt=assignment.prompt, feedback=feedback)
            failure = self._start(program, replace(assignment, prompt=prompt), fixture, recorder)
        return failure

    def _start(
        self,
        program: str,
        assignment: Assignment,
        fixture: Fixture,
        recorder: Recorder,
        meanwhile: Callable[[], None] | None = None,
    ) -> Failure | None:
        launch = self.launch(assignment, fixture, recorder)
        env, output = _environment(launch, assignment.context, fixture), launch.output
        recorder.event("user", assignment.prompt)
        try:
            command = [program, *launch.arguments]
            ending = run_process(command, env, fixture, assignment, output, meanwhile)
        finally:
            output.close()
        return output.verdict(ending)

    def _context_files(self, assignment: Assignment) -> dict[str, bytes]:
        context = assignment.context
        instructions_file, skills_folder = self.guidance_places(assignment.settings)
        files = {f"{skills_folder}/{path}": data for path, data in context.skills.items()}
        if instructions := join_instructions(context):
            files[instructions_file] = instructions.encode()
        return files


class InstalledAgent(ProgramAgent):
    """A program that Vektos knows, and finds on PATH."""

    executable: ClassVar[str]
    npm_package: ClassVar[str]
    instructions_file: ClassVar[str]
    skills_folder: ClassVar[str]
    takes: ClassVar[frozenset[str]]
    """Those of the optional `[conditions]` that it can be given."""
    mcp_results: ClassVar[str]
    """What its model gets of an MCP tool's result."""

    @abstractmethod
    def unavoidable_guidance(self) -> list[Path]:
        """What the program reads in every run, whatever it is told.

        Raises `UserError` if the user's settings would keep it from signing in.
        """

    @abstractmethod
    def payer(self, model: str | None) -> str: ...

    def is_installed(self) -> bool:
        return shutil.which(self.executable) is not None

    def check(
        self, model: str | None, contexts: Sequence[Context], settings: AgentSettings | None = None
    ) -> list[str]:
        settings = settings or AgentSettings()
        self.locate(settings)
        if model is not None and not _MODEL_NAME.fullmatch(model):
            raise UserError(
                f"{model!r} is no model's name. Leave it out to use {self.executable}'s own."
            )
        return [
            f"{self.executable} reads {path} in every run and cannot be told not to, "
            "so `bare` is not bare. Move it aside for the batch if it holds guidance."
            for path in self.unavoidable_guidance()
        ] + [
            f"{self.executable} cannot be given `{name}`, so it keeps its own."
            for name in _OPTIONAL_CONDITIONS
            if getattr(settings, name) and name not in self.takes
        ]

    def locate(self, settings: AgentSettings) -> tuple[str, str | None]:
        if found := shutil.which(self.executable):
            return str(Path(found).absolute()), _version(found)
        raise UserError(
            f"`{self.executable}` is not on PATH. Run `npm install -g {self.npm_package}` "
            "and sign in, or choose another agent with --agent."
        )

    def guidance_places(self, settings: AgentSettings) -> tuple[str, str]:
        return self.instructions_file, self.skills_folder

    def conditions(self, assignment: Assignment) -> dict[str, str | int]:
        settings = assignment.settings
        given = settings.model_dump(include=set(self.takes), exclude_none=True)
        given["allowed_commands"] = ", ".join(settings.allowed_commands)
        return given | ({"mcp_results": self.mcp_results} if assignment.context.servers else {})

    def ask(self, *arguments: str) -> str:
        """What the program prints, on either stream. Nothing if it cannot say."""
        try:
            done = _call(self.executable, *arguments)
        except (OSError, subprocess.TimeoutExpired):
            return ""
        return done.stdout + done.stderr


def _dead_server(context: Context, recorder: Recorder) -> Failure | None:
    """Each program words a lost server in its own way, so the server itself is asked."""
    for server in context.servers:
        if server.name in recorder.servers_in_doubt():
            from vektos_pipeline.agents.mcp_client import check_alive

            try:
                check_alive(server)
            except Failed as error:
                return error.failure
    return None


def _call(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_VERSION_TIMEOUT_S,
        check=False,
    )


def _version(program: str) -> str | None:
    try:
        done = _call(program, "--version")
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UserError(f"{program} does not start: {error}. Install it again.") from error
    if done.returncode:
        reason = Secrets().scrub(done.stderr).strip()[-300:] or f"exit code {done.returncode}"
        raise UserError(f"{program} does not start: {reason}. Install it again.")
    match = _VERSION.search(done.stdout)
    return match[0] if match else None


def _environment(launch: Launch, context: Context, fixture: Fixture) -> dict[str, str]:
    needed = {name for server in context.servers for name in server.env}
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name in needed or not _WITHHELD.fullmatch(name)
    }
    places = {"PWD": str(fixture.folder), "TMPDIR": str(fixture.folder_aside("tmp"))}
    changed = {**inherited, **places, **launch.env}
    return {name: value for name, value in changed.items() if value is not None}
