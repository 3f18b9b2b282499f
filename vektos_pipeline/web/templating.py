"""Renders the dashboard's pages. They extend `base.html`, and may use the report's parts."""

from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from vektos_pipeline.report import templating
from vektos_pipeline.retrieval.links import criterion_url

_ENVIRONMENT = templating.ENVIRONMENT.overlay(
    loader=FileSystemLoader([Path(__file__).parent / "templates", templating.TEMPLATES])
)


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    page = _ENVIRONMENT.get_template(template).render(request=request, **values)
    # An agent's text may hold half a surrogate pair, which UTF-8 cannot.
    return HTMLResponse(page.encode(errors="replace"), status)


def download(data: bytes, name: str, media_type: str = "application/octet-stream") -> Response:
    """A file to save. Whatever it holds, no browser runs it as a page or script of this server."""
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}",
        "Content-Security-Policy": "default-src 'none'; sandbox",
    }
    return Response(data, headers=headers, media_type=media_type)


def compile_templates() -> None:
    for name in _ENVIRONMENT.list_templates(["html"]):
        _ENVIRONMENT.get_template(name)


def _url(path: str, /, **query: object) -> str:
    """`path`, with those of the parameters that have a value."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


_ENVIRONMENT.globals = _ENVIRONMENT.globals | {"url": _url, "criterion_url": criterion_url}
