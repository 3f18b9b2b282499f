"""The names in guidance's prose, and the lists that they stand in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vektos_pipeline.audit import stance
from vektos_pipeline.audit.markdown import Passage
from vektos_pipeline.audit.words import cue, word_list

_WORD = r"[\w-]+(?:[./][\w-]+)*"
_PIECE = re.compile(rf"`(?P<code>[^`]+)`|(?P<tag><[A-Z][\w.]*(?: [^<>`]*)?>)|{_WORD}")
_LIST_IN_CODE = re.compile(rf"""["']?{_WORD}["']?(?:[ ,|]+["']?{_WORD}["']?)+""")
_BRACES = re.compile(r"([\w.-]*)\{([\w., -]+,[\w., -]+)\}([\w.-]*)")
_BETWEEN = re.compile(r"""[`"'*]*(?: ?\([^()]*\))?(\s*(?:[,|/·、]|,? and |,? or )\s*|\s+)[`"']*""")
_ENDS_ITEM = re.compile(r"""["'*]*(?:\s*(?:$|[,.;:|/()·—–]|- )| and | or )""")
_MOSTLY = 0.6


@dataclass(frozen=True, eq=False)
class Name:
    """A word, or all that stands between backticks."""

    text: str
    passage: Passage
    start: int
    end: int
    is_code: bool

    @property
    def line(self) -> int:
        return self.passage.line + self.passage.text.count("\n", 0, self.start)

    @cached_property
    def _clause(self) -> tuple[int, int]:
        return stance.clause_around(self.passage.text, self.start)

    @property
    def before(self) -> str:
        """Its clause up to it."""
        return self.passage.text[self._clause[0] : self.start].removesuffix("`")

    @property
    def after(self) -> str:
        return self.passage.text[self.end : self._clause[1]].removeprefix("`")

    @cached_property
    def is_recommended(self) -> bool:
        return stance.is_recommended(self.passage, self.start)

    def claims(self, kind: stance.Kind) -> bool:
        """Whether the guidance says that it exists today, as a name of this kind."""
        return self.is_recommended and not stance.is_supposed(self.passage, self.start, kind)

    @property
    def is_item(self) -> bool:
        """Whether it is a whole item of a list, and not the first word of a phrase."""
        is_whole = self.is_code or _ENDS_ITEM.match(self.passage.text, self.end)
        return bool(is_whole) and self.text.lower() not in word_list("fillers")

    def is_near(self, topic: str) -> bool:
        passage = self.passage
        near = (self.before, self.after, *passage.row[:1], *passage.above[-2:])
        return any(cue(topic).search(stance.prose_of(text)) for text in near)


def names_in(passage: Passage) -> Iterator[Name]:
    for piece in _PIECE.finditer(passage.text):
        code = piece["code"] or piece["tag"]
        start, end = piece.span("code") if piece["code"] else piece.span()
        if not code:
            yield Name(piece[0], passage, start, end, is_code=False)
        elif _LIST_IN_CODE.fullmatch(code):
            for word in re.finditer(_WORD, code):
                yield Name(word[0], passage, start + word.start(), start + word.end(), True)
        else:
            bare = re.sub(rf"""^(["'])({_WORD})\1$""", r"\2", code.strip())
            yield from (Name(each, passage, start, end, True) for each in expand_braces(bare))


def expand_braces(text: str) -> list[str]:
    """`fg.{default,muted}` stands for two names."""
    found = _BRACES.fullmatch(text)
    if not found or not (found[1] or found[3]):
        return [text]
    return [f"{found[1]}{each.strip()}{found[3]}" for each in found[2].split(",")]


def lists_of(names: Iterable[Name]) -> list[list[Name]]:
    """Names that follow each other with commas between, and those that open a list's items."""
    lists: list[list[Name]] = []
    series: dict[object, list[Name]] = {}
    for name in names:
        if lists and _follows(lists[-1][-1], name):
            lists[-1].append(name)
        else:
            lists.append([name])
        if name.passage.series and name.start <= 2 and _opens_item(name):
            series.setdefault(name.passage.series, []).append(name)
    return [*lists, *series.values()]


def _opens_item(name: Name) -> bool:
    return not name.before.strip("`\"' ") and (name.is_code or bool(_ENDS_ITEM.match(name.after)))


def _follows(earlier: Name, name: Name) -> bool:
    if earlier.passage is not name.passage:
        return False
    between = _BETWEEN.fullmatch(name.passage.text, earlier.end, name.start)
    is_marked = between and (between[1].strip() or (earlier.is_code and name.is_code))
    return bool(is_marked) or earlier.start == name.start


def are_mostly(real: Sequence[object], among: Sequence[object]) -> bool:
    """Whether a list is one of real names, so that an odd one out is claimed to be real too."""
    return len(real) >= 2 and len(real) >= _MOSTLY * len(among)
