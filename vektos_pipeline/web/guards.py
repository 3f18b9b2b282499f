"""Who may ask the server anything, and what browsers may do with its answers."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vektos_pipeline.errors import UserError
from vektos_pipeline.web.sign_in import SignIn

SHORTEST_TOKEN = 16

_OF_THE_SIGN_IN_PAGE = {
    f"/static/{name}" for name in ("vektos.css", "icon.svg", "theme.js", "sign_in.js")
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; frame-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache, private",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_exposure(host: str, token: str | None) -> None:
    """Refuses to show generated code, transcripts and a paid chat to a whole network."""
    if token is None and not is_loopback(host):
        raise UserError(
            f"Listening on {host or 'every address'} lets other machines in, which needs a token. "
            f"Set VEKTOS_TOKEN to a secret of {SHORTEST_TOKEN} characters or more."
        )
    if token is not None and len(token) < SHORTEST_TOKEN:
        raise UserError(
            f"The token is too short. Use {SHORTEST_TOKEN} characters or more, "
            "such as the output of `openssl rand -hex 16`."
        )


class Guard:
    """Lets in this machine's own pages; or, given a token, those who know it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._sign_in = None if token is None else SignIn(token)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if self._sign_in and headers.get("content-type", "").startswith("text/html"):
                    # Otherwise Back would show pages to whoever comes after signing out.
                    headers["Cache-Control"] = "no-store"
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = await self._refusal(Request(scope, receive)) or self._app
        return await answer(scope, receive, send_with_headers)

    async def _refusal(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        # Any site can point a name of its own at 127.0.0.1. It would not have the token, though.
        if self._sign_in is None and not is_loopback(_host_name(host)):
            return PlainTextResponse("This server answers to localhost only.", 403)
        if _is_foreign(request, host):
            return PlainTextResponse("Requests from other sites are refused.", 403)
        if self._sign_in is None or request.scope["path"] in _OF_THE_SIGN_IN_PAGE:
            return None
        return await self._sign_in.intercept(request)


def _host_name(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == host and "@" not in host else ""


def _is_foreign(request: Request, host: str) -> bool:
    if (origin := request.headers.get("origin")) is not None:
        return origin.lower() not in (f"http://{host}", f"https://{host}")
    from_elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return from_elsewhere and request.method not in ("GET", "HEAD")
