"""One streamed request through litellm. It is not retried: a retry would not be reserved."""

import copy
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from vektos_pipeline.agents.litellm_client import Message, load_litellm, usage_of
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.errors import VektosError
from vektos_pipeline.pricing.usage import Usage

_TIMEOUT_S = 120
# Providers wrap messages and tools in words of their own.
_FRAMING_TOKENS = 1000


class RequestFailed(VektosError):
    def __init__(self, reason: str, *, refused: bool = False) -> None:
        super().__init__(f"The model's provider failed: {Secrets().scrub(reason)[:500]}")
        self.refused = refused
        """Whether it turned the request down, and so billed nothing."""


@dataclass(frozen=True)
class Call:
    id: str
    tool: str
    arguments: str


@dataclass(frozen=True)
class Completion:
    message: Message
    """As it has to be sent back, with any signed reasoning."""
    calls: tuple[Call, ...]
    usage: Usage | None
    cut_off: bool


def most_input_tokens(messages: Sequence[Message], tools: Sequence[Message]) -> int:
    """No tokenizer makes more tokens of a text than it has bytes."""
    return len(json.dumps([messages, tools], ensure_ascii=False).encode()) + _FRAMING_TOKENS


def complete(
    model: str,
    messages: Sequence[Message],
    tools: Sequence[Message],
    max_tokens: int,
    on_text: Callable[[str], None],
) -> Completion:
    litellm = load_litellm()
    deadline, chunks = time.monotonic() + _TIMEOUT_S, []
    try:
        stream = litellm.completion(
            model,
            copy.deepcopy(messages),
            tools=tools,
            max_tokens=max_tokens,
            stream=True,
            stream_options={"include_usage": True},
            timeout=_TIMEOUT_S,
            num_retries=0,
            max_retries=0,
        )
        for chunk in stream:
            chunks.append(chunk)
            if chunk.choices and (text := chunk.choices[0].delta.content):
                on_text(text)
            if time.monotonic() > deadline:
                raise TimeoutError(f"it took over {_TIMEOUT_S} seconds")
        choice = litellm.stream_chunk_builder(chunks).choices[0]
    except Exception as error:  # litellm lets errors of many libraries through.
        status = getattr(error, "status_code", 0)
        refused = not chunks and status in (400, 401, 402, 403, 404, 413, 422, 429)
        raise RequestFailed(str(error), refused=refused) from error
    calls = tuple(
        Call(call.id, call.function.name or "", call.function.arguments)
        for call in choice.message.tool_calls or ()
    )
    message = choice.message.model_dump(exclude_none=True)
    return Completion(message, calls, _usage(stream), choice.finish_reason == "length")


def _usage(stream: Any) -> Usage | None:
    """Only what the provider reported: litellm ends a stream with a guess if it reported none."""
    if any(map(usage_of, stream.chunks)):
        return usage_of(load_litellm().stream_chunk_builder(stream.chunks))
    return None
