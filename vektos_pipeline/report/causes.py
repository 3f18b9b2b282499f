"""Why a context did not prevent a mistake: whether it names the remedy, and the agent read that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from vektos_pipeline.agents.model import ToolCall
from vektos_pipeline.agents.recorder import SKILL
from vektos_pipeline.audit.mentions import mentions, mentions_rule
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.contexts.files import SKILL_FILE
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.store.schema import Row
from vektos_pipeline.text import decode

Why = Literal["missing", "unsaid", "unopened", "ignored", "unknown"]
_Topic = tuple[str, str | None]
"""A rule, and what its finding suggests."""

_SENTENCES: dict[Why, str] = {
    "missing": "The system has nothing for it.",
    "unsaid": "The guidance never mentions it.",
    "unopened": "A skill or a tool has it, but the agent never opened that.",
    "ignored": "The agent saw it, and did otherwise.",
    "unknown": "",
}


@dataclass(frozen=True)
class Cause:
    context: str
    why: Why
    runs: int

    @property
    def sentence(self) -> str:
        return _SENTENCES[self.why]


class Causes:
    """`contexts` stand in for those of an imported batch, of which only the names are stored."""

    def __init__(self, batch: Batch, contexts: Mapping[str, Context]) -> None:
        self._batch, self.system = batch, batch.system()
        self._contexts = {name: batch.context(name) for name in batch.plan.contexts} | {**contexts}
        self._speaks_of = cache(self._look_for)
        self._calls, self._answers = cache(self._read_calls), cache(self._read_answers)

    def of(self, finding: Row, runs: Sequence[Row]) -> list[Cause]:
        """Of the mistake of which `finding` is one case, in each of the `runs` that made it."""
        topic = finding["rule"], finding["suggestion"]
        return _counted([(run["context"], self._why(topic, run)) for run in runs])

    def of_gap(self, finding: Row, runs: Sequence[Row]) -> list[Cause]:
        return _counted([(run["context"], "missing") for run in runs])

    def _why(self, topic: _Topic, run: Row) -> Why:
        context = self._contexts[run["context"]]
        if context is None:
            return "unknown"
        if not (context.instructions or context.skills or context.servers):
            return "unsaid"
        if self._speaks_of("", topic) is None:
            return "unknown"
        if any(self._speaks_of(text, topic) for text in context.instructions.values()):
            return "ignored"
        files = [path for path, data in context.skills.items() if self._speaks_of(data, topic)]
        if not (files or context.servers):
            return "unsaid"
        if self._batch.plan.origin != "run":
            return "unknown"
        return self._why_unread(topic, run["run_id"], context, files)

    def _why_unread(self, topic: _Topic, run_id: str, context: Context, files: list[str]) -> Why:
        calls = self._calls(run_id)
        if any(_opens(call, path) for call in calls for path in files):
            return "ignored"
        if any(self._speaks_of(answer, topic) for answer in self._answers(run_id)):
            return "ignored"
        # Vektos's own servers know every name of the system. What another would say is not known.
        has_own_server = any(not (each.command or each.url) for each in context.servers)
        return "unopened" if files or (has_own_server and topic[1]) else "unknown"

    def _read_answers(self, run_id: str) -> list[str]:
        """What the context's servers told the run."""
        tools = {call.tool for call in self._calls(run_id) if call.server != SKILL}
        events = self._batch.transcript(run_id) if tools else []
        return [each.text for each in events if each.kind == "tool-result" and each.tool in tools]

    def _read_calls(self, run_id: str) -> list[ToolCall]:
        result = self._batch.runs.result(run_id)
        calls = result.outcome.tool_calls if result and result.outcome else ()
        return [call for call in calls if call.server and not call.failed]

    def _look_for(self, content: str | bytes, topic: _Topic) -> bool | None:
        """None where it cannot be told, as for a rule of the team's own that suggests no name."""
        try:
            text = content if isinstance(content, str) else decode(content)
        except ValueError:  # A skill may hold pictures.
            return False
        rule, suggestion = topic
        if suggestion and " " not in suggestion:
            return mentions(text, suggestion, self.system)
        return mentions_rule(text, rule)


def _opens(call: ToolCall, path: str) -> bool:
    """A skill is loaded by its name, and its other files by theirs."""
    skill, _, file = path.partition("/")
    is_named = skill in call.arguments and (file == SKILL_FILE or file in call.arguments)
    return call.server == SKILL and is_named


def _counted(found: Sequence[tuple[str, Why]]) -> list[Cause]:
    return [Cause(context, why, runs) for (context, why), runs in sorted(Counter(found).items())]
