"""Tells what guidance recommends from what it warns against, or only supposes."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from vektos_pipeline.audit.markdown import Block, Passage
from vektos_pipeline.audit.words import cue

Kind = Literal["component", "prop", "token"]

_CODE = re.compile(r"`[^`]*`")
_CLAUSE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\bvs)[.!?;](?=\s|$)|[。；]|(?=[✅✓✔❌✗✘🚫])")  # noqa: RUF001
_COMMENT = re.compile(r"(?:(?<![:\w\"'])//|/\*|<!--|^\s*#\s|(?=[✅✓✔❌✗✘🚫]))(.*)")
_LABEL = re.compile(r"[^:.]{1,30}:|[✅✓✔❌✗✘🚫]")
# No sentence is longer, and a limit keeps a huge paragraph quick to read.
_REACH = 400


@lru_cache(maxsize=256)
def prose_of(text: str) -> str:
    """The text with its code blanked out, so that no word of that is taken for a cue."""
    return _CODE.sub(lambda code: f"`{'_' * (len(code[0]) - 2)}`", text).replace("\n", " ")


def clause_around(text: str, at: int) -> tuple[int, int]:
    ends = _clause_ends(text)
    index = bisect_right(ends, at)
    return max(ends[index - 1], at - _REACH), min(ends[index], at + _REACH)


@lru_cache(maxsize=256)
def _clause_ends(text: str) -> list[int]:
    return [0, *(end.end() for end in _CLAUSE_END.finditer(prose_of(text))), len(text) + 1]


def is_recommended(passage: Passage, at: int) -> bool:
    """Whether the reader is told to write what stands at an offset of the passage."""
    start, end = clause_around(passage.text, at)
    prose = prose_of(passage.text)
    before, after = prose[start:at], prose[at:end]
    turn = max((found.end() for found in cue("instead").finditer(before)), default=0)
    said = before[turn:]
    if cue("against").search(said) or cue("condemns").search(said + after):
        return False
    own = _LABEL.match(prose, 0, at)
    labels = (*passage.above, *passage.row, own[0] if own else "", before)
    return bool(turn) or not (_is_bad(labels) or re.match(r"\S*\s*[❌✗✘🚫]", prose[at:]))


def is_supposed(passage: Passage, at: int, kind: Kind) -> bool:
    """Whether what stands there is yet to be made or installed, so that it need not exist."""
    start, end = clause_around(passage.text, at)
    is_said = cue("supposes").search(prose_of(passage.text), start, end)
    return bool(is_said) or extends(passage, kind)


def extends(part: Passage | Block, kind: Kind) -> bool:
    """Whether it stands under a title on adding names of this kind to the system."""
    titles = (*(part.headings[1:] or part.headings)[-2:], *part.leads[-1:])
    cues = (cue("plans"), cue(f"adds_{kind}"))
    return any(each.search(prose_of(title)[-_REACH:]) for title in titles for each in cues)


def counter_example_lines(block: Block) -> set[int]:
    """The lines of a block, from 0, that show what not to write."""
    lead = [_last_sentence(text) for text in block.leads]
    is_bad = _is_bad((*block.headings, *lead, block.info.partition(" ")[2]))
    lines, statement = set[int](), 0
    for number, line in enumerate(block.code.split("\n")):
        comment = _COMMENT.search(line)
        verdict = _verdict(comment[1]) if comment else None
        if comment and not line[: comment.start()].strip(" \t{"):
            is_bad = is_bad if verdict is None else verdict
            statement = number + 1
        elif verdict:
            # A remark at the end of a line is about all of the statement that it ends.
            lines.update(range(statement, number + 1))
        if is_bad and verdict is not False:
            lines.add(number)
        if comment or not line.strip():
            statement = number + 1
    return lines


def _last_sentence(text: str) -> str:
    """Of "Never do X. Write this:", only the end is about what follows."""
    *earlier, last = [part for part in _CLAUSE_END.split(prose_of(text)) if part.strip()] or [""]
    return last if _verdict(last) is not None else " ".join([*earlier[:1], last])


def _is_bad(labels: Sequence[str]) -> bool:
    """By the nearest label that takes a side. Under "Don't", "Use X" takes none."""
    for depth, label in reversed(list(enumerate(labels))):
        verdict = _verdict(prose_of(label))
        is_order = depth and re.match(r"\W*use\b(?!.*instead)", label, re.I)
        if verdict or (verdict is False and not is_order):
            return verdict
    return False


@lru_cache(maxsize=256)
def _verdict(label: str) -> bool | None:
    """True for bad, False for good, and None for neither. Of both, the first decides."""
    bad, good = cue("bad").search(label), cue("good").search(label)
    if bad and good:
        return bad.end() <= good.end()
    return True if bad else False if good else None
