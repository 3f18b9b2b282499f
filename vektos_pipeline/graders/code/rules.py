"""What each rule of these graders means, for the rule reference."""

import json

from vektos_pipeline.bundled import PACKAGE

_LINT_RULES: dict[str, str] = json.loads((PACKAGE / "toolchain/kit/lint-rules.json").read_bytes())

RULES: dict[str, dict[str, str]] = {
    "tsc": {
        "TS…": "An error of TypeScript's in the solution's own files, by its code, such as TS2769.",
        "too-complex": "Checking the solution's types passed the limit of time or memory.",
    },
    "oxlint": {name.partition("/")[2]: meaning for name, meaning in _LINT_RULES.items()},
    "page": {
        "build-failed": "The page is missing, does not parse, or imports what does not exist.",
        "render-error": "The page throws an error, or passes the limit of time or memory.",
        "blank-page": "The page shows nothing.",
        "missing-text": "A text that the task requires cannot be seen.",
        "overflow": "The page has to be scrolled sideways at a width of 360 px.",
        "failed-step": "One of the task's steps cannot be done, or does not have its effect.",
    },
    "axe": {
        "…": "One of axe-core's WCAG 2.2 A and AA rules, by its id, such as color-contrast.",
    },
}
