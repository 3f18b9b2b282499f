"""Gets one answer from the model, however often the provider has to be asked for it."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from vektos_pipeline.agents.completion import Completion, RequestFailed, Unanswered, complete
from vektos_pipeline.agents.failures import Failed, Failure, classify
from vektos_pipeline.agents.litellm_client import Message
from vektos_pipeline.agents.loop.options import route_of
from vektos_pipeline.agents.model import Assignment
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.waiting import Backoff

# As Ollama, vLLM, llama.cpp, OpenRouter, Bedrock, Gemini and litellm word it. An error about
# one tool's name or schema is none of these.
_TOOLS = r"(tools|tool.?(use|calls?|calling|choice)|function.?calling)\W{0,3}"
_NO_TOOLS = re.compile(
    rf"(not|n't) support (parameters: \W*)?{_TOOLS}(?!\w)(?! in streaming)"
    rf"|\b{_TOOLS}(is|are) (currently )?(not (supported|enabled)|unsupported)"
    r"|no endpoints found that support tool|--enable-auto-tool-choice|tools param requires --jinja"
    r"|(unsupported param(eter)?|unrecognized request arguments?( supplied)?): \W?tools\b(?![\[.])",
    re.IGNORECASE,
)
_ERROR_LENGTH = 300


class ToolsUnsupported(Exception):
    """The model, or the server in front of it, takes no tool definitions."""


def ask(
    assignment: Assignment,
    model: str,
    messages: Sequence[Message],
    options: dict[str, Any],
    recorder: Recorder,
) -> Completion:
    """Raises `Failed` or `ToolsUnsupported`. Every try that may be billed is booked."""
    patience, answered = assignment.patience, recorder.answered_by is not None
    backoff, limit_s = Backoff(patience), min(patience.request_timeout_s, assignment.timeout_s)
    while True:
        patience.keep_pace()
        asked_s, is_limited = 0.0, False
        try:
            answer = _try(model, messages, limit_s, options, recorder)
            if answer.message:
                return answer
            reason, detail, took_s = "the provider sent an empty response", "", answer.took_s
        except Unanswered:
            reason, took_s = "a request got no answer", limit_s
            detail = f"It had {limit_s:g} seconds: for a slow model, raise `request_timeout`."
            # A slow model cannot be told from a dead socket, so the next try may take longer.
            limit_s *= 2
        except RequestFailed as error:
            if "tools" in options and not answered and _NO_TOOLS.search(str(error)):
                raise ToolsUnsupported(str(error)) from error
            failure = classify(str(error), error.status, answered=answered)
            if failure.retry != "outage":
                raise Failed(failure) from error
            is_limited = error.status in (429, 529) or error.retry_after_s > 0
            reason, detail = _reason(error), recorder.scrub(str(error))[:_ERROR_LENGTH]
            took_s, asked_s = error.took_s, error.retry_after_s
        recorder.event("raw", f"The request failed, as {reason}. {detail}".strip())
        if not backoff.wait(reason, took_s, asked_s, is_for_all=is_limited):
            message = (
                f"The provider was not back within `outage_timeout`, "
                f"{patience.outage_timeout_s:g} seconds: {reason}. {detail}"
            )
            # After an answer, it may be this conversation alone that the provider fails on.
            stops_all = not answered or is_limited
            raise Failed(Failure("infra-error", message.strip(), stops_all, retry="never"))


def _try(
    model: str,
    messages: Sequence[Message],
    limit_s: float,
    options: dict[str, Any],
    recorder: Recorder,
) -> Completion:
    requested_at = datetime.now(UTC)
    try:
        answer = complete(route_of(model), messages, limit_s, **options)
    except BaseException as error:  # Ctrl-C too: the provider bills what it was working on.
        if not (isinstance(error, RequestFailed) and (error.refused or error.unsent)):
            recorder.request(model, None, requested_at, lost=True)
        raise
    # Prices go by the name that was asked for: a local server may answer with a file's path.
    recorder.request(
        model, answer.usage, requested_at, lost=not answer.message, billed_usd=answer.billed_usd
    )
    if answer.message:
        recorder.answered(answer.model)
    return answer


def _reason(error: RequestFailed) -> str:
    if error.unsent:
        return "the provider cannot be reached"
    return "the provider limits the rate" if error.status == 429 else "the provider is failing"
