"""`vektos init --hooks` and `--ci`, and the pre-commit hook."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import jsonc
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cli.test_hook import commit
from tests.support.files import write
from tests.support.stores import hashes
from vektos_pipeline.cli.adopting.settings_file import with_hook
from vektos_pipeline.cli.init import command
from vektos_pipeline.cli.main import build_app
from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback.conventions import CLAUDE_CODE
from vektos_pipeline.syntax.project import SCRIPTS, STYLESHEETS

HOOK = {"type": "command", "command": "vektos hook"}
GROUP = {"matcher": "Write|Edit|MultiEdit", "hooks": [HOOK]}
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    write(tmp_path, {"vektos.toml": "budget_usd = 12.5"})
    monkeypatch.chdir(tmp_path)
    return tmp_path


def init(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False)


def test_the_hooks_and_the_workflow_are_added_once(project):
    assert init("--hooks", "--ci").exit_code == 0
    written = hashes(project)
    agents = [".claude/settings.json", ".codex/hooks.json", ".gemini/settings.json"]
    assert sorted(written) == [*agents, ".github/workflows/vektos.yml", "vektos.toml"]
    expected = json.dumps({"hooks": {"PostToolUse": [GROUP]}}, indent=2)
    assert (project / agents[0]).read_text() == f"{expected}\n"
    assert init("--hooks", "--ci").exit_code == 0
    assert hashes(project) == written


@pytest.mark.parametrize("has_baseline", [False, True])
def test_a_baseline_is_advised_only_where_there_is_none(project, has_baseline):
    write(project, {"vektos-baseline.json": "{}"} if has_baseline else {})
    assert ("--update-baseline" in init("--ci").output) != has_baseline


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(VALUES, st.none() | st.lists(VALUES, max_size=2), st.sampled_from([None, 2, "\t"]))
def test_other_settings_and_hooks_are_kept(other, groups, indent):
    hooks = {"Stop": other} | ({} if groups is None else {"PostToolUse": groups})
    text = json.dumps({"hooks": hooks, "env": other}, indent=indent, ensure_ascii=False)
    changed = with_hook(text, CLAUDE_CODE, "vektos hook")
    hooks["PostToolUse"] = [*(groups or ()), GROUP]
    assert json.loads(changed) == {"hooks": hooks, "env": other}
    assert with_hook(changed, CLAUDE_CODE, "vektos hook") == changed


def test_comments_marks_line_ends_modes_and_links_are_kept(project):
    start = '\ufeff// Ours, café\r\n{\r\n\t"theme": "dark"'
    real = project / "shared.json"
    real.write_bytes(f"{start} // Always\r\n}}\r\n".encode())
    real.chmod(0o600)
    (project / ".gemini").mkdir()
    (project / ".gemini/settings.json").symlink_to(real)
    init("--hooks")
    text = real.read_bytes().decode()
    assert text.startswith(f'{start}, // Always\r\n\t"hooks": {{\r\n\t\t"AfterTool"')
    assert list(jsonc.loads(text[1:])) == ["theme", "hooks"]
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("text", ["{", "[]", '{"hooks": []}', '{"hooks": {"AfterTool": {}}}'])
def test_broken_settings_are_named_and_nothing_is_changed(project, text):
    write(project, {".gemini/settings.json": text})
    before = hashes(project)
    with pytest.raises(UserError, match=r"\.gemini/settings\.json is not valid"):
        init("--hooks")
    assert hashes(project) == before


def test_read_only_settings_are_left_alone(project):
    write(project, {".claude/settings.json": "{}"})
    (project / ".claude/settings.json").chmod(0o444)
    with pytest.raises(UserError, match=r"settings\.json is read-only"):
        init("--hooks")
    assert (project / ".claude/settings.json").read_text() == "{}"


def play(step, project, **env):
    """Runs a step's script with a `vektos` that prints its arguments, and returns those."""
    script = 'vektos() { printf "%s\\n" "$@"; }\n' + step["run"]
    env = {"PATH": os.environ["PATH"], "GITHUB_OUTPUT": "/dev/stdout", **env}
    options = {"capture_output": True, "text": True, "check": True}
    return subprocess.run(["bash", "-ec", script], cwd=project, env=env, **options).stdout


def test_the_workflow_compares_only_changed_guidance_and_within_the_budget(project):
    guidance = {"my app/AGENTS.md": "Old.", "my app/.claude/skills/a/SKILL.md": "Same."}
    commit(project, {"pnpm-lock.yaml": "", "my app/vektos.toml": "budget_usd = 7", **guidance})
    commit(project, {"my app/AGENTS.md": "New.", "my app/.agents/skills/a/SKILL.md": "First."})
    init("--ci", "--config", "my app/vektos.toml")
    workflow = yaml.safe_load((project / ".github/workflows/vektos.yml").read_text())
    lint, job = workflow["jobs"]["lint"]["steps"], workflow["jobs"]["compare"]
    steps = {step.get("name", "").split(" ")[0]: step for step in job["steps"]}
    env = workflow["env"] | job["env"] | {"MODEL": "m", "HAS_KEY": "true"}

    assert "pnpm install" in lint[-2]["run"]
    assert play(lint[-1], project, **env).splitlines() == ["grade", "my app", "--format", "github"]
    planned = {}
    for path in job["strategy"]["matrix"]["guidance"]:
        env["GUIDANCE"] = path
        if old := re.match("old=(.*)", play(steps["See"], project, **env)):
            name, *words = play(steps["Compare"], project, **env, OLD=old[1]).splitlines()
            given = build_app([name]).commands[name].make_context(name, words).params
            planned[path] = given["contexts"], given["baseline"], given["budget_usd"]
    assert planned == {
        "AGENTS.md": (("old=git:HEAD^:AGENTS.md", "new=AGENTS.md"), "old", "7"),
        ".agents/skills": (("bare", "new=.agents/skills"), "bare", "7"),
    }
    without_key = env | {"GUIDANCE": "AGENTS.md", "HAS_KEY": "false"}
    assert play(steps["See"], project, **without_key).startswith("::notice::")


def test_the_pre_commit_hook_runs_the_linter_for_every_kind_of_file_that_it_grades():
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    assert shlex.split(hook["entry"]) == ["vektos", "grade"]
    assert all(re.search(hook["files"], f"a{suffix}") for suffix in (*SCRIPTS, *STYLESHEETS))
    assert not re.search(hook["files"], "README.md")
