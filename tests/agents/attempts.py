"""One attempt of an agent, with all that it journalled."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from vektos_pipeline.agents.model import Assignment, Outcome
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.contexts.model import Context, Server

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
    outcome: Outcome | None = None

    def request(self, request):
        self.requests.append(request)

    def event(self, event):
        self.events.append(event)

    def run(self, agent, model, context=BARE, workspace=WORKSPACE, timeout_s=120, **options):
        assignment = Assignment(PROMPT, workspace, context, model, timeout_s, **options)
        self.outcome = get_agent(agent).run(assignment, self)
        return self
