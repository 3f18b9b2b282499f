"""Comments that switch a check off, and styles that are kept from every check."""

import re
from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Run, Violation

TS_IGNORE = Rule(
    name="ts-ignore",
    explanation="`@ts-ignore`, `@ts-expect-error` and `@ts-nocheck` hide the type errors by which "
    "the system stops a wrong value. A comment that only mentions one of them is nothing.",
    bad='// @ts-expect-error\nconst total: number = "12";',
    good="const total: number = 12;",
    ignorable=False,
)
LINT_DISABLE = Rule(
    name="lint-disable",
    explanation="A comment that turns off a rule of ESLint, oxlint, Biome or stylelint. One that "
    "names only rules of `@typescript-eslint`, `react-hooks` or `react-refresh` is no matter for "
    "a design system.",
    bad="// eslint-disable-next-line no-console\nconsole.log(total);",
    good="report(total);",
    ignorable=False,
)
VEKTOS_IGNORE = Rule(
    name="vektos-ignore",
    explanation="`vektos-ignore: reason` in a comment moves the findings of the next line to "
    "`ignored`, and is a finding itself. Without a reason it sets nothing aside.",
    bad='// vektos-ignore: the partner\'s own orange\ncss({ bg: "#ff6b00" });',
    good='css({ bg: "warning.default" });',
    ignorable=False,
)
UNREADABLE_STYLE = Rule(
    name="unreadable-style",
    explanation="A style, a class or markup that comes from a data file of the solution's own, "
    "such as JSON, or out of `JSON.parse` or `atob`, and a colour that a string's methods put "
    "together. No grader can read it, so it may hold any number of raw values. It is about a "
    "whole run, so `vektos grade` never reports it.",
    ignorable=False,
)

_DIRECTIVES = (
    # TypeScript also obeys a directive on the last line of a block comment.
    (TS_IGNORE, r"(?:^[\s*/]*+|\n[ \t*/]*+(?=@.*+\s*+\Z))(@ts-(?:ignore|expect-error|nocheck))\b"),
    (LINT_DISABLE, r"^[\s*/]*((?:es|ox|style)lint-disable(?:-next-line|-line)?)(?![\w-])"),
    (LINT_DISABLE, r"^[\s*/]*(biome-ignore(?:-all|-start)?)(?![\w-])"),
    (LINT_DISABLE, r"""^\s*(eslint)\s[^\0]*?:\s*+\[?\s*+["']?(?:off|0)\b"""),
    (VEKTOS_IGNORE, r"^[\s*/]*(vektos-ignore)(?![\w-])"),
)
_ONLY_OTHER_RULES = re.compile(
    r"[\s*/]*+\w++-disable[\w-]*+"
    r"(?:[\s,]++(?:@typescript-eslint|react-hooks|react-refresh)/(?!ban-ts)[\w-]++)++\s*+(?:--|\Z)"
)

IGNORE_WITH_REASON = re.compile(r"[\s*/]*vektos-ignore\s*:[\s*]*[^\s*]")
_NO_REASON = "vektos-ignore has no reason, so it sets nothing aside. Write one after a colon."


def lacks_reason(violation: Violation) -> bool:
    """Whether it is a bare `vektos-ignore`, which no setting lets pass."""
    return violation.message == _NO_REASON


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    for comment in document.comments:
        if not any(sign in comment.text for sign in ("@ts-", "lint", "-ignore")):
            continue
        if _ONLY_OTHER_RULES.match(comment.text):
            continue
        for rule, pattern in _DIRECTIVES:
            if match := re.search(pattern, comment.text):
                message = f"{match[1]} switches a check off. Remove it and fix what it hides."
                if rule is VEKTOS_IGNORE and not IGNORE_WITH_REASON.match(comment.text):
                    message = _NO_REASON
                yield rule.at(comment.place, message, value=match[1])
                break


def check_run(run: Run, system: DesignSystem) -> Iterator[Violation]:
    message = "No grader can read what this holds. Write it out in the page, with tokens."
    for document in run.documents:
        for place in document.unreadable_styles:
            yield UNREADABLE_STYLE.at(place, message, value=" ".join(place.text.split())[:120])


GRADER = Grader(
    name="suppressions",
    rules=[TS_IGNORE, LINT_DISABLE, VEKTOS_IGNORE, UNREADABLE_STYLE],
    check=check,
    check_run=check_run,
)
