"""One request to a model, for the agent, the judge and the chat.

It is bounded in time and never retried, so that the caller can put every request on the books.
"""

import copy
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from vektos_pipeline.agents.litellm_client import Message, load_litellm, usage_of
from vektos_pipeline.pricing.usage import Usage


class RequestFailed(Exception):
    def __init__(self, error: Exception, *, began: bool) -> None:
        super().__init__(str(error))
        self.status: int | None = getattr(error, "status_code", None)
        self.refused = not began and self.status in (400, 401, 402, 403, 404, 413, 422, 429)
        """Whether the provider turned the request down, and so billed nothing."""


@dataclass(frozen=True)
class FunctionCall:
    id: str
    tool: str
    arguments: str


@dataclass(frozen=True)
class Completion:
    model: str
    usage: Usage | None
    message: Message = field(default_factory=dict)
    """As it has to be sent back, with any signed reasoning. Empty if the response held none."""
    text: str = ""
    calls: tuple[FunctionCall, ...] = ()
    cut_off: bool = False


def complete(
    model: str,
    messages: Sequence[Message],
    timeout_s: float,
    on_text: Callable[[str], None] | None = None,
    **options: Any,
) -> Completion:
    """Streams if given `on_text`. Raises `TimeoutError` or `RequestFailed`."""
    litellm = load_litellm()
    # The HTTP timeout only ends what the deadline has given up on.
    options |= {"timeout": timeout_s + 5, "num_retries": 0, "max_retries": 0}
    request = partial(litellm.completion, model, copy.deepcopy(messages), **options)
    deadline, chunks = time.monotonic() + timeout_s, []
    try:
        if on_text is None:
            response = _within(timeout_s, request)
            return _read(model, response, usage_of(response))
        for chunk in (stream := request(stream=True, stream_options={"include_usage": True})):
            chunks.append(chunk)
            if chunk.choices and (text := chunk.choices[0].delta.content):
                on_text(text)
            if time.monotonic() > deadline:
                raise TimeoutError(f"it took over {timeout_s:g} seconds")
        # litellm ends a stream with a guess at the usage if the provider reported none.
        is_reported = any(map(usage_of, stream.chunks))
        usage = usage_of(litellm.stream_chunk_builder(stream.chunks)) if is_reported else None
        return _read(model, litellm.stream_chunk_builder(chunks), usage)
    except TimeoutError:
        raise
    except Exception as error:  # litellm lets errors of many libraries through.
        raise RequestFailed(error, began=bool(chunks)) from error


def _within(timeout_s: float, request: Callable[[], Any]) -> Any:
    """An HTTP timeout starts again with every byte, so a trickle of them would never end."""
    future: Future[Any] = Future()

    def work() -> None:
        try:
            future.set_result(request())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future.result(timeout_s)


def _read(model: str, response: Any, usage: Usage | None) -> Completion:
    if not (response and response.choices):
        return Completion(model, usage)
    message = response.choices[0].message
    calls = message.tool_calls or ()
    return Completion(
        response.model or model,
        usage,
        message.model_dump(exclude_none=True),
        message.content or "",
        tuple(FunctionCall(c.id, c.function.name or "", c.function.arguments) for c in calls),
        cut_off=response.choices[0].finish_reason == "length",
    )
