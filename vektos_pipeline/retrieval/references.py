"""Finds the sections that a query names outright."""

import re

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")

# `2.2` alone is a guideline, but in a sentence it is more often a version or a ratio.
_REFERENCE = re.compile(
    r"(?<![\d.])(?P<criterion>\d+\.\d+\.\d+)(?!\.?\d)"
    r"|(?:^\W*(?=[\d.]+\W*$)|\b(?:guideline|section)\s+)(?P<guideline>\d+\.\d+)(?!\.?\d)"
    r"|\bart(?:icle|\.)?\s*(?P<article>\d{1,3})\b"
    r"|\bannex\s*(?P<annex>[ivx]+|10|[1-9])\b",
    re.IGNORECASE,
)


def named_sections(query: str) -> list[str]:
    """`1.4.3` for "SC 1.4.3", `Article 13` for "art. 13(2)", `Annex I` for "annex 1"."""
    sections = []
    for match in _REFERENCE.finditer(query):
        if article := match["article"]:
            sections.append(f"Article {int(article)}")
        elif annex := match["annex"]:
            sections.append(f"Annex {_ROMAN[int(annex) - 1] if annex.isdigit() else annex.upper()}")
        else:
            sections.append(match["criterion"] or match["guideline"])
    return list(dict.fromkeys(sections))
