"""Keeps credentials out of whatever is stored or shown."""

import json
import os
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

REDACTED = "[redacted]"

_CREDENTIAL_NAME = re.compile(
    r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?)(_|$)|(^|_)(AUTH|PASS|PAT)$",
    re.IGNORECASE,
)
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/\s]+)@")
_HEADER_VALUE = re.compile(r"[^\s:=,]{16,}(?=$|[\s,])")

# A CLI keeps its sign-in in a file that Vektos never reads, so that is known by its shape alone.
_KEY_SHAPE = re.compile(
    r"(?<![A-Za-z0-9-])sk-(?:ant|proj|svcacct)-[\w-]{20,}"
    r"|(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}"
)


def is_credential(variable: str) -> bool:
    """Whether an environment variable's name suggests a secret."""
    return bool(_CREDENTIAL_NAME.search(variable))


class Secrets:
    """The secrets in this process's environment, and in the variables named by `also`."""

    def __init__(self, also: Iterable[str] = ()) -> None:
        values = {os.environ.get(name, "") for name in also}
        for name, value in os.environ.items():
            if is_credential(name):
                values.add(value)
            if name.upper().endswith("_HEADERS"):
                values.update(_HEADER_VALUE.findall(value))
            values.update(map(unquote, _URL_PASSWORD.findall(value)))
        spellings = {
            spelling
            for value in map(str.strip, values)
            if _is_distinctive(value)
            for spelling in _spellings(value)
        }
        # Longest first, so that a secret that contains another is removed whole.
        self._spellings = sorted(spellings, key=len, reverse=True)

    def scrub(self, text: str) -> str:
        """`text` with no secret and nothing shaped like a provider's key, as valid Unicode."""
        for spelling in self._spellings:
            text = text.replace(spelling, REDACTED)
        return _KEY_SHAPE.sub(REDACTED, text).encode(errors="replace").decode()

    def scrub_file(self, content: bytes) -> bytes:
        """Removes known secrets only: a made-up key in a page's sample data is the agent's work."""
        for spelling in self._spellings:
            content = content.replace(os.fsencode(spelling), REDACTED.encode())
        return content


def _spellings(value: str) -> list[str]:
    """As it is, inside JSON, and inside a URL."""
    in_json = (json.dumps(value, ensure_ascii=escaped)[1:-1] for escaped in (True, False))
    return [value, *in_json, quote(os.fsencode(value), safe="")]


def _is_distinctive(value: str) -> bool:
    """Replacing a placeholder such as `password` or `12345678` would damage generated code."""
    is_plain = value.isdigit() or (value.isalpha() and value[1:].islower())
    return len(value) >= (16 if is_plain else 8)
