"""Downloads an official text into the store, where its sections replace the digest's."""

import re
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import httpx
from bs4 import BeautifulSoup, XMLParsedAsHTMLWarning

from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.retrieval.documents import STANDARDS, official_path
from vektos_pipeline.retrieval.links import EAA_URL, WCAG_URL
from vektos_pipeline.retrieval.official import eaa_sections, wcag_sections
from vektos_pipeline.store.store import Store
from vektos_pipeline.text import MEGABYTE

_MAX_BYTES = 10 * MEGABYTE
_DEADLINE_S = 120
_HEADERS = {"Accept": "application/xhtml+xml, text/html;q=0.9", "Accept-Language": "en"}


@dataclass(frozen=True)
class OfficialText:
    name: str
    url: str
    download_url: str
    credit: str
    convert: Callable[[BeautifulSoup], list[str]]


WCAG = OfficialText(
    "wcag22",
    WCAG_URL,
    WCAG_URL,
    "Copyright © World Wide Web Consortium, under the W3C Document License.",
    wcag_sections,
)
EAA = OfficialText(
    "eaa",
    EAA_URL,
    # EUR-Lex is made for browsers. This is the Publications Office's address for programs.
    "https://publications.europa.eu/resource/celex/32019L0882",
    "© European Union, OJ L 151, 7.6.2019.",
    eaa_sections,
)


def fetch(store: Store, text: OfficialText, url: str | None = None) -> int:
    """Returns how many sections the text has. A failure leaves the store as it was."""
    url, title = text.download_url if url is None else url, STANDARDS[text.name]
    with warnings.catch_warnings(action="ignore", category=XMLParsedAsHTMLWarning):
        page = BeautifulSoup(_download(url), "html.parser")
    try:
        sections = text.convert(page)
    except RecursionError:
        sections = []
    if not sections:
        raise VektosError(
            f"{url} holds no section of {title} in the official markup, so nothing was changed. "
            "Give the address of a copy of the official page."
        )
    opening = f"# [{title}]({text.url})\n\n> Fetched on {datetime.now(UTC):%F}. {text.credit}\n"
    store.create()
    store.files.write(official_path(text.name), "\n".join([opening, *sections]).encode())
    return len(sections)


def _download(url: str) -> bytes:
    if not re.match(r"https?://[^/\s]", url, re.IGNORECASE):
        raise UserError(f"{url!r} is not a web address. Start it with https://.")
    deadline, content = time.monotonic() + _DEADLINE_S, bytearray()
    try:
        with httpx.stream("GET", url, headers=_HEADERS, follow_redirects=True, timeout=30) as reply:
            if reply.status_code != 200:
                raise _failed(url, f"the server answered {reply.status_code}")
            for part in reply.iter_bytes():
                content += part
                if len(content) > _MAX_BYTES or time.monotonic() > deadline:
                    limits = f"{_MAX_BYTES // MEGABYTE} MB or {_DEADLINE_S} seconds"
                    raise _failed(url, f"it went over the limit of {limits}")
    except httpx.InvalidURL as error:
        raise UserError(f"{url!r} is not a web address: {error}. Correct it.") from error
    except httpx.HTTPError as error:
        raise _failed(url, str(error) or type(error).__name__) from error
    return bytes(content)


def _failed(url: str, reason: str) -> VektosError:
    return VektosError(
        f"{url} could not be fetched: {reason}. Nothing was changed. "
        "Try again, or give the address of a copy."
    )
