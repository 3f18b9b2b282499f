"""Reads what a request sends, up to a limit."""

from starlette.requests import Request

_MAX_BYTES = 64 * 1024


async def read_body(request: Request) -> bytes | None:
    """None if it is larger than any form or question."""
    body = b""
    async for part in request.stream():
        if len(body := body + part) > _MAX_BYTES:
            return None
    return body
