"""Turns the official pages, in the markup of the W3C and of the Official Journal, into Markdown.

Each function returns one string for each section, headed as in the digest.
"""

import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from vektos_pipeline.retrieval.links import EAA_URL, WCAG_URL

_CONVERTER = MarkdownConverter(
    heading_style="ATX", bullets="-", strip=["a", "img"], escape_underscores=False
)
_HEADINGS = ["h2", "h3", "h4", "h5"]
# Guidelines, success criteria, and the conformance requirements under 5.2.
_WCAG_HEADING = re.compile(
    r"(?:Success Criterion|Guideline|(?=5\.2\b))\s*(?P<number>\d+(?:\.\d+)+)\.?\s*(?P<title>.+)"
)
_ARTICLE_OR_ANNEX = re.compile(r"^(art_\d+|anx_[IVX]+)$")
_ANNEX_SECTION = re.compile(r"section [IVX]+:?", re.IGNORECASE)


def wcag_sections(page: BeautifulSoup) -> list[str]:
    _drop(page, "script, style, nav, .doclinks, .self-link, .change, .dfn-panel")
    sections = []
    # Innermost first, so that a guideline is left with its own words.
    for section in reversed(page.find_all("section", id=True)):
        section.extract()
        heading = section.find(_HEADINGS)
        if heading and (match := _WCAG_HEADING.fullmatch(_words(heading.extract()))):
            title = f"{match['number']} {match['title']}"
            sections.append(_section(title, f"{WCAG_URL}#{section['id']}", section))
        elif section["id"] == "glossary":
            sections += reversed(_terms(section))
    return sections[::-1]


def _terms(glossary: Tag) -> list[str]:
    terms = []
    for term in glossary.select("dt > dfn[id]"):
        if term.parent and (meaning := term.parent.find_next_sibling("dd")):
            terms.append(_section(_words(term), f"{WCAG_URL}#{term['id']}", meaning))
    return terms


def eaa_sections(page: BeautifulSoup) -> list[str]:
    _drop(page, "script, style, .oj-note, a:has(.oj-note-tag)")
    sections = []
    for part in page.find_all("div", id=_ARTICLE_OR_ANNEX):
        kind, number = str(part["id"]).split("_")
        name = f"{'Article' if kind == 'art' else 'Annex'} {number}"
        headings = [_words(h.extract()) for h in part.select(".oj-ti-art, .oj-sti-art, .oj-doc-ti")]
        title = " ".join(h for h in headings if h.lower() != name.lower())
        _mark_annex_sections(part)
        _unfold_lists(part)
        title = f"{name} {title.capitalize() if title.isupper() else title}".strip()
        sections.append(_section(title, f"{EAA_URL}#{part['id']}", part))
    return sections


def _mark_annex_sections(part: Tag) -> None:
    for paragraph in part.find_all("p"):
        if _ANNEX_SECTION.fullmatch(_words(paragraph)) and not paragraph.find_parent("table"):
            paragraph.name, paragraph.string = "h3", _words(paragraph).rstrip(":")


def _unfold_lists(part: Tag) -> None:
    """The Official Journal sets each point of a list as a table: its letter, then its text."""
    for row in part.find_all("tr"):
        cells = [cell for cell in row.find_all("td", recursive=False) if _words(cell)]
        if len(cells) == 2 and len(marker := _words(cells[0])) <= 8:
            cells[0].decompose()
            (cells[1].find("p") or cells[1]).insert(0, f"{marker} ")
    for tag in part.find_all(["table", "thead", "tbody", "tr", "td", "th"]):
        tag.name = "div"


def _section(title: str, url: str, body: Tag) -> str:
    # A space of any kind, so that a quotation typed with plain ones is found.
    text = re.sub("[\xa0\u2009\u202f]+", " ", _CONVERTER.convert(body.decode_contents()))
    return f"## [{title}]({url})\n\n{text.strip()}\n"


def _drop(page: BeautifulSoup, selector: str) -> None:
    for tag in page.select(selector):
        tag.extract()


def _words(tag: Tag) -> str:
    return " ".join(tag.get_text().split())
