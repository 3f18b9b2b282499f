"""Says in plain words why a request failed, and what to do about it."""

import ast
import json
import re
from contextlib import suppress

from vektos_pipeline.agents.completion import RequestFailed
from vektos_pipeline.agents.failures import classify
from vektos_pipeline.config.secrets import Secrets

_LENGTH = 300
_WRAPPING = re.compile(
    r"^(?:(?:litellm\.)?\w+(?:Error|Exception)(?::| -)? )+"
    r"|\.? (?:Handle with `|Original exception).*",
    re.DOTALL,
)
_MESSAGE = re.compile(r'"(?:message|error|detail)":\s*("(?:[^"\\]|\\.)*")')
_NOT_PROSE = re.compile(r"""^b['"]|^[{\[<]|litellm|Traceback""")


def explain(error: RequestFailed | TimeoutError) -> str:
    if isinstance(error, TimeoutError):
        return "The model's provider took too long to answer. Ask again."
    if error.unsent:
        return (
            "The model's provider could not be reached, so the request cost nothing. Check the "
            "network, or that your own model's server is running, and ask again."
        )
    words = Secrets().scrub(_own_words(str(error)))[:_LENGTH]
    return _advice(error) + (f" The reason given: “{words}”" if words else "")


def _advice(error: RequestFailed) -> str:
    status = error.status
    if status in (401, 403):
        return "The provider refused the key. Correct it in the environment, and restart Vektos."
    if status == 404:
        return "The provider has no such model. Correct `model` under [chat], and ask again."
    if status == 402 or ((status == 429 or "credit" in str(error)) and _lasts(error)):
        return "The account at the provider is out of credit or quota. Add some, and ask again."
    if status == 429:
        wait = f"{error.retry_after_s:.0f} seconds" if error.retry_after_s >= 2 else "a moment"
        return f"The provider is limiting the rate of requests. Wait {wait}, and ask again."
    if status == 413 or "ContextWindowExceeded" in str(error):
        return "This is too long for the model. Ask something narrower, in a new conversation."
    if error.refused:
        return "The provider turned the request down. Check that the model can call tools."
    return "The provider failed, or the connection to it broke. Ask again in a moment."


def _lasts(error: RequestFailed) -> bool:
    return classify(str(error), error.status, answered=True).needs_user


def _own_words(reported: str) -> str:
    """The provider's sentence, without the class names and the JSON that litellm puts round it."""
    text = _WRAPPING.sub("", reported)
    with suppress(ValueError, SyntaxError):
        if re.match("b['\"]", text) and isinstance(body := ast.literal_eval(text), bytes):
            text = body.decode(errors="replace")
        if message := _MESSAGE.search(text):
            text = json.loads(message[1])
    return "" if _NOT_PROSE.search(text.strip()) else " ".join(text.split())
