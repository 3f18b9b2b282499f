"""The agent `command`: any program that edits a folder, as `[command]` in vektos.toml starts it."""

import json
import os
import re
import shutil
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from vektos_pipeline.agents.failures import Failure, provider_failed
from vektos_pipeline.agents.installed.agent import Launch, ProgramAgent
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.installed.output import UNKNOWN_MODEL, Output, Record
from vektos_pipeline.agents.installed.process import PROMPT_FILE, Ending
from vektos_pipeline.agents.installed.servers import mcp_config
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.config.agents import AgentSettings, Command
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.formats import billed_usd, parse_usage
from vektos_pipeline.text import read_text

_PLACEHOLDER = re.compile(r"\{(prompt|prompt_file|model|reasoning_effort|mcp_config|usage_file)\}")
_REPLY_LINES = 2000


class CommandAgent(ProgramAgent):
    def check(
        self, model: str | None, contexts: Sequence[Context], settings: AgentSettings | None = None
    ) -> list[str]:
        settings = settings or AgentSettings()
        self.locate(settings)
        used = set(_PLACEHOLDER.findall(" ".join(_declared(settings).run)))
        if "model" in used and not model:
            raise UserError("[command] uses {model}. Name one, with --model command=NAME.")
        if "reasoning_effort" in used and not settings.reasoning_effort:
            raise UserError("[command] uses {reasoning_effort}. Set it under [conditions].")
        served = [context.name for context in contexts if context.servers]
        if served and "mcp_config" not in used:
            raise UserError(
                f"The context {served[0]} has an MCP server, which the program of [command] would "
                "not be told of. Pass it {mcp_config} in `run`, or leave the context out."
            )
        if "usage_file" in used:
            return []
        return ["Unless the program writes to $VEKTOS_USAGE_FILE, its cost will be null."]

    def payer(self, model: str | None) -> str:
        return "whatever its program is signed in with"

    def locate(self, settings: AgentSettings) -> tuple[str, str | None]:
        program = _declared(settings).run[0]
        if found := shutil.which(program):
            return str(Path(found).absolute()), None
        raise UserError(
            f"`{program}`, the program of [command], is not found or not executable. "
            "Put it on PATH, or write its path from vektos.toml's folder, starting with ./"
        )

    def guidance_places(self, settings: AgentSettings) -> tuple[str, str]:
        command = _declared(settings)
        return command.instructions_file, command.skills_folder

    def launch(self, assignment: Assignment, fixture: Fixture, recorder: Recorder) -> Launch:
        command, usage_file = _declared(assignment.settings), fixture.scratch / "usage.jsonl"
        # An earlier start's requests are on the books already.
        usage_file.unlink(missing_ok=True)
        servers = json.dumps({"mcpServers": mcp_config(assignment.context.servers)})
        values = {
            "prompt_file": str(fixture.scratch / PROMPT_FILE),
            "model": assignment.model or "",
            "reasoning_effort": assignment.settings.reasoning_effort or "",
            "mcp_config": str(fixture.write_aside("mcp.json", servers)),
            "usage_file": str(usage_file),
        }
        env = {f"VEKTOS_{name.upper()}": value for name, value in values.items()}
        values["prompt"] = assignment.prompt
        arguments = [_PLACEHOLDER.sub(lambda m: values[m[1]], word) for word in command.run[1:]]
        if effort := assignment.settings.reasoning_effort:
            recorder.conditions["reasoning_effort"] = effort
        return Launch(arguments, env, _CommandOutput(recorder, fixture, usage_file, assignment))


def _declared(settings: AgentSettings) -> Command:
    if settings.command is None:
        raise UserError(
            "The agent `command` needs a table [command] in vektos.toml, "
            'such as run = ["my-agent", "--prompt", "{prompt}"].'
        )
    return settings.command


class _CommandOutput(Output):
    """What it prints is its reply, and only its exit code says how it ended."""

    def __init__(
        self, recorder: Recorder, fixture: Fixture, usage_file: Path, assignment: Assignment
    ) -> None:
        super().__init__(recorder, "")
        self._fixture, self._usage_file = fixture, usage_file
        self.model = assignment.model or UNKNOWN_MODEL
        self._printed: deque[str] = deque(maxlen=_REPLY_LINES)

    def handle(self, record: Record) -> bool:
        return False

    def on_output(self, line: str) -> None:
        self._printed.append(self.keep_raw(line))

    def on_blank_output(self) -> None:
        self._printed.append("")

    def awaits_provider(self) -> bool:
        return False

    def close(self) -> None:
        self.recorder.reply = "\n".join(self._printed)
        try:
            lines = read_text(self._usage_file).splitlines() if self._usage_file.is_file() else []
        except UserError as error:
            self.keep_raw(str(error))
            lines = []
        for number, line in enumerate(lines, 1):
            if line.strip():
                self._book(number, line)
        if not self.answered:
            self.recorder.request(self.model, None, is_total=True)

    def verdict(self, ending: Ending) -> Failure | None:
        if ending == 0:
            return None
        if isinstance(ending, Failure):
            return ending
        message = "\n".join([f"It ended with exit code {ending}.", *self._diagnostics])
        if ending == os.EX_TEMPFAIL:
            return provider_failed(message)
        self.answered |= self._fixture.read() != self._fixture.files
        return self.classify(message)

    def _book(self, number: int, line: str) -> None:
        """A line that cannot be read is a request at an unknown cost, never a free one."""
        self.answered = True
        try:
            entry = json.loads(line)
            model, usage = str(entry.get("model") or self.model), parse_usage(entry.get("usage"))
        except (ValueError, AttributeError, RecursionError) as error:
            self.keep_raw(f"Line {number} of the usage file cannot be read: {error}")
            self.recorder.request(self.model, None)
            return
        self.recorder.request(model, usage, billed_usd=billed_usd(entry["usage"]))
        if model != UNKNOWN_MODEL:
            self.recorder.answered(model)
