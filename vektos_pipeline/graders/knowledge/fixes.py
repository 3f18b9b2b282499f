"""The edits of `vektos grade --fix`: certain suggestions, at literals that are used just there."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.equal_tokens import Certainty
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.model import ClassName, Style

_STYLE_RULES = ("raw-color", "raw-length", "raw-number", "escape-hatch")
_CLASS_RULES = ("escape-hatch", "palette")
# What these draw is not on the page that has the tokens.
_OTHER_PAGES = ("srcDoc", "document.write", "renderToStaticMarkup")
_OTHER_MEDIA = re.compile(r"next/og|@vercel/og|satori|.*react-(?:email|pdf|native)")
# A key's value, a prop's, or a branch. An argument or an item may be computed with.
_BEFORE_A_VALUE = re.compile(r"(?:[:?]|=\s*\{?|&&|\|\|)\s*$")
# Another package's `textStyle` may end up on a canvas.
_FOREIGN_STYLE = re.compile(r"[a-z]Style=\{")
_LOOKBACK = 200


class Edit(NamedTuple):
    line: int
    column: int
    old: str
    new: str


def is_candidate(found: Violation) -> bool:
    is_other = found.suggestion not in (None, found.value)
    return is_other and found.rule in (*_STYLE_RULES, *_CLASS_RULES)


def edits_in(
    document: Document, findings: Iterable[Violation], certainty: Certainty
) -> Iterator[Edit]:
    is_other_medium = any(_OTHER_MEDIA.match(imported.module) for imported in document.imports)
    if is_other_medium or any(map(document.mentions, _OTHER_PAGES)):
        return
    vocabulary = certainty.vocabulary
    styles = {_key(style): style for style in document.styles}
    classes = {_key(name): name for name in document.classes}
    for found in findings:
        key, new = (found.file, found.line, found.column, found.value), found.suggestion or ""
        if (name := classes.get(key)) and found.rule in _CLASS_RULES:
            if name.place.text == name.value and certainty.of_class(name, new):
                yield Edit(found.line, found.column, name.value, new)
        elif (style := styles.get(key)) and found.rule in _STYLE_RULES and found.uses == 1:
            is_step = vocabulary.category(style.property) in vocabulary.library.multiples
            edit = _edit_of(style, new, as_number=is_step and style.notation == "panda")
            if edit and certainty.of_style(style, new):
                yield edit


def _key(written: Style | ClassName) -> tuple[str, int, int, str | None]:
    return written.place.file, written.place.line, written.place.column, written.value


def _edit_of(style: Style, new: str, *, as_number: bool) -> Edit | None:
    """None for a constant, which code that is no style may read too."""
    place, around, old = style.place, style.around, style.place.text
    if place.source is not around.source or not around.start <= place.start < around.end:
        return None
    before = place._replace(start=around.start, end=place.start).text
    if _FOREIGN_STYLE.search(before) or not _BEFORE_A_VALUE.search(before[-_LOOKBACK:]):
        return None
    if style.is_number and before.endswith("={") and place.source.data[place.end :][:1] == b"}":
        return Edit(place.line, place.column - 1, f"{{{old}}}", f'"{new}"')
    if style.is_number:
        code = place.source.data
        quote = "'" if code.count(b"'") > code.count(b'"') else '"'
        new = f"{quote}{new}{quote}"
    elif old[1:-1] == style.value and as_number:
        new = f"{{{new}}}" if before.endswith("=") else new
    elif old[1:-1] == style.value:
        new = f"{old[0]}{new}{old[0]}"
    elif old != style.value or not before.lower().lstrip().startswith(style.written):
        return None  # It is not simply a declaration's value.
    return Edit(place.line, place.column, old, new)
