"""The chat's pages, and the stream that answers a question."""

import json
import queue
import secrets
import threading
from collections.abc import Iterator
from functools import cache

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Route

from vektos_pipeline.batches.project import Project
from vektos_pipeline.chat.answers import Activity, Paragraph
from vektos_pipeline.chat.assistant import MAX_QUESTION_CHARACTERS, Assistant
from vektos_pipeline.chat.conversations import NoSuchConversation
from vektos_pipeline.chat.exchange import Exchange
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.web.chat_view import TurnView
from vektos_pipeline.web.templating import render

_MAX_BODY_BYTES = 64 * 1024
_LISTED = 30


class _Asked(BaseModel):
    question: str
    conversation: str | None = None


def routes(project: Project) -> list[BaseRoute]:
    @cache
    def assistant() -> Assistant:
        return Assistant(project)

    def page(request: Request) -> Response:
        return _page(request, assistant())

    async def ask(request: Request) -> Response:
        try:
            asked = await _read_question(request)
            exchange = await run_in_threadpool(
                lambda: assistant().begin(asked.question, asked.conversation)
            )
        except VektosError as error:
            return PlainTextResponse(str(error), 400 if isinstance(error, UserError) else 503)
        return StreamingResponse(_stream(request, exchange), media_type="application/x-ndjson")

    return [
        Route("/chat", page),
        Route("/chat", ask, methods=["POST"]),
        Route("/chat/{conversation}", page),
    ]


def _page(request: Request, assistant: Assistant) -> Response:
    conversation = request.path_params.get("conversation")
    try:
        turns = assistant.conversations.turns(conversation) if conversation else []
    except NoSuchConversation:
        raise HTTPException(404, "There is no such conversation.") from None
    try:
        model, problem = assistant.model, None
    except UserError as error:
        model, problem = None, str(error)
    return render(
        request,
        "chat.html",
        conversation=conversation,
        turns=[(turn, TurnView(f"turn{number}")) for number, turn in enumerate(turns)],
        conversations=assistant.conversations.recent(_LISTED),
        model=model,
        problem=problem,
        options=assistant.options,
        max_length=MAX_QUESTION_CHARACTERS,
    )


async def _read_question(request: Request) -> _Asked:
    # Another site's form cannot send this type, so it cannot spend a visitor's money.
    if request.headers.get("content-type", "").partition(";")[0].lower() != "application/json":
        raise UserError("Send the question as application/json.")
    body = b""
    async for part in request.stream():
        if len(body := body + part) > _MAX_BODY_BYTES:
            raise UserError(f"Ask a question of at most {MAX_QUESTION_CHARACTERS:,} characters.")
    try:
        return _Asked.model_validate_json(body)
    except ValidationError:
        raise UserError('Send {"question": "…"}, with "conversation" to go on with one.') from None


def _stream(request: Request, exchange: Exchange) -> Iterator[str]:
    """A line of JSON for each event. The answer is paid for, so it goes on if the reader leaves."""
    events: queue.SimpleQueue[dict[str, str] | None] = queue.SimpleQueue()
    view = TurnView(f"turn{secrets.token_hex(4)}")

    def send(**part: object) -> None:
        html = bytes(render(request, "chat_event.html", 200, view=view, **part).body).decode()
        events.put({"html": html})

    def listen(event: Activity | Paragraph) -> None:
        if isinstance(event, Activity):
            events.put({"activity": event.text})
        else:
            send(paragraph=event)

    def work() -> None:
        try:
            send(answer=exchange.answer(listen))
            events.put({"done": exchange.conversation})
        except VektosError as error:
            events.put({"error": str(error)})
        finally:
            events.put(None)

    events.put({"conversation": exchange.conversation})
    threading.Thread(target=work, daemon=True).start()
    return (json.dumps(event) + "\n" for event in iter(events.get, None))
