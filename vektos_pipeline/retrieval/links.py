"""Where the official texts are published."""

import json
from functools import cache
from pathlib import Path

WCAG_URL = "https://www.w3.org/TR/WCAG22/"
EAA_URL = "https://eur-lex.europa.eu/eli/dir/2019/882/oj"


def criterion_url(wcag: str) -> str:
    """The link to a success criterion or guideline such as `1.4.3`, or else to WCAG 2.2 itself."""
    anchor = _anchors().get(wcag.strip())
    return f"{WCAG_URL}#{anchor}" if anchor else WCAG_URL


@cache
def _anchors() -> dict[str, str]:
    anchors: dict[str, str] = json.loads(Path(__file__).with_name("wcag_anchors.json").read_bytes())
    return anchors
