"""Code with its expected findings written into it: `css({ p: «raw-length»"12px" })`.

A mark stands right before the finding's first character. `«ignored:rule»` expects an ignored one.
"""

import re
from pathlib import Path

from tests.support.files import encoded
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.loading import bundled_system

MARK = re.compile(r"«([\w:-]+)»")
IMPORTS = (
    'import { css, cva, cx, sva } from "@vektos/ds/css"; import { Badge, Button, Card, Checkbox, '
    'Link, Pagination, Stack, Table, Text, TextField, Tooltip } from "@vektos/ds";\n'
)
GRADERS = SourceGraders.load(ConfigFile(Path("vektos.toml")))


def grade_files(files, system=None, changed=()):
    solution = Solution("run", "task", encoded(files), changed)
    return GRADERS.grade(solution, system or bundled_system())


def unmark(text):
    """The code, and the rule, line and column of each mark."""
    code, marks = "", []
    for index, part in enumerate(MARK.split(text)):
        if index % 2:
            marks.append((part, code.count("\n") + 1, len(code) - code.rfind("\n")))
        else:
            code += part
    return code, marks


def assert_marked(files, system=None):
    """Grades files, or one view.tsx, and expects exactly the marked findings. Returns them."""
    files = {"view.tsx": files} if isinstance(files, str) else files
    read = {path: unmark(text) for path, text in files.items()}
    grade = grade_files({path: code for path, (code, _) in read.items()}, system)
    violations = [v for v in grade.violations if v.rule != "system-unused"]
    found = [(v.file, v.rule, v.line, v.column) for v in violations]
    found += [(v.file, f"ignored:{v.rule}", v.line, v.column) for v in grade.ignored]
    expected = [(path, *mark) for path, (_, marks) in read.items() for mark in marks]
    assert not set(grade.unmeasured) & set(GRADERS.versions), grade.unmeasured
    assert sorted(found) == sorted(expected), (files, sorted(set(found) ^ set(expected)))
    return violations


def examples(text):
    """One example for each line. `⏎` is a line break inside one."""
    return [line.replace("⏎", "\n") for line in text.strip().split("\n") if line]
