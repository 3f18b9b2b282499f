"""Runs the calls of one answer within their limits, and remembers what they returned."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from vektos_pipeline.agents.litellm_client import tool_definition
from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.tools.batches import CompareContexts, CountFindings, ListBatches
from vektos_pipeline.chat.tools.corpus import ReadSection, SearchCorpus
from vektos_pipeline.chat.tools.model import Resources, Tool
from vektos_pipeline.chat.tools.runs import ListRuns, ReadCode, ReadRun
from vektos_pipeline.errors import UserError, VektosError

_ALL: tuple[type[Tool], ...] = (
    *(SearchCorpus, ReadSection),
    *(ListBatches, CompareContexts, CountFindings),
    *(ListRuns, ReadRun, ReadCode),
)
TOOLS = {tool.name: tool for tool in _ALL}

MAX_CALLS = 20
MAX_RESULT_CHARACTERS = 12_000
MAX_ANSWER_CHARACTERS = 60_000


def definitions() -> list[dict[str, Any]]:
    """The tools in the form that litellm takes."""
    described = []
    for name, tool in TOOLS.items():
        schema = tool.model_json_schema()
        described.append(tool_definition(name, schema.pop("description"), schema))
    return described


class Toolbox:
    def __init__(self, resources: Resources, cited_earlier: Iterable[Source] = ()) -> None:
        self.retrieved = {source.id: source for source in cited_earlier}
        """What the model has been shown, and so may cite."""
        self._resources = resources
        self._calls_left = MAX_CALLS
        self._characters_left = MAX_ANSWER_CHARACTERS

    def call(self, name: str, arguments: str) -> str:
        """The result as JSON, in which a document's text can only ever be a string."""
        try:
            result = self._take(self._parse(name, arguments).run(self._resources))
        except VektosError as error:
            result = {"error": str(error)[:2000]}
        return json.dumps(result, ensure_ascii=False)

    def _parse(self, name: str, arguments: str) -> Tool:
        self._calls_left -= 1
        if self._calls_left < 0 or self._characters_left <= 0:
            raise UserError("You have read all that one answer may. Answer with what you have.")
        if name not in TOOLS:
            raise UserError(f"There is no such tool. Choose from: {', '.join(TOOLS)}.")
        try:
            return TOOLS[name].model_validate_json(arguments or "{}")
        except ValidationError as error:
            first = error.errors()[0]
            raise UserError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None

    def _take(self, sources: Iterable[Source]) -> dict[str, object]:
        shown: list[dict[str, str]] = []
        room = MAX_RESULT_CHARACTERS
        for source in sources:
            size = len(source.id) + len(source.title) + len(source.text)
            if size > room:
                return {"sources": shown, "note": "There is more. Narrow the request to see it."}
            room -= size
            self._characters_left -= size
            self.retrieved[source.id] = source
            shown.append({"id": source.id, "title": source.title, "text": source.text})
        return {"sources": shown}
