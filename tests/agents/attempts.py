"""One attempt of an agent, with all that it journalled."""

import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from tests.support.provider import MODEL, Call, Reply, script_call
from vektos_pipeline.agents.model import AgentResult, Assignment
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.contexts.model import Context, Server

MODELS = {"litellm": MODEL, "claude-code": None, "codex": None}
PROGRAMS = ("claude-code", "codex")
PROMPT = "Write the page in src/task/page.tsx."
WORKSPACE = {"package.json": b"{}\n", "src/fixtures/data.ts": b"export const total = 3;\n"}
BARE = Context("bare")
SKILLS = {
    "buttons/SKILL.md": (
        b"---\nname: buttons\ndescription: Choosing among saffron buttons.\n---\n"
        b"One primary button for each marigold.\n"
    ),
    "buttons/references/sizes.md": b"Buttons come in two sizes.\n",
}
SERVER_SCRIPT = str(Path(__file__).with_name("catalogue_server.py"))
SERVER = Server("catalogue", (sys.executable, SERVER_SCRIPT), tools=("look-up", "crash"))


@dataclass
class Attempt:
    requests: list = field(default_factory=list)
    events: list = field(default_factory=list)
    outcome: AgentResult | None = None

    def request(self, request):
        self.requests.append(request)

    def event(self, event):
        self.events.append(event)

    def run(self, agent, model=None, context=BARE, workspace=WORKSPACE, timeout_s=120, **options):
        assignment = Assignment(
            PROMPT, workspace, context, model or MODELS.get(agent), timeout_s, **options
        )
        self.outcome = get_agent(agent).run(assignment, self)
        return self


def server_call(agent, server, tool, arguments):
    """The reply with which a model calls an MCP tool through `agent`."""
    name = f"mcp__{server}__{tool}"
    calls = {
        "litellm": Call(tool, arguments),
        "claude-code": Call(name, arguments),
        "codex": script_call(re.sub(r"\W", "_", name), arguments),
        "gemini": Call(f"mcp_{server}_{tool}", arguments),
    }
    return Reply(calls=(calls[agent],))


def shell_call(agent, command):
    calls = {
        "claude-code": Call("Bash", {"command": command}),
        "codex": script_call("exec_command", {"cmd": command}),
        "gemini": Call("run_shell_command", {"command": command}),
    }
    return Reply(calls=(calls[agent],))


def skill_call(agent, skill):
    calls = {
        "litellm": Call("read_skill", {"skill": skill}),
        "claude-code": Call("Skill", {"skill": skill}),
        "codex": script_call("exec_command", {"cmd": f"cat .agents/skills/{skill}/SKILL.md"}),
    }
    return Reply(calls=(calls[agent],))


def processes_of(machine):
    """The command lines of the live processes that were started in that machine's environment."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get("HOME") == str(machine / "home"):
                found.append(process.cmdline())
    return found
