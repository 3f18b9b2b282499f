"""Tells the failures of a provider, which never count against a model, from an agent's own."""

import re
from dataclasses import dataclass

from vektos_pipeline.agents.model import Retry, Status


@dataclass(frozen=True)
class Failure:
    status: Status
    message: str
    needs_user: bool = False
    retry: Retry = "never"


class Failed(Exception):
    """Ends an attempt early."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


CUT_OFF = Failure("agent-error", "The answer was cut off at the model's limit on output tokens.")


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# The programs report errors as sentences, often with no status beside them.
_MODELS_OWN = _any_of(
    r"context.?(window|length|size)|prompt is too long",
    r"reason: max_output_tokens|output token maximum",
)
_FILTERED = _any_of(r"content.?(management.)?(policy|filter)|usage policy|prohibited.content")
_DECLINES = _any_of(
    r"\A\W*((I.m |I am )?sorry|I apologi[sz]e)?\W*(but )?"
    r"I( can.?t| cannot| won.t| will not|.m unable to|.m not able to| am unable to) "
    r"(help|assist|comply|fulfil)"
)
# Google words a limit for the minute as OpenAI words an empty account.
_GOOGLES_QUOTA = _any_of(
    r"RESOURCE_EXHAUSTED|ai\.google\.dev|generativelanguage|retry in \d|exhausted your"
)
_GOOGLES_LASTING = _any_of(
    r"per.?day|daily quota|limit: 0\b|credits are depleted|spend(ing)? cap|reset after \d+h"
)
SERVER_GONE = _any_of(
    r"transport (closed|send error)|connection closed|is not connected|ECONNREFUSED",
    r"unable to connect|session (terminated|not found)",
)
_NEEDS_USER = _any_of(
    r"(?<!not your )usage.?limit|hit your [\w ]{0,30}limit|(weekly|session|hour|spend) limit",
    r"insufficient.?quota|exceeded your current quota|quota exceeded\. check",
    r"credit balance|out of (usage )?credits|billing_error",
    r"\b(log|sign)(ged|ed)?.?in\b|unauthori[sz]ed|authenticat|token.{0,20}(expired|revoked)",
    r"(invalid|incorrect|missing).{0,12}api.?key|missing environment variable",
    r"api.?key (not valid|expired)|model.?not.?found",
)
_PASSING = _any_of(
    r"rate.?limit|too many requests|temporarily|overloaded|high demand|at capacity",
    r"connection|disconnected|unable to connect|network|timed out|error sending request",
)


def timed_out(timeout_s: float) -> Failure:
    return Failure("timeout", f"It was stopped after {timeout_s:g} seconds.")


def server_failed(name: str, reason: str) -> Failure:
    """A run without its context's server would measure another context."""
    return Failure("infra-error", f"The MCP server {name!r} failed: {reason}", retry="briefly")


def provider_failed(message: str) -> Failure:
    return Failure("infra-error", message, retry="outage")


def refused(words: str) -> Failure:
    return Failure("agent-error", f"The model or its provider refused. {words}".strip())


def for_no_output(reply: str) -> Failure:
    if _DECLINES.match(reply):
        return refused(f"It said: {reply}")
    return Failure("no-output", "It wrote nothing under src/task/.")


def classify(message: str, http_status: int | None = None, *, answered: bool) -> Failure:
    """What an error means. `answered` is whether the model had answered in this attempt."""
    if http_status != 429 and _MODELS_OWN.search(message):
        return Failure("agent-error", message)
    if http_status != 429 and _FILTERED.search(message):
        return refused(message)
    if http_status in (429, None) and _GOOGLES_QUOTA.search(message):
        if _GOOGLES_LASTING.search(message):
            return Failure("infra-error", message, needs_user=True)
        return provider_failed(message)
    if http_status in (401, 402, 403, 404) or _NEEDS_USER.search(message):
        return Failure("infra-error", message, needs_user=True)
    if http_status in (408, 409, 429) or (http_status or 0) >= 500 or _PASSING.search(message):
        return provider_failed(message)
    if not answered:
        # The model has had no chance yet, and the next run would fail in the same way.
        return Failure("infra-error", message, needs_user=True)
    return Failure("agent-error", message)
