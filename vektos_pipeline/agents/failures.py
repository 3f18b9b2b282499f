"""Tells the failures of a provider, which never count against a model, from an agent's own."""

import re
from dataclasses import dataclass

from vektos_pipeline.agents.model import Status


@dataclass(frozen=True)
class Failure:
    status: Status
    message: str
    needs_user: bool = False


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
    r"content.?(policy|filter)|usage policy",
)
_NEEDS_USER = _any_of(
    r"(?<!not your )usage.?limit|hit your [\w ]{0,30}limit|(weekly|session|hour|spend) limit",
    r"insufficient.?quota|exceeded your current quota|quota exceeded\. check",
    r"credit balance|out of (usage )?credits|billing_error",
    r"\b(log|sign)(ged|ed)?.?in\b|unauthori[sz]ed|authenticat|token.{0,20}(expired|revoked)",
    r"(invalid|incorrect|missing).{0,12}api.?key|missing environment variable",
    r"model.?not.?found",
)
_PASSING = _any_of(
    r"rate.?limit|too many requests|temporarily|overloaded|high demand|at capacity",
    r"connection|disconnected|unable to connect|network|timed out|error sending request",
)


def timed_out(timeout_s: float) -> Failure:
    return Failure("timeout", f"It was stopped after {timeout_s:g} seconds.")


def server_failed(name: str, reason: str) -> Failure:
    """A run without its context's server would measure another context."""
    return Failure("infra-error", f"The MCP server {name!r} failed: {reason}")


def classify(message: str, http_status: int | None = None, *, answered: bool) -> Failure:
    """What an error means. `answered` is whether the model had answered in this attempt."""
    if http_status != 429 and _MODELS_OWN.search(message):
        return Failure("agent-error", message)
    if http_status in (401, 402, 403, 404) or _NEEDS_USER.search(message):
        return Failure("infra-error", message, needs_user=True)
    if http_status in (408, 409, 429) or (http_status or 0) >= 500 or _PASSING.search(message):
        return Failure("infra-error", message)
    if not answered:
        # The model has had no chance yet, and the next run would fail in the same way.
        return Failure("infra-error", message, needs_user=True)
    return Failure("agent-error", message)
