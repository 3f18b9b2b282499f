"""Answers a question: the model calls tools, and its words are checked before they are shown."""

import json
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial
from pathlib import Path

from vektos_pipeline.agents.completion import Completion, RequestFailed, complete
from vektos_pipeline.agents.litellm_client import Message
from vektos_pipeline.chat.answers import Activity, Answer, Paragraph
from vektos_pipeline.chat.checking.paragraphs import check_paragraph, split_paragraphs
from vektos_pipeline.chat.conversations import Conversations, Turn
from vektos_pipeline.chat.provider_errors import explain
from vektos_pipeline.chat.spending import Outlook, Reservation, Spending
from vektos_pipeline.chat.streaming import Stopped, stream
from vektos_pipeline.chat.tools.model import Resources
from vektos_pipeline.chat.tools.toolbox import (
    MAX_ANSWER_CHARACTERS,
    MAX_RESULT_CHARACTERS,
    TOOLS,
    Toolbox,
    definitions,
)
from vektos_pipeline.errors import VektosError
from vektos_pipeline.pricing.usage import Usage
from vektos_pipeline.text import storable

MAX_REQUESTS = 8
STOPPED = "It was stopped before it was finished."

_TIMEOUT_S = 120
# Providers wrap messages and tools in words of their own.
_FRAMING_TOKENS = 1000
_REMEMBERED_TURNS = 6
_INSTRUCTIONS = Path(__file__).with_name("system.md")
_INTERRUPTED = "It was interrupted."

Listener = Callable[[Activity | Paragraph], None]


class Exchange:
    """One question on its way to an answer."""

    def __init__(
        self,
        model: str,
        conversations: Conversations,
        spending: Spending,
        resources: Resources,
        conversation: str,
        question: str,
        earlier: Sequence[Turn],
    ) -> None:
        self.conversation, self.question = conversation, question
        self.turn: int | None = None
        """The id under which it is stored, once it is."""
        self._model, self._conversations, self._spending = model, conversations, spending
        earlier = [turn for turn in earlier if turn.answer.paragraphs][-_REMEMBERED_TURNS:]
        self._toolbox = Toolbox(resources, (s for turn in earlier for s in turn.answer.sources))
        self._messages = _opening(earlier, question)
        self._asked = "\n".join([*(turn.question for turn in earlier), question])
        self._paragraphs: list[Paragraph] = []
        self._unfinished = ""
        self._costs: list[Decimal | None] = []
        self._stop = threading.Event()

    def answer(self, listener: Listener = lambda _: None) -> Answer:
        """Tells `listener` of each paragraph once it is checked. However it ends, it is stored."""
        stopped: str | None = _INTERRUPTED
        try:
            stopped = self._converse(listener)
        except Stopped:
            stopped = STOPPED
        except VektosError as error:
            stopped = str(error)
        finally:
            answer = self._store(stopped)
        return answer

    def stop(self) -> None:
        """Makes `answer` return with what there is. Any thread may call it."""
        self._stop.set()

    def _converse(self, listener: Listener) -> str | None:
        """Returns why the answer is incomplete, if it is."""
        for _ in range(MAX_REQUESTS):
            if self._stop.is_set():
                raise Stopped
            completion = self._request(listener)
            if not completion.message:
                return "The provider's response held no answer. Ask again."
            if completion.refusal is not None:
                return "The model or its provider declined to answer. Ask in other words."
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
        def on_text(text: str) -> None:
            *finished, self._unfinished = split_paragraphs(self._unfinished + text)
            self._pass_on(finished, listener)

        tools = definitions()
        limit = self._spending.max_output_tokens
        request = partial(
            complete, self._model, self._messages, _TIMEOUT_S, tools=tools, max_tokens=limit
        )
        reservation, usage = self._reserve(tools), None
        # It counts in full until the provider says otherwise.
        self._costs.append(reservation.usd)
        try:
            completion = stream(request, on_text, self._stop)
            usage = completion.usage
        except (RequestFailed, TimeoutError) as error:
            if isinstance(error, RequestFailed) and (error.refused or error.unsent):
                usage = Usage()
            raise VektosError(explain(error)) from error
        finally:
            rest, self._unfinished = self._unfinished, ""
            try:
                self._pass_on([rest], listener)
            finally:
                self._costs[-1] = self._spending.settle(reservation, usage)
        return completion

    def _reserve(self, tools: object) -> Reservation:
        # No tokenizer makes more tokens of a text than it has bytes.
        tokens = len(json.dumps([self._messages, tools], ensure_ascii=False).encode())
        tokens += _FRAMING_TOKENS
        longest = tokens + MAX_ANSWER_CHARACTERS + MAX_RESULT_CHARACTERS
        return self._spending.reserve(
            self.conversation, self._model, tokens, Outlook(MAX_REQUESTS, longest, self._spent)
        )

    @property
    def _spent(self) -> Decimal:
        return sum(filter(None, self._costs), Decimal(0))

    def _pass_on(self, texts: Sequence[str], listener: Listener) -> None:
        shown, read = len(self._paragraphs), self._toolbox.retrieved
        for text in filter(None, map(str.strip, texts)):
            paragraph = check_paragraph(storable(text), read, self._asked, self._paragraphs)
            self._paragraphs.append(paragraph)
        if new := self._paragraphs[shown:]:
            # In case the process is killed. A database that still fails at the end is reported.
            with suppress(VektosError):
                self._store(_INTERRUPTED)
        for paragraph in new:
            listener(paragraph)

    def _store(self, stopped: str | None) -> Answer:
        cost = None if None in self._costs else self._spent
        answer = Answer(tuple(self._paragraphs), self._model, cost, stopped)
        self.turn = self._conversations.add(
            self.conversation, Turn(self.question, answer, self.turn)
        )
        return answer


def _opening(earlier: Sequence[Turn], question: str) -> list[Message]:
    messages = [{"role": "system", "content": _INSTRUCTIONS.read_text("utf-8")}]
    for turn in earlier:
        written = "\n\n".join(paragraph.written for paragraph in turn.answer.paragraphs)
        messages.append({"role": "user", "content": turn.question})
        messages.append({"role": "assistant", "content": written})
    return [*messages, {"role": "user", "content": question}]
