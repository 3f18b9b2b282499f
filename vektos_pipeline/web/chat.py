"""The chat's pages, and the routes that ask a question, follow its answer and stop it."""

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Route

from vektos_pipeline.batches.project import Project
from vektos_pipeline.chat.assistant import MAX_QUESTION_CHARACTERS, Assistant, NoModel
from vektos_pipeline.chat.conversations import NoSuchConversation
from vektos_pipeline.chat.reloading import reloading
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.web.bodies import read_body
from vektos_pipeline.web.chat_live import LiveAnswers
from vektos_pipeline.web.chat_view import TurnView
from vektos_pipeline.web.dashboard.paging import Page
from vektos_pipeline.web.templating import render

CONVERSATIONS_A_PAGE = 30

_LINES = "application/x-ndjson"


class _Asked(BaseModel):
    question: str
    conversation: str | None = None


def routes(project: Project, live: LiveAnswers | None = None) -> list[BaseRoute]:
    assistant, answers = reloading(project), live or LiveAnswers()

    def page(request: Request) -> Response:
        return _page(request, assistant(), answers)

    async def ask(request: Request) -> Response:
        try:
            asked = await _read_question(request)
            exchange = await run_in_threadpool(
                lambda: assistant().begin(asked.question, asked.conversation)
            )
        except VektosError as error:
            return PlainTextResponse(str(error), 400 if isinstance(error, UserError) else 503)
        return StreamingResponse(answers.start(request, exchange).lines(), media_type=_LINES)

    async def follow(request: Request) -> Response:
        for answer in answers.of(request.path_params["conversation"]):
            if answer.id == request.path_params["answer"]:
                return StreamingResponse(answer.lines(), media_type=_LINES)
        return PlainTextResponse("No such answer is being written.", 404)

    async def stop(request: Request) -> Response:
        for answer in answers.of(request.path_params["conversation"]):
            answer.exchange.stop()
        return Response(status_code=204)

    return [
        Route("/chat", page),
        Route("/chat", ask, methods=["POST"]),
        Route("/chat/{conversation}", page),
        Route("/chat/{conversation}/answers/{answer}", follow),
        Route("/chat/{conversation}/stop", stop, methods=["POST"]),
    ]


def _page(request: Request, assistant: Assistant, answers: LiveAnswers) -> Response:
    conversation, conversations = request.path_params.get("conversation"), assistant.conversations
    live = answers.of(conversation)
    try:
        stored = conversations.turns(conversation) if conversation else []
    except NoSuchConversation:
        raise HTTPException(404, "There is no such conversation.") from None
    turns = [turn for turn in stored if turn.id not in {each.exchange.turn for each in live}]
    try:
        model, no_model = assistant.model, None
    except NoModel as error:
        model, no_model = None, error
    page = Page.of(request, CONVERSATIONS_A_PAGE, conversations.count())
    return render(
        request,
        "chat.html",
        conversation=conversation,
        turns=[(turn, TurnView(f"turn{number}")) for number, turn in enumerate(turns)],
        live=live,
        conversations=conversations.recent(page.size, page.start),
        page=page,
        model=model,
        no_model=no_model,
        options=assistant.options,
        max_length=MAX_QUESTION_CHARACTERS,
    )


async def _read_question(request: Request) -> _Asked:
    # Another site's form cannot send this type, so it cannot spend a visitor's money.
    if request.headers.get("content-type", "").partition(";")[0].lower() != "application/json":
        raise UserError("Send the question as application/json.")
    if (body := await read_body(request)) is None:
        raise UserError(f"Ask a question of at most {MAX_QUESTION_CHARACTERS:,} characters.")
    try:
        return _Asked.model_validate_json(body)
    except ValidationError:
        raise UserError('Send {"question": "…"}, with "conversation" to go on with one.') from None
