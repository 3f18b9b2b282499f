"""One request through litellm: bounded in time, never retried, and always on the books."""

import copy
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from vektos_pipeline.agents.failures import Failed, Failure, classify
from vektos_pipeline.agents.litellm_client import Message, load_litellm, tool_definition, usage_of
from vektos_pipeline.agents.loop.replies import Call, parse_arguments
from vektos_pipeline.agents.loop.tools import Tool
from vektos_pipeline.agents.recorder import Recorder

_ABOUT_TOOLS = re.compile(r"tool|function.?call", re.IGNORECASE)


class ToolsUnsupported(Exception):
    """The model, or the server in front of it, takes no tool definitions."""


@dataclass(frozen=True)
class Answer:
    message: Message
    """As it has to be sent back, with any signed reasoning."""
    text: str
    calls: tuple[Call, ...]
    cut_off: bool


def complete(
    model: str,
    messages: Sequence[Message],
    tools: Mapping[str, Tool],
    timeout_s: float,
    recorder: Recorder,
) -> Answer:
    """Raises `TimeoutError`, `ToolsUnsupported` or `Failed`."""
    litellm = load_litellm()
    requested_at = datetime.now(UTC)
    # The HTTP timeout only has to end the abandoned thread: `_within` keeps the deadline.
    options = {"timeout": timeout_s + 5, "num_retries": 0, "max_retries": 0}
    options |= _options(model, tools)
    try:
        response = _within(
            timeout_s, lambda: litellm.completion(model, copy.deepcopy(messages), **options)
        )
    except TimeoutError:
        # The provider may well bill what it was working on.
        recorder.request(model, None, requested_at)
        raise
    except Exception as error:
        status, answered = getattr(error, "status_code", None), recorder.answered_by is not None
        if tools and not answered and _refuses_tools(str(error), status):
            raise ToolsUnsupported from error
        raise Failed(classify(str(error), status, answered=answered)) from error
    # Prices go by the name that was asked for: a local server may answer with a file's path.
    recorder.request(model, usage_of(response), requested_at)
    recorder.answered_by = response.model or model
    return _answer(response)


def _options(model: str, tools: Mapping[str, Tool]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if tools:
        options["tools"] = [tool_definition(n, t.description, t.schema) for n, t in tools.items()]
    if "claude" in model and load_litellm().utils.supports_prompt_caching(model):
        # Anthropic caches only when asked to, as every real agent does.
        options["cache_control_injection_points"] = [{"location": "message", "index": -1}]
    return options


def _refuses_tools(message: str, status: int | None) -> bool:
    return status in (400, 404, 422, 500, 501) and bool(_ABOUT_TOOLS.search(message))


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


def _answer(response: Any) -> Answer:
    if not response.choices:
        raise Failed(Failure("infra-error", "The provider's response held no answer."))
    choice = response.choices[0]
    calls = tuple(
        Call(call.id, call.function.name or "", parse_arguments(call.function.arguments))
        for call in choice.message.tool_calls or ()
    )
    message = choice.message.model_dump(exclude_none=True)
    return Answer(message, choice.message.content or "", calls, choice.finish_reason == "length")
