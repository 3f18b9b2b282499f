"""What an agent starts with. It is the same in every context, and nothing in it guides."""

import json
import re

from pathspec import GitIgnoreSpec

from vektos_pipeline.contexts.declarations import render_declarations
from vektos_pipeline.contexts.templating import render
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.tasks.model import FIXTURE_FOLDER, PAGE, SOLUTION_FOLDER, Task
from vektos_pipeline.toolchain.fixture import workspace_files

# A team's template is a real project, with all that it says to people and to agents.
_GUIDING = GitIgnoreSpec.from_lines(
    [
        *("*.md", "*.mdx", "*.mdc", "readme", "readme.txt", "llms*.txt"),
        *("*.stories.*", "*.story.*", ".storybook/", ".mcp.json"),
        *(".agents/", ".claude/", ".codex/", ".cursor/", ".gemini/", ".github/", ".vscode/"),
        *(".cursorrules", ".windsurfrules", ".clinerules", f"/{SOLUTION_FOLDER}/"),
    ]
)
_DOC_COMMENT = re.compile(rb"/\*\*.*?\*/", re.S)
_EXAMPLE_TAG = re.compile(
    rb"(?:\r?\n[ \t]*\*)?[ \t]*@example\b.*?(?=\r?\n[ \t]*\* ?@\w|\s*\*/)", re.S
)


def build_workspace(task: Task, snapshot: Snapshot) -> dict[str, bytes]:
    """The project, the package's type declarations, and the task's data and start, by path."""
    project = workspace_files(snapshot) or _plain_project(snapshot.system)
    files = {
        path: _without_examples(content)
        if path.endswith((".ts", ".tsx", ".mts", ".cts"))
        else content
        for path, content in project.items()
        if not _GUIDING.match_file(path.lower())
    }
    files |= {f"{FIXTURE_FOLDER}/{path}": text.encode() for path, text in task.fixture.items()}
    files |= {f"{SOLUTION_FOLDER}/{path}": text.encode() for path, text in task.start.items()}
    return dict(sorted(files.items()))


def build_prompt(task: Task, system: DesignSystem) -> str:
    return render(
        "prompt.md",
        task=task,
        system=system,
        folder=SOLUTION_FOLDER,
        page=PAGE,
        fixtures=FIXTURE_FOLDER,
    )


def _without_examples(source: bytes) -> bytes:
    return _DOC_COMMENT.sub(lambda comment: _EXAMPLE_TAG.sub(b"", comment[0]), source)


def _plain_project(system: DesignSystem) -> dict[str, bytes]:
    """For a system with no `[fixture]`, which has no real declarations to show."""
    modules = render_declarations(system)
    dependencies = {"react": "*", "react-dom": "*"}
    manifest = {"name": "app", "private": True, "type": "module", "dependencies": dependencies}
    files = {
        "package.json": json.dumps(manifest, indent=2) + "\n",
        "tsconfig.json": render("tsconfig.json", paths={}),
        "types/design-system.d.ts": modules,
    }
    return {path: text.encode() for path, text in files.items()}
