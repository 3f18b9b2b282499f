"""The server behind `vektos serve`: the dashboard, the chat and the docs."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from vektos_pipeline.batches.project import Project
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.report.theme import stylesheet
from vektos_pipeline.web import chat, docs
from vektos_pipeline.web.chat_live import LiveAnswers
from vektos_pipeline.web.dashboard import routes as dashboard
from vektos_pipeline.web.dashboard.table_cache import TableCache
from vektos_pipeline.web.guards import Guard
from vektos_pipeline.web.templating import compile_templates, render

STATIC = Path(__file__).parent / "static"


def create_app(project: Project, token: str | None = None) -> Starlette:
    """Without a `token` it answers only to the names of this machine's loopback."""
    cache = TableCache(project)
    answers = LiveAnswers()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        compile_templates()
        dashboard.warm(cache)
        # Otherwise the collector walks all that was imported in the middle of a large page.
        gc.freeze()
        try:
            yield
        finally:
            answers.close()

    return Starlette(
        lifespan=lifespan,
        routes=[
            *dashboard.routes(cache),
            *chat.routes(project, answers),
            *docs.routes(),
            Route("/static/vektos.css", _styles),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, token=token)],
        exception_handlers={HTTPException: _explain, VektosError: _explain},
    )


def _styles(request: Request) -> Response:
    own = (STATIC / "dashboard.css").read_text("utf-8")
    return Response(stylesheet() + own, media_type="text/css")


def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = render(request, "error.html", error.status_code, problem=error.detail)
        response.headers.update(error.headers or {})
        return response
    status = 400 if isinstance(error, UserError) else 503
    return render(request, "error.html", status, problem=str(error))
