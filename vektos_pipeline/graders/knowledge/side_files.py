"""What is not the product: stories, tests, documentation tools' files, Vektos's own copies."""

import os
import re
from pathlib import Path

_SIDE_FILE = re.compile(
    r"""
      \.(?:stories|story|test|spec|cy|e2e|figma)\.\w+$
    | (?:^|/)__(?:tests?|mocks|fixtures|stories)__(?:/|$)
    | (?:^|/)(?:\.storybook|storybook-static|\.ladle|\.dumi|\.vitepress|cypress)(?:/|$)
    # Deeper down, these are as likely to be routes: app/stories/page.tsx.
    | ^(?:src/)?(?:tests?|e2e|stories)(?:/|$)
    | (?:^|/)(?:typedoc|jsdoc)[^/]*\.s?css$
    """,
    re.VERBOSE,
)


def is_side_file(path: str) -> bool:
    """Whether a file or folder is one, by its path from the project's root."""
    return bool(_SIDE_FILE.search(path))


def holds_copies(folder: Path) -> bool:
    """Whether it is a task, the output of `vektos improve`, or a batch's retained workspaces.

    Each is told by a file that marks it, since the team chooses where they lie.
    """
    marks = ["task.toml", "improve.json"]
    if folder.name == "workspaces":
        marks.append("../results.json")
    return any(os.path.isfile(folder / mark) for mark in marks)  # noqa: PTH113 (never raises)
