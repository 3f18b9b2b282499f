"""Keeps credentials out of whatever is stored or shown."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, unquote

REDACTED = "[redacted]"

_CREDENTIAL_NAME = re.compile(
    r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?)(_|$)|(^|_)(AUTH|PASS|PAT)$",
    re.IGNORECASE,
)
# DESIGN_TOKEN_PREFIX and PASSWORD_FILE say something about a token or a password, and hold none.
_ABOUT_ONE = re.compile(
    r"_(PREFIX|SUFFIX|NAME|NAMESPACE|PATH|FILE|DIR|FOLDER|FORMAT|TYPE|PACKAGE|VERSION|LIMIT)S?$",
    re.IGNORECASE,
)
_NO_OTHER_SENSE = re.compile(
    r"SECRET|PASS|(API|ACCESS|AUTH|PRIVATE|MASTER|BEARER)_?(KEY|TOKEN)|(^|_)(AUTH|PAT)$",
    re.IGNORECASE,
)
_KEY_OR_TOKEN = re.compile(r"(^|_)(KEY|TOKEN)$", re.IGNORECASE)
_OTHER_SENSE = re.compile(
    r"(^|_)(DESIGN|DS|UI|CSS|STYLE|THEME|BRAND|COLOU?R|ACCENT|FONT|SPAC(E|ING)|SIZE|RADIUS|ICON"
    r"|DEFAULT|CACHE|STORAGE|COOKIE|QUERY|SORT|PARTITION|PROJECT|LOCALE|I18N|FLAG|PUBLIC)S?_",
    re.IGNORECASE,
)
_WORD = re.compile(
    r"([A-Z]?[a-z]{1,15}([A-Z][a-z]{2,15}){0,5}|[A-Z]{1,12})\d{0,4}|\d{1,5}[a-z]{0,4}"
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
    return bool(_CREDENTIAL_NAME.search(variable)) and not _ABOUT_ONE.search(variable)


class Secrets:
    """The secrets in this process's environment, and in the variables named by `also`."""

    def __init__(self, also: Iterable[str] = ()) -> None:
        given = set(also)
        variables = {
            spelling: name
            for name, value in sorted(os.environ.items())
            for secret in map(str.strip, _secrets_in(name, value, is_given=name in given))
            if _is_distinctive(secret)
            for spelling in _spellings(secret)
        }
        # Longest first, so that a secret that contains another is removed whole.
        self._variables = sorted(variables.items(), key=lambda pair: -len(pair[0]))
        self.cuts: set[str] = set()
        """What was removed and where, such as `OPENAI_API_KEY in page.tsx`."""

    def scrub(self, text: str) -> str:
        """`text` with no secret and nothing shaped like a provider's key, as valid Unicode."""
        for spelling, variable in self._variables:
            if spelling in text:
                text = text.replace(spelling, REDACTED)
                self.cuts.add(f"{variable} in the transcript")
        text, shaped = _KEY_SHAPE.subn(REDACTED, text)
        if shaped:
            self.cuts.add("text shaped like a key in the transcript")
        return text.encode(errors="replace").decode()

    def scrub_file(self, content: bytes, path: str = "a file") -> bytes:
        """Removes known secrets only: a made-up key in a page's sample data is the agent's work."""
        for spelling, variable in self._variables:
            if (secret := os.fsencode(spelling)) in content:
                content = content.replace(secret, REDACTED.encode())
                self.cuts.add(f"{variable} in {path}")
        return content


def _secrets_in(name: str, value: str, *, is_given: bool) -> Iterator[str]:
    if _is_secret(name, value, is_given=is_given):
        yield value
    if name.upper().endswith("_HEADERS"):
        yield from _HEADER_VALUE.findall(value)
    yield from map(unquote, _URL_PASSWORD.findall(value))


def _is_secret(name: str, value: str, *, is_given: bool) -> bool:
    """A key that a service issued is random. Whether plain words are one, the name must tell."""
    if not _is_words(value):
        return is_given or is_credential(name)
    if _ABOUT_ONE.search(name):
        return False
    if is_credential(name) and _NO_OTHER_SENSE.search(name):
        return True
    is_setting = _OTHER_SENSE.search(name) or "/" in value
    return not is_setting and (is_given or bool(_KEY_OR_TOKEN.search(name)))


def _is_words(value: str) -> bool:
    """Such as `--acme-color`, `colors.brand.500` or a path."""
    return all(map(_WORD.fullmatch, re.findall(r"[^\W_]+", value)))


def _spellings(value: str) -> list[str]:
    """As it is, inside JSON, and inside a URL."""
    in_json = (json.dumps(value, ensure_ascii=escaped)[1:-1] for escaped in (True, False))
    return [value, *in_json, quote(os.fsencode(value), safe="")]


def _is_distinctive(value: str) -> bool:
    """Replacing a placeholder such as `password` or `12345678` would damage generated code."""
    is_plain = value.isdigit() or (value.isalpha() and value[1:].islower())
    return len(value) >= (16 if is_plain else 8)
