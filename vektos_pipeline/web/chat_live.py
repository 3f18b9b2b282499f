"""The answers that are being written. Each is paid for, so it goes on if its reader leaves."""

import asyncio
import json
import secrets
import threading
from collections.abc import AsyncIterator

from starlette.requests import Request

from vektos_pipeline.chat.answers import Activity, Paragraph
from vektos_pipeline.chat.exchange import Exchange
from vektos_pipeline.errors import VektosError
from vektos_pipeline.web.chat_view import TurnView
from vektos_pipeline.web.templating import render

_POLL_S = 0.05
_STORING_S = 5


class LiveAnswer:
    def __init__(self, request: Request, exchange: Exchange) -> None:
        self.id, self.exchange = secrets.token_hex(6), exchange
        self._request, self._view = request, TurnView(f"turn{self.id}")
        self._events = [{"conversation": exchange.conversation}]
        self.thread = threading.Thread(target=self._work, daemon=True)
        self.thread.start()

    async def lines(self) -> AsyncIterator[str]:
        """A line of JSON for each event, from the first. A reader who waits holds no thread."""
        sent, is_running = 0, True
        while is_running:
            is_running = self.thread.is_alive()
            for event in self._events[sent:]:
                sent += 1
                yield json.dumps(event) + "\n"
            await asyncio.sleep(_POLL_S if is_running else 0)

    def _work(self) -> None:
        try:
            answer = self.exchange.answer(self._listen)
        except VektosError as error:
            self._events.append({"error": str(error)})
            return
        self._send(answer=answer)
        if answer.stopped and not answer.paragraphs:
            self._events.append({"unanswered": self.exchange.question})
        self._events.append({"done": self.exchange.conversation})

    def _listen(self, event: Activity | Paragraph) -> None:
        if isinstance(event, Activity):
            self._events.append({"activity": event.text})
        else:
            self._send(paragraph=event)

    def _send(self, **part: object) -> None:
        page = render(self._request, "chat_event.html", 200, view=self._view, **part)
        self._events.append({"html": bytes(page.body).decode()})


class LiveAnswers:
    def __init__(self) -> None:
        self._answers: list[LiveAnswer] = []

    def start(self, request: Request, exchange: Exchange) -> LiveAnswer:
        """Call it on the event loop."""
        answer = LiveAnswer(request, exchange)
        self._answers = [*(each for each in self._answers if each.thread.is_alive()), answer]
        return answer

    def of(self, conversation: str | None) -> list[LiveAnswer]:
        return [
            each
            for each in self._answers
            if each.exchange.conversation == conversation and each.thread.is_alive()
        ]

    def close(self) -> None:
        """Stops them all, and waits until what they have is stored."""
        for answer in self._answers:
            answer.exchange.stop()
        for answer in self._answers:
            answer.thread.join(_STORING_S)
