"""Reads one CSS value: the raw colours and lengths in it, and the tokens that it names."""

import re
from functools import lru_cache
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.colors import is_color_name
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered
from vektos_pipeline.syntax.model import Notation, Style
from vektos_pipeline.systems.model import Token

# No pattern here backtracks, because a value may be as long as its file.
_IMPORTANT = re.compile(r"!\s*+(?:important)?\s*+$", re.I)
_OPAQUE = re.compile(
    r"""map[.-]get\([^()]*+\)|url\(\s*+(?!["'])[^)]*+\)?|"[^"]*+"?|'[^']*+'?""", re.I
)
_HEX = re.compile(r"(?<![\w&])#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8}|0{9})(?![\w-])", re.I)
# One whose channels come from a variable or a token is a reference, not a colour of its own.
_COLOR_FUNCTION = re.compile(
    r"(?<![\w-])(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|device-cmyk)"
    r"\(\s*+(?![a-z-]*+\s*+[,)]|(?:[\w-]++\.)?\$|#\{|map[.-]get"
    r"|var\(|from\b|\{|token\(|theme\()[^)]*\)?",
    re.I,
)
_WORD = re.compile(r"(?<![\w.#{$@-])[a-z]{3,20}(?![\w.(-])", re.I)
_MEASURE = re.compile(
    r"(?<![\w.#-])[-+]?(\d++(?:\.\d++)?|\.\d++)"
    r"(%|(?:px|r?em|pt|pc|cm|mm|in|q|r?ch|r?ex|r?lh|cap|ic)(?![\w-]))",
    re.I,
)
_TAKES_COLOR = re.compile(
    r"olor$|^background(?:Image|Conic)?$|Shadow$|[fF]ilter$|^(?:columnRule|textDecoration|caret)$"
    r"|^(?:border(?:Image(?:Source)?)?|textEmphasis|WebkitTextStroke)$"
)
_PERCENT_IS_RAW = re.compile(r"^(?:margin|padding|space[XY]$|font$|fontSize$)|[gG]ap$|Radius$")
_REFERENCE = re.compile(
    r"var\(\s*(?P<variable>--(?:[\w-]|\\.)+)\s*(?P<fallback>,)?"
    r"|(?:\{|\b(?:token|theme)\(\s*)(?P<path>[\w.-]+)"
    r"|(?<![\w.#$@-])(?P<dotted>[a-zA-Z][\w-]*+(?:\.[\w-]++)++)(?!\()"
)

_JOBS = (
    (re.compile(r"^(?:background|gradient)"), ("background",)),
    (re.compile(r"^(?:color|WebkitTextFillColor)$"), ("text",)),
    (re.compile(r"^fill$"), ("icon",)),
    (re.compile(r"^stroke$"), ("icon", "border")),
    (re.compile(r"^(?:outline|outlineColor|focusRingColor)$"), ("focus",)),
    (re.compile(r"^(?:border(?!Image)|divideColor|columnRule)"), ("border",)),
)  # fmt: skip


def plain(value: str) -> str:
    """A value less its `!` or `!important`."""
    return (_IMPORTANT.sub("", value) if "!" in value else value).strip()


def without_strings(value: str) -> str:
    return _OPAQUE.sub(" ", value)


def is_escape_hatch(style: Style) -> bool:
    """Panda's `[…]`, which grid lines such as `[full] 1fr [end]` are not."""
    if style.notation != "panda" or not style.value.lstrip().startswith("["):
        return False
    value = plain(style.value)
    return value.endswith("]") and "]" not in re.sub(r"\[[^\[\]]*\]", "", value[1:-1])


def raw_color(vocabulary: Vocabulary, prop: str, value: str, *, names: bool = True) -> str | None:
    """The first colour that is written out in a value."""
    value = without_strings(value)
    if match := _HEX.search(value) or _COLOR_FUNCTION.search(value):
        return match[0]
    if not names or not takes_color(vocabulary, prop):
        return None
    return next((word for word in _WORD.findall(value) if is_color_name(word.lower())), None)


def takes_color(vocabulary: Vocabulary, prop: str) -> bool:
    if vocabulary.category(prop) in ("colors", "borders", "shadows", "gradients"):
        return True
    return not prop.startswith("--") and bool(_TAKES_COLOR.search(vocabulary.longhand(prop)))


def raw_length(vocabulary: Vocabulary, prop: str, value: str) -> str | None:
    """The first length that is written out in a value."""
    value = without_strings(value)
    percent_is_raw = not prop.startswith("--") and _PERCENT_IS_RAW.search(vocabulary.longhand(prop))
    for match in _MEASURE.finditer(value):
        is_zero = float(match[1]) == 0 and "000" not in match[1].partition(".")[0]
        if not is_zero and (match[2] != "%" or percent_is_raw):
            return match[0]
    return None


class Reference(NamedTuple):
    """Something in a value that names a token, or tries to."""

    written: str
    token: Token | None
    category: str


@remembered
def references(
    vocabulary: Vocabulary, prop: str, value: str, notation: Notation
) -> tuple[Reference, ...]:
    category = vocabulary.category(prop)
    if notation == "member":
        token = vocabulary.paths.get(value)
        return (Reference(value, token, token.category if token else category),)
    if notation == "panda" and (token := named_token(vocabulary, category, plain(value))):
        return (Reference(value, token, category),)
    value = without_strings(re.sub(r"""\b(token|theme)\(\s*["']([\w./-]++)["']""", r"\1(\2", value))
    found = []
    for match in _REFERENCE.finditer(value):
        if name := match["variable"]:
            token = vocabulary.variables.get(name) or vocabulary.variables.get(
                name.replace("\\", "")
            )
            if token or not match["fallback"]:
                found.append(Reference(name, token, token.category if token else ""))
            continue
        written = match["path"] or match["dotted"]
        head, _, name = written.partition(".")
        # Outside braces, only a custom property takes a name with its category.
        if head in vocabulary.scales and (match["path"] or notation != "panda" or not category):
            scale = head
        else:
            scale, name = "colors" if takes_color(vocabulary, prop) else category, written
        token = named_token(vocabulary, scale, name) or vocabulary.token(
            scale, name.replace(".", "-")
        )
        found.append(Reference(written, token, scale))
    return tuple({reference.written: reference for reference in found}.values())


def named_token(vocabulary: Vocabulary, category: str, name: str) -> Token | None:
    """The token that Panda takes a whole value for, with its `-` or `/opacity`."""
    if token := vocabulary.token(category, name):
        return token
    if category == "colors":
        return vocabulary.token(category, name.partition("/")[0])
    return vocabulary.token(category, name.removeprefix("-")) if category == "spacing" else None


@lru_cache(maxsize=2000)
def jobs_of(longhand: str, on_icon: bool = False) -> tuple[str, ...]:
    """The roles of which a colour needs one to stand in a property. Empty: any colour will do."""
    jobs = next((jobs for pattern, jobs in _JOBS if pattern.search(longhand)), ())
    return (*jobs, "icon") if on_icon and jobs == ("text",) else jobs
