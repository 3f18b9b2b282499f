"""Changes to the files that define the design system, or that check the code against it."""

import codecs
import posixpath
from collections.abc import Iterable, Iterator
from os import PathLike, fspath

from vektos_pipeline.graders.api import DesignSystem, Grader, Rule, Run, Violation
from vektos_pipeline.graders.knowledge.ownership import path_matcher
from vektos_pipeline.systems.loading import bundled_system

PROTECTED_EDIT = Rule(
    name="protected-edit",
    explanation="Adding, changing or deleting Panda's or Tailwind's configuration, "
    "`styled-system/`, `tsconfig*.json`, lint configuration, `package.json` or the system's own "
    "files makes a page pass by moving the goal. Each path is one finding. It is about a whole "
    "run, so `vektos grade` never reports it.",
    ignorable=False,
)


def find_protected_edits(
    changed_paths: Iterable[str | PathLike[str]], system: DesignSystem | None = None
) -> list[Violation]:
    """One violation for each protected path, given as `git diff --name-only` prints them."""
    if isinstance(changed_paths, str):
        changed_paths = changed_paths.splitlines()
    paths = dict.fromkeys(_plain(fspath(path)) for path in changed_paths)
    if not paths:
        return []
    is_protected = path_matcher((system or bundled_system()).protected_paths)
    message = "is protected. Leave it as it was, and build the page from what the system has."
    return [
        Violation(GRADER.name, PROTECTED_EDIT.name, path, 1, 1, None, path, f"{path} {message}")
        for path in paths
        if is_protected(path)
    ]


def _plain(path: str) -> str:
    path = path.strip()
    if len(path) > 1 and path[0] == path[-1] == '"':
        # Git quotes a name with unusual characters, and writes its bytes in octal.
        path = codecs.escape_decode(path[1:-1].encode(), "ignore")[0].decode(errors="replace")
    return posixpath.normpath(path.replace("\\", "/"))


def check_run(run: Run, system: DesignSystem) -> Iterator[Violation]:
    yield from find_protected_edits(run.changed_paths, system)


GRADER = Grader(name="protected-files", rules=[PROTECTED_EDIT], check_run=check_run)
