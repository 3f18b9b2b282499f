"""Signing in to a server that has a token, and out again."""

import hmac
from urllib.parse import quote

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from vektos_pipeline.web.bodies import read_body
from vektos_pipeline.web.templating import render

COOKIE = "vektos"


class SignIn:
    def __init__(self, token: str) -> None:
        self._token = token
        self._ticket = hmac.new(token.encode(), b"dashboard", "sha256").hexdigest()

    async def intercept(self, request: Request) -> Response | None:
        """None if the request may have the page that it asks for."""
        match request.method, request.scope["path"]:
            case "POST", "/sign-in":
                form = QueryParams(await read_body(request) or b"")
                return self._admit(request, form.get("token", "").strip(), form.get("next", "/"))
            case "POST", "/sign-out":
                response = RedirectResponse("/sign-in", 303)
                response.delete_cookie(COOKIE)
                return response
            case _, "/sign-in":
                signed_in = self._is_signed_in(request)
                return RedirectResponse("/", 303) if signed_in else _form(request, "/")
        query = request.url.remove_query_params("token").query
        address = quote(request.scope["path"]) + (f"?{query}" if query else "")
        offered = request.query_params.get("token")
        if self._is_signed_in(request) and not _same(offered, self._token):
            request.state.signed_in = True
            return None
        return self._admit(request, offered, address)

    def _is_signed_in(self, request: Request) -> bool:
        scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
        is_bearer = scheme.lower() == "bearer" and _same(credentials, self._token)
        return is_bearer or _same(request.cookies.get(COOKIE), self._ticket)

    def _admit(self, request: Request, offered: str | None, address: str) -> Response:
        if not _same(offered, self._token):
            return _form(request, address, wrong=offered is not None)
        # One slash keeps it on this server. The response escapes backslashes and white space.
        response = RedirectResponse(f"/{address.lstrip('/')}", 303)
        secure = request.url.scheme == "https"
        response.set_cookie(COOKIE, self._ticket, httponly=True, secure=secure)
        return response


def _form(request: Request, address: str, wrong: bool = False) -> Response:
    response = render(request, "sign_in.html", 401, address=address, wrong=wrong)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _same(given: str | None, secret: str) -> bool:
    return given is not None and hmac.compare_digest(given.encode(), secret.encode())
