"""The formats that programs read: JSON, SARIF and GitHub's annotations."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from vektos_pipeline.cli.grading.excerpts import Excerpts
from vektos_pipeline.cli.grading.summary import Summary
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.graders.api import Grader
from vektos_pipeline.graders.policy import Findings
from vektos_pipeline.graders.violation import Grade, Violation

_FIELDS = (
    "grader", "rule", "file", "line", "column", "property", "value", "message", "suggestion",
    "uses", "wcag",
)  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class GradedFiles:
    findings: Findings
    """Less the violations that the baseline knows."""
    baselined: int | None
    """How many it knows. None without a baseline."""
    grade: Grade
    """Before any setting or baseline is applied."""
    graders: Sequence[Grader]
    excerpts: Excerpts
    files: int
    errors: Sequence[str]
    """What could not be graded or fixed, and why."""
    summary: Summary | None

    def shown(self) -> Iterator[tuple[str, Violation]]:
        """Each with its level. Violations come last, where a reader's eye falls."""
        yield from (("warning", found) for found in self.findings.warnings)
        yield from (("error", found) for found in self.findings.violations)


def as_json(graded: GradedFiles) -> str:
    def listed(violations: list[Violation]) -> list[dict[str, object]]:
        return [{name: getattr(each, name) for name in _FIELDS} for each in violations]

    report = {
        "violations": listed(graded.findings.violations),
        "ignored": listed(graded.findings.ignored),
        "files": graded.files,
    }
    optional = {
        "warnings": listed(graded.findings.warnings) or None,
        "baselined": graded.baselined,
        "summary": graded.summary and graded.summary.as_data(),
        "errors": graded.errors or None,
    }
    return json.dumps(report | {key: value for key, value in optional.items() if value is not None})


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
    # GitHub takes no notice of `suppressions`, so what is ignored or known is left out.
    fingerprints = _fingerprints(graded)
    results = [_sarif_result(found, level, fingerprints[found]) for level, found in graded.shown()]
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


def _fingerprints(graded: GradedFiles) -> dict[Violation, str]:
    """They rest on a finding's code and not its line, so an alert lasts while the code moves."""
    fingerprints, seen = {}, Counter[str]()
    for v in graded.grade.violations:
        mark = digest(v.file, v.grader, v.rule, v.property, v.value, graded.excerpts.code(v))
        seen[mark] += 1
        fingerprints[v] = f"{mark}:{seen[mark]}"
    return fingerprints


def _sarif_result(violation: Violation, level: str, fingerprint: str) -> dict[str, object]:
    path = Path(violation.file)
    uri = path.as_uri() if path.is_absolute() else quote(violation.file, errors="surrogateescape")
    region = {"startLine": violation.line, "startColumn": violation.column}
    return {
        "ruleId": f"{violation.grader}/{violation.rule}",
        "level": level,
        "message": {"text": violation.message},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }


def as_github(graded: GradedFiles) -> str:
    lines = [
        annotation(
            level, v.message, file=v.file, line=v.line, col=v.column, title=f"{v.grader}/{v.rule}"
        )
        for level, v in graded.shown()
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
