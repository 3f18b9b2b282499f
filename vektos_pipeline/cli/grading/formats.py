"""The formats that programs read: JSON, SARIF and GitHub's annotations."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from vektos_pipeline.graders.api import Grader
from vektos_pipeline.graders.violation import Grade, Violation

_FIELDS = (
    "grader", "rule", "file", "line", "column", "property", "value", "message", "suggestion",
    "uses", "wcag",
)  # fmt: skip


@dataclass(frozen=True)
class GradedFiles:
    grade: Grade
    graders: Sequence[Grader]
    contents: Mapping[str, bytes]
    """The files that were graded."""
    errors: Sequence[str]
    """What could not be graded, and why."""


def as_json(graded: GradedFiles) -> str:
    def listed(violations: list[Violation]) -> list[dict[str, object]]:
        return [{name: getattr(each, name) for name in _FIELDS} for each in violations]

    report = {
        "violations": listed(graded.grade.violations),
        "ignored": listed(graded.grade.ignored),
        "files": len(graded.contents),
    }
    return json.dumps(report | ({"errors": graded.errors} if graded.errors else {}))


def as_sarif(graded: GradedFiles) -> str:
    from importlib.metadata import version

    rules = [
        {
            "id": f"{grader.name}/{rule.name}",
            "shortDescription": {"text": rule.name},
            "fullDescription": {"text": rule.explanation or rule.name},
            "help": {"text": rule.explanation or rule.name},
        }
        for grader in graded.graders
        for rule in grader.rules
    ]
    results = [_sarif_result(violation) for violation in graded.grade.violations]
    results += (
        _sarif_result(violation) | {"suppressions": [{"kind": "inSource"}]}
        for violation in graded.grade.ignored
    )
    notifications = [{"level": "error", "message": {"text": error}} for error in graded.errors]
    run = {
        "tool": {"driver": {"name": "vektos", "version": version("vektos"), "rules": rules}},
        "invocations": [
            {"executionSuccessful": not graded.errors, "toolExecutionNotifications": notifications}
        ],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]})


def _sarif_result(violation: Violation) -> dict[str, object]:
    path = Path(violation.file)
    uri = path.as_uri() if path.is_absolute() else quote(violation.file, errors="surrogateescape")
    region = {"startLine": violation.line, "startColumn": violation.column}
    return {
        "ruleId": f"{violation.grader}/{violation.rule}",
        "level": "error",
        "message": {"text": violation.message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def as_github(graded: GradedFiles) -> str:
    lines = [
        f"::error file={_parameter(v.file)},line={v.line},col={v.column},"
        f"title={_parameter(f'{v.grader}/{v.rule}')}::{_escaped(v.message)}"
        for v in graded.grade.violations
    ]
    return "\n".join([*lines, *(f"::error::{_escaped(error)}" for error in graded.errors)])


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A").replace("\x1b", "")


def annotation(level: str, message: str, **parameters: object) -> str:
    """One of GitHub's workflow commands."""
    given = ",".join(f"{name}={_parameter(str(value))}" for name, value in parameters.items())
    return f"::{level} {given}::{_escaped(message)}"


def _parameter(text: str) -> str:
    return _escaped(text).replace(":", "%3A").replace(",", "%2C")
