"""Finds the findings that only repeat a more specific one, so that one mistake counts once.

Source findings are the most specific, then the linter's, then the compiler's, then the browser's.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from vektos_pipeline.graders.violation import Violation

_BAD_VALUE = {
    *("raw-color", "raw-length", "raw-number", "escape-hatch"),
    *("unknown-token", "unknown-variant"),
}
_BAD_KEY = {"unknown-breakpoint", "unknown-prop", "styled-from-outside", "aria-props"}
_LINTED_STYLE = {
    *("no-hardcoded-color", "no-escape-hatch", "no-invalid-token-paths"),
    *("no-dynamic-styling", "no-invalid-nesting"),
}

_NOT_ASSIGNABLE = {"TS2769", "TS2322", "TS2345", "TS2353", "TS2559", "TS2561", "TS2820"}
_NO_SUCH_EXPORT = {"TS2305", "TS2724", "TS2614", "TS2613", "TS1192", "TS2339", "TS2551", "TS2694"}
_NO_SUCH_MODULE = {"TS2307", "TS2882"}
_WILL_THROW = {
    *("TS2304", "TS2552", "TS2339", "TS2551", "TS2349", "TS2448"),
    *("TS2531", "TS2532", "TS18047", "TS18048"),
}
_SYNTAX_ERROR = re.compile(r"TS(1\d{3}|170\d\d|2657)")
_UNKNOWN_KEY = re.compile(r"does not exist (in|on) type")

_UNNAMED = {
    *("label", "select-name", "aria-input-field-name", "aria-toggle-field-name"),
    *("button-name", "link-name", "input-button-name", "aria-command-name"),
}
_AXE_RULES_OF = {
    "img-alt": {"image-alt", "input-image-alt", "area-alt", "role-img-alt", "svg-img-alt"},
    "control-name": _UNNAMED,
    "label-control": _UNNAMED,
    "aria-props": {"aria-valid-attr", "aria-valid-attr-value"},
}


def find_covered(violations: Sequence[Violation]) -> set[int]:
    """The indexes of the covered ones among all graders' findings about one run."""
    by_rule: dict[str, list[Violation]] = defaultdict(list)
    for violation in violations:
        by_rule[violation.rule].append(violation)

    def is_covered(echo: Violation) -> bool:
        rules, repeats = _causes_of(echo, by_rule)
        return any(repeats(echo, cause) for rule in rules for cause in by_rule.get(rule, ()))

    return {index for index, violation in enumerate(violations) if is_covered(violation)}


def _causes_of(
    echo: Violation, present: Iterable[str]
) -> tuple[set[str], Callable[[Violation, Violation], bool]]:
    """The rules that can explain `echo`, and the test of whether one of their findings does."""
    match echo.grader, echo.rule:
        case "tsc", code if code in _NOT_ASSIGNABLE:
            # A misspelt property is a mistake of its own, whatever is wrong with its value.
            values = set() if _UNKNOWN_KEY.search(echo.message) else _BAD_VALUE | _LINTED_STYLE
            return _BAD_KEY | values | {"no-invalid-nesting"}, _rejects
        case "tsc", code if code in _NO_SUCH_EXPORT:
            return {"unknown-export"}, _names_the_same
        case "tsc", code if code in _NO_SUCH_MODULE:
            return {"foreign-ui"}, _stands_in
        case "tsc", "TS2741" if re.search(r"Property '(alt|label)' is missing", echo.message):
            return {"img-alt", "control-name", "label-control"}, _stands_in
        case "oxlint", rule if rule in _LINTED_STYLE:
            return _BAD_VALUE | {"unknown-breakpoint"}, lambda e, cause: _stands_in(cause, e)
        case "axe", rule:
            return {own for own, theirs in _AXE_RULES_OF.items() if rule in theirs}, _is_its_tag
        case "page", "build-failed":
            codes = {rule for rule in present if re.fullmatch(r"TS\d+", rule)} - _NOT_ASSIGNABLE
            return codes | {"unknown-export", "foreign-ui"}, _stops_the_build
        case "page", "render-error":
            return _WILL_THROW, _shares_its_line
    return set(), _stands_in


def _rejects(error: Violation, cause: Violation) -> bool:
    """Whether the compiler's `error` is about the style or prop in which `cause` was found."""
    if _stands_in(cause, error):
        # Not a finding in an element that is merely passed in the prop.
        return cause.span is None or _stands_in(error, cause) or cause.grader == "oxlint"
    if cause.grader == "oxlint":
        return False
    if cause.rule in _BAD_KEY and _stands_in(error, cause):
        return f"'{cause.property}' does not exist" in error.message
    return _flows_into(error, cause)


def _flows_into(error: Violation, cause: Violation) -> bool:
    """Whether `cause` stands at a constant that the rejected style or prop is made from.

    The value of such an error is the constant's type, which names its literals or is `string`.
    """
    if _stands_in(cause, cause) or not error.value or not cause.value:
        return False
    is_used_here = cause.span is None or cause.uses > 1 or _stands_in(error, cause)
    spelt = re.search(rf'(^|[ "]){re.escape(cause.value)}($|[ ";])', error.value)
    if error.property is None:
        return is_used_here and bool(spelt or f" {cause.property}: " in error.value)
    is_widened = error.value.removesuffix(" | undefined") in ("string", "number")
    return is_used_here and bool(spelt or (is_widened and error.property == cause.property))


def _names_the_same(error: Violation, cause: Violation) -> bool:
    name = (cause.value or "").rpartition(".")[2]
    is_near = _stands_in(error, cause) or _shares_its_line(error, cause)
    return is_near and (error.value == name or (name == "default" and "default" in error.message))


def _is_its_tag(failure: Violation, cause: Violation) -> bool:
    start = cause.span[:2] if cause.span else (cause.line, cause.column)
    return (failure.file, failure.line, failure.column) == (cause.file, *start)


def _stops_the_build(failure: Violation, cause: Violation) -> bool:
    if (failure.line, failure.column) == (1, 1) and not _SYNTAX_ERROR.fullmatch(cause.rule):
        # It is about the whole page, which is missing or has no default export.
        return False
    is_syntax = bool(_SYNTAX_ERROR.fullmatch(cause.rule)) and failure.file == cause.file
    return is_syntax or _shares_its_line(failure, cause) or _stands_in(failure, cause)


def _shares_its_line(one: Violation, other: Violation) -> bool:
    return (one.file, one.line) == (other.file, other.line)


def _stands_in(inner: Violation, outer: Violation) -> bool:
    """Whether `inner` stands within the span of `outer`."""
    if outer.span is None or inner.file != outer.file:
        return False
    return outer.span[:2] <= (inner.line, inner.column) <= outer.span[2:]
