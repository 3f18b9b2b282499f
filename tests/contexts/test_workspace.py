from dataclasses import replace
from pathlib import Path

import pytest

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts import workspace
from vektos_pipeline.contexts.workspace import build_prompt, build_workspace
from vektos_pipeline.systems.model import Component, DesignSystem, Example, Prop, Snapshot
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.model import Task

TASKS = load_tasks([bundled("tasks")])
TASK = Task("t", "Title", "Show {{ this }} & that.", fixture={"data.ts": "export const a = 1;"})
CHIP = Component(
    "Menu.Chip",
    (Prop("tone", "Tone", choices=("calm", "loud")), Prop("aria-label", "string", required=True)),
    element="span",
    examples=(Example("Loud", "an example"),),
)
ACME = Snapshot(DesignSystem("@acme/ui", "css", components=(CHIP,), layout_props=("mt",)))


@pytest.fixture(scope="module")
def snapshot():
    return snapshot_system(ConfigFile(Path("vektos.toml")))


def test_the_workspace_has_the_project_the_declarations_and_the_data(snapshot):
    files = build_workspace(TASK, snapshot)
    assert {path for path in files if not path.endswith((".d.ts", ".d.cts", ".json"))} == {
        "src/fixtures/data.ts"
    }
    assert {"package.json", "tsconfig.json"} <= set(files)
    everything = b"".join(files.values())
    assert b'variant?: "primary" | "secondary" | "ghost" | "danger"' in everything
    assert b"@example" not in everything
    assert b"Print statement" not in everything


@pytest.mark.parametrize("name", TASKS)
def test_what_is_hidden_of_a_task_changes_nothing_that_an_agent_gets(snapshot, name):
    task = TASKS[name]
    shown = replace(task, required_texts=(), kinds=(), rubrics=(), steps=(), reference={})
    assert build_workspace(task, snapshot) == build_workspace(shown, snapshot)
    assert build_prompt(task, snapshot.system) == build_prompt(shown, snapshot.system)


def test_the_prompt_says_what_to_write_where_and_with_what():
    prompt = build_prompt(TASK, ACME.system)
    for part in (TASK.prompt, "`src/task/page.tsx`", "`@acme/ui`", "`src/fixtures/data.ts`"):
        assert part in prompt
    assert "Chip" not in prompt


def test_a_team_s_template_loses_all_that_guides(monkeypatch):
    guiding = ["AGENTS.md", "web/Claude.MD", ".claude/settings.json", ".cursorrules", ".mcp.json"]
    guiding += ["ui/Chip.stories.d.ts", "node_modules/ui/README", "src/task/page.tsx"]
    declared = (
        "/**\n * A chip.\n * @example\n * <Chip />\n * @deprecated\n */\n/** @example <A /> */\nx"
    )
    template = dict.fromkeys(guiding, b"") | {"ui/Chip.d.ts": declared.encode()}
    monkeypatch.setattr(workspace, "workspace_files", lambda _: template)
    files = build_workspace(TASK, ACME)
    assert list(files) == ["src/fixtures/data.ts", "ui/Chip.d.ts"]
    assert files["ui/Chip.d.ts"] == b"/**\n * A chip.\n * @deprecated\n */\n/** */\nx"


def test_without_a_fixture_declarations_are_written_from_the_props():
    declarations = build_workspace(TASK, ACME)["types/design-system.d.ts"].decode()
    assert 'declare module "@acme/ui" {' in declarations
    props = '{ tone?: "calm" | "loud"; "aria-label": string; mt?: string }'
    assert f"namespace Menu {{ export function Chip(props: {props} & Omit<" in declarations
    assert "an example" not in declarations
