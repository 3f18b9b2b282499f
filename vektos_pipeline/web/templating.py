"""Renders the dashboard's pages. They extend `base.html`, and may use the report's parts."""

from pathlib import Path
from urllib.parse import urlencode

from jinja2 import FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse

from vektos_pipeline.report import templating

_ENVIRONMENT = templating.ENVIRONMENT.overlay(
    loader=FileSystemLoader([Path(__file__).parent / "templates", templating.TEMPLATES])
)


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    page = _ENVIRONMENT.get_template(template).render(request=request, url=url, **values)
    # An agent's text may hold half a surrogate pair, which UTF-8 cannot.
    return HTMLResponse(page.encode(errors="replace"), status)


def url(path: str, **query: object) -> str:
    """`path`, with those of the parameters that have a value."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path
