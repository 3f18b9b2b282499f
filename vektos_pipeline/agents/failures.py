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

_MODELS_OWN = re.compile(
    r"context.?(window|length|size)|prompt is too long|max.?output.?tokens|output token maximum"
    r"|content.?(policy|filter)|usage policy",
    re.IGNORECASE,
)
_NEEDS_USER = re.compile(
    r"usage.?limit|hit your \w* ?limit|insufficient.?quota"
    r"|exceeded your current quota|quota exceeded\. check|credit balance"
    r"|out of credits|billing_error|/login|(log|sign)(ged|ed)?.?in\b|unauthori[sz]ed|authenticat"
    r"|(invalid|incorrect|missing).{0,12}api.?key|token.{0,20}(expired|revoked)"
    r"|missing environment variable|model.?not.?found",
    re.IGNORECASE,
)
_PASSING = re.compile(
    r"rate.?limit|too many requests|overloaded|high demand|at capacity|connection|disconnected"
    r"|unable to connect|network|timed out|error sending request",
    re.IGNORECASE,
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
