"""One request to a model, for the agent, the judge and the chat.

It is bounded in time and never retried, so that the caller can put every request on the books.
"""

import copy
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any

import httpx

from vektos_pipeline.agents.litellm_client import Message, load_litellm, usage_of
from vektos_pipeline.agents.waiting import Stopwatch
from vektos_pipeline.pricing.formats import billed_usd
from vektos_pipeline.pricing.usage import Usage

_POLL_S = 0.25
# Google sends no header, but a `retryDelay` in the body.
_RETRY_IN = re.compile(r"(?:retryDelay\W+|(?:retry|try again) in )(\d+(?:\.\d+)?)s\b", re.I)


class Unanswered(TimeoutError):
    """Nothing came back in the time allowed."""


class RequestFailed(Exception):
    def __init__(self, error: Exception, *, began: bool, took_s: float) -> None:
        super().__init__(str(error))
        self.status: int | None = getattr(error, "status_code", None)
        self.refused = not began and self.status in (400, 401, 402, 403, 404, 413, 422, 429)
        """Whether the provider turned the request down, and so billed nothing."""
        self.unsent = any(
            isinstance(each, httpx.ConnectError | httpx.ConnectTimeout) for each in _causes(error)
        )
        self.retry_after_s = _retry_after_s(error)
        self.took_s = took_s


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
    refusal: str | None = None
    """What the model or a filter said in place of an answer, which may be nothing."""
    billed_usd: Decimal | None = None
    took_s: float = 0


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
    watch = Stopwatch()
    try:
        if on_text is None:
            response = _within(timeout_s, request, watch)
            return replace(_read(model, response, usage_of(response)), took_s=watch.elapsed_s())
        with closing(request(stream=True, stream_options={"include_usage": True})) as stream:
            for chunk in stream:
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
        raise RequestFailed(error, began=bool(chunks), took_s=watch.elapsed_s()) from error


def _within(timeout_s: float, request: Callable[[], Any], watch: Stopwatch) -> Any:
    """An HTTP timeout starts again with every byte, so a trickle of them would never end."""
    future: Future[Any] = Future()

    def work() -> None:
        try:
            future.set_result(request())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    while not wait([future], _POLL_S).done:
        if watch.elapsed_s() > timeout_s:
            raise Unanswered(f"it took over {timeout_s:g} seconds")
    if isinstance(error := future.exception(), TimeoutError):
        raise Unanswered(str(error)) from error
    return future.result()


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _retry_after_s(error: Exception) -> float:
    """How long the provider asks to be left alone. 0 if it does not say."""
    headers = httpx.Headers(getattr(error, "litellm_response_headers", None))
    for name, unit_s in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "")):
            return float(value) * unit_s
    with suppress(ValueError):
        date = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(float(date.timestamp()) - time.time(), 0)
    return float(match[1]) if (match := _RETRY_IN.search(str(error))) else 0


def _read(model: str, response: Any, usage: Usage | None) -> Completion:
    reported = getattr(response, "usage", None)
    billed = billed_usd(reported.model_dump(exclude_none=True)) if reported else None
    if not (response and response.choices):
        return Completion(model, usage, billed_usd=billed)
    message, finish = response.choices[0].message, response.choices[0].finish_reason
    refusal = getattr(message, "refusal", None) or ("" if finish == "content_filter" else None)
    calls = message.tool_calls or ()
    return Completion(
        response.model or model,
        usage,
        message.model_dump(exclude_none=True),
        message.content or "",
        tuple(FunctionCall(c.id, c.function.name or "", c.function.arguments) for c in calls),
        cut_off=finish == "length",
        refusal=refusal,
        billed_usd=billed,
    )
