"""A solution as the Node tools take it, and their findings as violations."""

import base64
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, Self

from vektos_pipeline.graders.violation import Solution, Violation
from vektos_pipeline.tasks.model import FIXTURE_FOLDER, PAGE, SOLUTION_FOLDER, Task
from vektos_pipeline.text import MEGABYTE, decode

MAX_BYTES = 5 * MEGABYTE
MAX_FILES = 500
TOO_LARGE = f"The solution is over the limit of {MAX_FILES} files or {MAX_BYTES // MEGABYTE} MB."

_TEXTS = {
    *(".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs", ".mts", ".cts"),
    *(".css", ".scss", ".sass", ".json"),
}
_BUNDLER_LINE_START = re.compile("(?<=[\n\u2028\u2029])")
_LONGEST_VALUE = 200
_LONGEST_MESSAGE = 500


@dataclass(frozen=True)
class RunFiles:
    """A run's files and its task's data, by their path in the app."""

    texts: dict[str, str] = field(default_factory=dict)
    binaries: dict[str, str] = field(default_factory=dict)
    """In base64."""

    @classmethod
    def of(cls, solution: Solution, task: Task | None) -> Self:
        files = cls()
        for name, text in (task.fixture if task else {}).items():
            files.texts[f"{FIXTURE_FOLDER}/{name}"] = text
        for name, data in sorted(solution.files.items()):
            path = PurePosixPath(SOLUTION_FOLDER, name)
            # Packages of its own, or a package.json, could stand in for the system's types.
            if path.is_absolute() or {"..", "node_modules", "package.json"} & set(path.parts):
                continue
            if path.suffix in _TEXTS:
                files.texts[str(path)] = source_text(data)
            else:
                files.binaries[str(path)] = base64.b64encode(data).decode()
        return files

    def place(self, source: Mapping[str, Any] | None) -> dict[str, Any]:
        """A `Source` of `kit/browser/places.ts` as findings count it, if it is in these files."""
        file = source["fileName"].removeprefix("run:") if source else ""
        if not source or file not in self.texts:
            return {}
        *above, line = _BUNDLER_LINE_START.split(self.texts[file])[: max(source["lineNumber"], 1)]
        units = line.rstrip("\n").encode("utf-16-le")[: 2 * (source["columnNumber"] - 1)]
        lines = ("".join(above) + units.decode("utf-16-le", "ignore")).split("\n")
        return {"file": file, "line": len(lines), "column": len(lines[-1]) + 1}


def is_too_large(solution: Solution) -> bool:
    return len(solution.files) > MAX_FILES or sum(map(len, solution.files.values())) > MAX_BYTES


def to_violation(grader: str, finding: Mapping[str, Any]) -> Violation:
    """`finding` is a `Finding` of `kit/node/site.ts`. With no place, it is about the whole page."""
    own = finding.get("file", "").startswith(f"{SOLUTION_FOLDER}/")
    value, span = finding.get("value"), finding.get("span")
    return Violation(
        grader,
        finding["rule"],
        finding["file"].removeprefix(f"{SOLUTION_FOLDER}/") if own else PAGE,
        finding["line"] if own else 1,
        finding["column"] if own else 1,
        finding.get("property"),
        _shortened(value, _LONGEST_VALUE) if value else None,
        _shortened(finding["message"], _LONGEST_MESSAGE),
        wcag=finding.get("wcag"),
        span=(span[0], span[1], span[2], span[3]) if own and span else None,
        system_component=finding.get("component"),
    )


def in_order(violations: Iterable[Violation]) -> list[Violation]:
    """Each once, by place."""
    return sorted(dict.fromkeys(violations), key=lambda v: (v.file, v.line, v.column, v.grader))


def source_text(data: bytes) -> str:
    try:
        return decode(data)
    except ValueError:
        # The compiler is the one to say that this is no source code.
        return data.decode(errors="replace")


def _shortened(text: str, limit: int) -> str:
    text = " ".join(text.replace("\0", "").split()).encode(errors="replace").decode()
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
