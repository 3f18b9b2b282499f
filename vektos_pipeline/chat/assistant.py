"""Answers a question: the model calls tools, and its words are checked before they are shown."""

import re
import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

from vektos_pipeline.agents.litellm_client import Message, check_model
from vektos_pipeline.batches.project import Project
from vektos_pipeline.chat.answers import Activity, Answer, Paragraph
from vektos_pipeline.chat.checking import check_paragraph
from vektos_pipeline.chat.completion import (
    Completion,
    RequestFailed,
    complete,
    most_input_tokens,
)
from vektos_pipeline.chat.conversations import Conversations, Turn
from vektos_pipeline.chat.database import Database
from vektos_pipeline.chat.spending import Spending
from vektos_pipeline.chat.tools.model import Library
from vektos_pipeline.chat.tools.toolbox import TOOLS, Toolbox, definitions
from vektos_pipeline.config.chat import read_chat
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.pricing.usage import Usage
from vektos_pipeline.retrieval.indexing import open_index
from vektos_pipeline.retrieval.search import Index

MAX_QUESTION_CHARACTERS = 4000
MAX_REQUESTS = 8

_REMEMBERED_TURNS = 6
_INSTRUCTIONS = Path(__file__).with_name("system.md")
_PARAGRAPH_END = re.compile(r"\n[ \t\r]*\n")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


Listener = Callable[[Activity | Paragraph], None]


class Assistant:
    """Safe to share between threads."""

    def __init__(self, project: Project, model: str | None = None) -> None:
        self.options = read_chat(project.config)
        self._project = project
        self._model = model or self.options.model
        database = Database(project.store)
        self.conversations = Conversations(database)
        self._spending = Spending(database, project.prices, self.options)
        self._indexing = threading.Lock()

    @property
    def model(self) -> str:
        if not self._model:
            raise UserError(
                "The chat has no model. Name any litellm model in vektos.toml, as in [chat] "
                'model = "anthropic/claude-sonnet-4-6". `vektos search` needs none.'
            )
        return self._model

    def check_ready(self) -> None:
        """Raises `UserError` if no question could be answered. Sends nothing."""
        self._spending.highest_cost(self.model, 1, datetime.now(UTC))
        check_model(self.model)

    def begin(self, question: str, conversation: str | None = None) -> "Exchange":
        """Starts a conversation if need be. Raises `UserError` before anything is stored."""
        question = _UNSTORABLE.sub("\ufffd", question.strip())
        if not 0 < len(question) <= MAX_QUESTION_CHARACTERS:
            raise UserError(f"Ask a question of 1 to {MAX_QUESTION_CHARACTERS:,} characters.")
        self.check_ready()
        earlier = self.conversations.turns(conversation) if conversation else []
        conversation = conversation or self.conversations.start(question)
        library = Library(self._project.store, self._open_index)
        return Exchange(self, self._spending, library, conversation, question, earlier)

    def _open_index(self) -> Index:
        # Opened for each call, so that a long-running server sees edited documents.
        with self._indexing:
            return open_index(self._project.store, self._project.config)


class Exchange:
    """One question on its way to an answer."""

    def __init__(
        self,
        assistant: Assistant,
        spending: Spending,
        library: Library,
        conversation: str,
        question: str,
        earlier: Sequence[Turn],
    ) -> None:
        self.conversation, self.question = conversation, question
        self._assistant, self._spending = assistant, spending
        earlier = [turn for turn in earlier if turn.answer.paragraphs][-_REMEMBERED_TURNS:]
        self._toolbox = Toolbox(library, (s for turn in earlier for s in turn.answer.sources))
        self._messages = _opening(earlier, question)
        self._paragraphs: list[Paragraph] = []
        self._costs: list[Decimal | None] = []

    def answer(self, listener: Listener = lambda _: None) -> Answer:
        """Tells `listener` of each paragraph once it is checked. However it ends, it is stored."""
        stopped: str | None = "It was interrupted."
        try:
            stopped = self._converse(listener)
        except VektosError as error:
            stopped = str(error)
        finally:
            cost = None if None in self._costs else sum(filter(None, self._costs), Decimal(0))
            answer = Answer(tuple(self._paragraphs), self._assistant.model, cost, stopped)
            self._assistant.conversations.add(self.conversation, Turn(self.question, answer))
        return answer

    def _converse(self, listener: Listener) -> str | None:
        """Returns why the answer is incomplete, if it is."""
        for _ in range(MAX_REQUESTS):
            completion = self._request(listener)
            if completion.cut_off:
                return "The answer was cut off. Raise max_output_tokens under [chat]."
            if not completion.calls:
                return None
            self._messages.append(completion.message)
            for call in completion.calls:
                if tool := TOOLS.get(call.tool):
                    listener(Activity(tool.activity))
                result = self._toolbox.call(call.tool, call.arguments)
                self._messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        return f"The model had no answer after {MAX_REQUESTS} requests. Ask something narrower."

    def _request(self, listener: Listener) -> Completion:
        model, tools, unfinished = self._assistant.model, definitions(), ""

        def on_text(text: str) -> None:
            nonlocal unfinished
            *finished, unfinished = _PARAGRAPH_END.split(unfinished + text)
            self._pass_on(finished, listener)

        size = most_input_tokens(self._messages, tools)
        reservation = self._spending.reserve(self.conversation, model, size)
        usage = None
        try:
            limit = self._assistant.options.max_output_tokens
            completion = complete(model, self._messages, tools, limit, on_text)
            usage = completion.usage
        except RequestFailed as error:
            usage = Usage() if error.refused else None
            raise
        finally:
            self._costs.append(self._spending.settle(reservation, usage))
        self._pass_on([unfinished], listener)
        return completion

    def _pass_on(self, texts: Sequence[str], listener: Listener) -> None:
        for text in filter(None, map(str.strip, texts)):
            paragraph = check_paragraph(_UNSTORABLE.sub("\ufffd", text), self._toolbox.retrieved)
            self._paragraphs.append(paragraph)
            listener(paragraph)


def _opening(earlier: Sequence[Turn], question: str) -> list[Message]:
    messages = [{"role": "system", "content": _INSTRUCTIONS.read_text("utf-8")}]
    for turn in earlier:
        written = "\n\n".join(paragraph.written for paragraph in turn.answer.paragraphs)
        messages.append({"role": "user", "content": turn.question})
        messages.append({"role": "assistant", "content": written})
    return [*messages, {"role": "user", "content": question}]
