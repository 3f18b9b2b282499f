"""What Figma's export of variables leaves unsaid, or says under `$extensions`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from vektos_pipeline.systems.tokens.names import infer_category
from vektos_pipeline.systems.tokens.w3c_documents import member
from vektos_pipeline.systems.tokens.w3c_groups import Entry

_KINDS = {
    "spacing": "spacing",
    "sizes": "sizing",
    "radii": "borderradius",
    "borderWidths": "borderwidth",
    "fontSizes": "fontsize",
    "fontWeights": "fontweight",
    "fonts": "fontfamily",
    "lineHeights": "lineheight",
    "letterSpacings": "letterspacing",
    "breakpoints": "dimension",
    "blurs": "dimension",
}
_SCOPES = {
    "GAP": "spacing",
    "WIDTH_HEIGHT": "sizes",
    "CORNER_RADIUS": "radii",
    "STROKE_FLOAT": "borderWidths",
    "FONT_SIZE": "fontSizes",
    "FONT_WEIGHT": "fontWeights",
    "FONT_STYLE": "fontWeights",
    "FONT_FAMILY": "fonts",
    "LINE_HEIGHT": "lineHeights",
    "LETTER_SPACING": "letterSpacings",
}
_NO_LENGTH = re.compile(r"ratio|multipl|factor|columns|count", re.I)


def typed(entry: Entry) -> Entry:
    """Figma has only numbers and strings. Their scopes, name or collection tell which kind."""
    if entry.kind not in ("number", "float", "string", "text") or _NO_LENGTH.search(entry.name):
        return entry
    scopes = entry.extensions.get("com.figma.scopes")
    by_scope = [_SCOPES.get(str(scope)) for scope in scopes] if isinstance(scopes, list) else []
    is_number = entry.kind in ("number", "float")
    names = [entry.name]
    if any(key.startswith("com.figma") for key in entry.extensions):
        names += [entry.file.stem, entry.file.parent.name]
    by_name = [infer_category(name, "1px" if is_number else "word") for name in names]
    known = by_scope + by_name if len(by_scope) == 1 else by_name + by_scope
    category = next(filter(None, known), "")
    is_fit = is_number or category in ("fonts", "fontWeights")
    return replace(entry, kind=_KINDS[category]) if is_fit and category in _KINDS else entry


def aliased(entry: Entry, named: Mapping[str, Sequence[Entry]]) -> Entry:
    """An alias into another collection is exported as its value, with the name beside it."""
    written = member(entry.extensions, ["com.figma.aliasData", "targetVariableName"])
    name = str(written).replace("/", ".")
    # The value differs where the alias has an opacity, or names a variable that was not exported.
    is_same = any(target.value == entry.value for target in named.get(name, ()))
    return replace(entry, value=f"{{{name}}}") if is_same and name != entry.name else entry


def variable_in_code(entry: Entry) -> str | None:
    """The custom property that the team gave as the variable's code syntax."""
    written = member(entry.extensions, ["com.figma.codeSyntax", "WEB"])
    found = re.fullmatch(r"(?:var\()?(--[\w-]+)\)?", str(written).strip())
    return found[1] if found else None
