"""The manual for people and for agents: a site, plain Markdown, and an MCP server."""

from functools import cache
from importlib.metadata import version
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.mcp_servers.manual import HOME, Manual, bundled_manual
from vektos_pipeline.toolchain.cache import cache_dir, install_once

SITE = Path(__file__).with_name("docs_site")

_HITS = 10


def routes() -> list[BaseRoute]:
    return [
        Route("/llms.txt", _llms_index),
        Route("/llms-full.txt", _llms_full),
        Route("/docs", lambda _: RedirectResponse("/docs/")),
        Route("/mcp", _McpEndpoint()),
        Route("/docs/search.json", _search),
        Route("/docs/{page:path}.md", _markdown),
        Mount("/docs", _site),
    ]


def build_site(manual: Manual, folder: Path) -> None:
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    navigation = [{page.title: page.path} for page in manual.pages.values()]
    build(
        load_config(
            str(SITE / "mkdocs.yml"),
            docs_dir=str(manual.folder),
            site_dir=str(folder),
            nav=navigation,
        )
    )


@cache
def _built_site() -> StaticFiles:
    manual = bundled_manual()
    sources = code_digest(manual.folder, SITE, __file__, "mcp_servers/manual.py")
    folder = cache_dir() / "docs" / digest(sources, version("mkdocs"))
    install_once(folder, lambda target: build_site(manual, target / "site"))
    return StaticFiles(directory=folder / "site", html=True)


async def _site(scope: Scope, receive: Receive, send: Send) -> None:
    try:
        site = await run_in_threadpool(_built_site)
    except ToolUnavailable as error:
        await PlainTextResponse(str(error), 503)(scope, receive, send)
    else:
        await site(scope, receive, send)


def _search(request: Request) -> Response:
    manual = bundled_manual()
    hits = [
        {
            "url": _address(hit.page, hit.anchor),
            "title": manual.pages[hit.page].title,
            "heading": hit.heading,
            "excerpt": hit.excerpt,
        }
        for hit in manual.search(request.query_params.get("q", ""), _HITS)
    ]
    return JSONResponse(hits)


def _address(page: str, anchor: str) -> str:
    folder = "" if page == HOME else f"{page.removesuffix('.md')}/"
    return f"/docs/{folder}#{anchor}" if anchor else f"/docs/{folder}"


def _markdown(request: Request) -> Response:
    page = bundled_manual().pages.get(f"{request.path_params['page']}.md")
    if page is None:
        return PlainTextResponse("There is no such page. They are listed in /llms.txt.", 404)
    return Response(page.markdown, media_type="text/markdown")


def _llms_index(request: Request) -> Response:
    """The index that llmstxt.org describes."""
    pages = bundled_manual().pages
    about = pages[HOME].summary if HOME in pages else "The manual."
    links = (f"- [{p.title}]({request.base_url}docs/{p.path}): {p.summary}" for p in pages.values())
    return PlainTextResponse("\n".join([f"# Vektos\n\n> {about}\n\n## Docs\n", *links, ""]))


def _llms_full(_: Request) -> Response:
    return PlainTextResponse("\n\n".join(p.markdown for p in bundled_manual().pages.values()))


class _McpEndpoint:
    """Streamable HTTP with a server for each request: it has no state, so it needs no lifespan."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from mcp.server.transport_security import TransportSecuritySettings

        from vektos_pipeline.mcp_servers.docs import build_server

        request = Request(scope)
        own_origin = f"{request.url.scheme}://{request.url.netloc}"
        # The application checks the host, for all of its routes.
        security = TransportSecuritySettings(validate_host=False, allowed_origins=[own_origin])
        server = build_server()
        server.streamable_http_app(
            stateless_http=True, json_response=True, transport_security=security
        )
        async with server.session_manager.run():
            await server.session_manager.handle_request(scope, receive, send)
