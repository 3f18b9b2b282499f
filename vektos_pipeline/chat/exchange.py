"""Answers a question: the model calls tools, and its words are checked before they are shown."""

import json
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from pathlib import Path

from vektos_pipeline.agents.completion import Completion, RequestFailed, complete
from vektos_pipeline.agents.litellm_client import Message
from vektos_pipeline.chat.answers import Activity, Answer, Paragraph
from vektos_pipeline.chat.checking import check_paragraph
from vektos_pipeline.chat.conversations import Conversations, Turn
from vektos_pipeline.chat.spending import Spending
from vektos_pipeline.chat.tools.model import Resources
from vektos_pipeline.chat.tools.toolbox import TOOLS, Toolbox, definitions
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.errors import VektosError
from vektos_pipeline.pricing.usage import Usage
from vektos_pipeline.text import storable

MAX_REQUESTS = 8

_TIMEOUT_S = 120
# Providers wrap messages and tools in words of their own.
_FRAMING_TOKENS = 1000
_REMEMBERED_TURNS = 6
_INSTRUCTIONS = Path(__file__).with_name("system.md")
_PARAGRAPH_END = re.compile(r"\n[ \t\r]*\n")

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
        self._model, self._conversations, self._spending = model, conversations, spending
        earlier = [turn for turn in earlier if turn.answer.paragraphs][-_REMEMBERED_TURNS:]
        self._toolbox = Toolbox(resources, (s for turn in earlier for s in turn.answer.sources))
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
            answer = Answer(tuple(self._paragraphs), self._model, cost, stopped)
            self._conversations.add(self.conversation, Turn(self.question, answer))
        return answer

    def _converse(self, listener: Listener) -> str | None:
        """Returns why the answer is incomplete, if it is."""
        for _ in range(MAX_REQUESTS):
            completion = self._request(listener)
            if not completion.message:
                return "The provider's response held no answer. Ask again."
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
        model, tools, unfinished = self._model, definitions(), ""

        def on_text(text: str) -> None:
            nonlocal unfinished
            *finished, unfinished = _PARAGRAPH_END.split(unfinished + text)
            self._pass_on(finished, listener)

        # No tokenizer makes more tokens of a text than it has bytes.
        sent = json.dumps([self._messages, tools], ensure_ascii=False).encode()
        reservation = self._spending.reserve(self.conversation, model, len(sent) + _FRAMING_TOKENS)
        usage = None
        try:
            options = {"tools": tools, "max_tokens": self._spending.max_output_tokens}
            completion = complete(model, self._messages, _TIMEOUT_S, on_text, **options)
            usage = completion.usage
        except (RequestFailed, TimeoutError) as error:
            usage = Usage() if isinstance(error, RequestFailed) and error.refused else None
            reason = Secrets().scrub(str(error))[:500]
            raise VektosError(f"The model's provider failed: {reason}") from error
        finally:
            self._costs.append(self._spending.settle(reservation, usage))
        self._pass_on([unfinished], listener)
        return completion

    def _pass_on(self, texts: Sequence[str], listener: Listener) -> None:
        for text in filter(None, map(str.strip, texts)):
            paragraph = check_paragraph(storable(text), self._toolbox.retrieved)
            self._paragraphs.append(paragraph)
            listener(paragraph)


def _opening(earlier: Sequence[Turn], question: str) -> list[Message]:
    messages = [{"role": "system", "content": _INSTRUCTIONS.read_text("utf-8")}]
    for turn in earlier:
        written = "\n\n".join(paragraph.written for paragraph in turn.answer.paragraphs)
        messages.append({"role": "user", "content": turn.question})
        messages.append({"role": "assistant", "content": written})
    return [*messages, {"role": "user", "content": question}]
