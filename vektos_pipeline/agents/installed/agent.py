"""An attempt of an installed program: a fresh fixture, the program, and what it left there."""

import os
import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from vektos_pipeline.agents.failures import Failed, Failure
from vektos_pipeline.agents.guidance import join_instructions
from vektos_pipeline.agents.installed.fixture import Fixture, temporary_fixture
from vektos_pipeline.agents.installed.output import Output
from vektos_pipeline.agents.installed.process import run_process
from vektos_pipeline.agents.model import AgentResult, Assignment, Journal
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import Work, compare
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError

_VERSION = re.compile(r"\d+\.\d+\.\d+\S*")
_VERSION_TIMEOUT_S = 60
_MODEL_NAME = re.compile(r"[^\s-]\S*")
# Our own settings, the database's address among them, and the way back to the user's project.
_WITHHELD = re.compile(r"VEKTOS_.*|DAGSTER_.*|OLDPWD|INIT_CWD|GIT_(DIR|WORK_TREE|INDEX_FILE)")


@dataclass(frozen=True)
class Launch:
    arguments: Sequence[str]
    env: Mapping[str, str | None]
    """Changes to the user's environment. None removes a variable."""
    output: Output


class InstalledAgent(ABC):
    """A subclass says where its program looks for guidance, and how to start it."""

    executable: ClassVar[str]
    npm_package: ClassVar[str]
    instructions_file: ClassVar[str]
    skills_folder: ClassVar[str]

    @abstractmethod
    def unavoidable_guidance(self) -> list[Path]:
        """What the program reads in every run, whatever it is told.

        Raises `UserError` if the user's settings would keep it from signing in.
        """

    @abstractmethod
    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch: ...

    def is_installed(self) -> bool:
        return shutil.which(self.executable) is not None

    def check(self, model: str | None, contexts: Sequence[Context]) -> list[str]:
        _version(self._program())
        if model is not None and not _MODEL_NAME.fullmatch(model):
            raise UserError(
                f"{model!r} is no model's name. Leave it out to use {self.executable}'s own."
            )
        return [
            f"{self.executable} reads {path} in every run and cannot be told not to, "
            "so `bare` is not bare. Move it aside for the batch if it holds guidance."
            for path in self.unavoidable_guidance()
        ]

    def run(self, assignment: Assignment, journal: Journal) -> AgentResult:
        recorder = Recorder(assignment, journal)
        files = {**assignment.workspace, **self._context_files(assignment.context)}
        try:
            program = self._program()
            recorder.version = _version(program)
            with temporary_fixture(files) as fixture:
                failure = self._attempt(program, assignment, fixture, recorder)
                after = fixture.read()
        except Failed as error:
            return recorder.outcome(Work(), error.failure)
        except (UserError, OSError) as error:
            return recorder.outcome(Work(), Failure("infra-error", str(error), needs_user=True))
        recorder.retain(after)
        return recorder.outcome(compare(files, after), failure)

    def _attempt(
        self, program: str, assignment: Assignment, fixture: Fixture, recorder: Recorder
    ) -> Failure | None:
        launch = self.launch(assignment, fixture, recorder)
        env = _environment(launch, assignment.context, fixture)
        prompt, timeout_s = assignment.prompt, assignment.timeout_s
        recorder.event("user", prompt)
        try:
            command = [program, *launch.arguments]
            exit_code = run_process(command, env, fixture, prompt, timeout_s, launch.output)
        finally:
            launch.output.close()
        return launch.output.verdict(exit_code, timeout_s)

    def _program(self) -> str:
        if found := shutil.which(self.executable):
            return str(Path(found).absolute())
        raise UserError(
            f"`{self.executable}` is not on PATH. Run `npm install -g {self.npm_package}` "
            "and sign in, or choose another agent with --agent."
        )

    def _context_files(self, context: Context) -> dict[str, bytes]:
        files = {f"{self.skills_folder}/{path}": data for path, data in context.skills.items()}
        if instructions := join_instructions(context):
            files[self.instructions_file] = instructions.encode()
        return files


def _version(program: str) -> str | None:
    try:
        done = subprocess.run(
            [program, "--version"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_VERSION_TIMEOUT_S,
            check=False,
        )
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
