"""`vektos hook`, with events as the agents' programs send them."""

import json
import subprocess
import sys
from difflib import unified_diff

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.files import write
from vektos_pipeline.cli import grade
from vektos_pipeline.cli.grading.edits import EditChecker
from vektos_pipeline.cli.hook import command
from vektos_pipeline.config.file import read_config
from vektos_pipeline.feedback.edits import undo_patch

FILE = "src/a.tsx"
DEBT = 'css({ color: "#123456" });\n'
BAD = 'css({ color: "#64748b" });'
BEFORE, AFTER = f"{DEBT}// Here.\n", f"{DEBT}{BAD}\n"
REPLACEMENT = {"old_string": "// Here.", "new_string": BAD}
HUNK = {"newStart": 2, "newLines": 1, "lines": ["-// Here.", f"+{BAD}"]}
TOLD = (
    "Design-system check: 1 new finding to fix.\n"
    "src/a.tsx:2 raw-color: #64748b is a raw colour. Use fg.muted."
)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    write(tmp_path, {"vektos.toml": "", FILE: AFTER})
    monkeypatch.chdir(tmp_path)
    return tmp_path


def event(tool, given, response=None, name="PostToolUse"):
    given = given if tool == "apply_patch" else {"file_path": FILE, **given}
    return {
        "hook_event_name": name,
        "tool_name": tool,
        "tool_input": given,
        "tool_response": response,
    }


def patch(*lines):
    return event(
        "apply_patch", {"command": "\n".join(["*** Begin Patch", *lines, "*** End Patch"])}
    )


def hook(sent, *arguments):
    data = json.dumps(sent) if isinstance(sent, dict) else sent
    done = CliRunner().invoke(command, arguments, input=data, catch_exceptions=False)
    return done.exit_code, done.stdout, done.stderr.strip()


def edit(file=FILE, old="// Here.", new=BAD):
    return hook(event("Edit", {"file_path": file, "old_string": old, "new_string": new}))


def commit(project, files):
    write(project, files)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Start"]):
        subprocess.run(["git", *words], check=True, capture_output=True)


@pytest.mark.parametrize(
    "sent",
    [
        event("Edit", REPLACEMENT, {"originalFile": BEFORE}),
        event("Edit", REPLACEMENT),
        event("MultiEdit", {"edits": [{"old_string": "x", "new_string": "Here"}, REPLACEMENT]}),
        event("Write", {"content": AFTER}, {"type": "update", "originalFile": BEFORE}),
        event("Write", {"content": AFTER}, {"originalFile": None, "structuredPatch": [HUNK]}),
    ],
)
@pytest.mark.parametrize("saved", [AFTER, "\ufeff" + AFTER.replace("\n", "\r\n")])
def test_claude_code_is_told_what_its_edit_brought_in_and_no_old_debt(project, sent, saved):
    (project / FILE).write_bytes(saved.encode())
    assert hook(sent) == (2, "", TOLD)
    assert (project / FILE).read_bytes() == saved.encode()


@pytest.mark.parametrize(
    "sent",
    [
        patch(f"*** Update File: {FILE}", "@@", f" {DEBT.strip()}", "-// Here.", f"+{BAD}"),
        patch(
            "*** Update File: old.tsx", f"*** Move to: {FILE}", "@@", f"+{BAD}", "*** End of File"
        ),
        patch(
            "*** Delete File: b.tsx", "*** Add File: c.md", f"*** Update File: {FILE}", f"+{BAD}"
        ),
        event("replace", REPLACEMENT, {}, "AfterTool"),
        event("write_file", {}, {"returnDisplay": {"originalContent": BEFORE}}, "AfterTool"),
    ],
)
def test_codex_and_gemini_are_told_without_failing_the_edit(sent):
    code, printed, errors = hook(sent)
    note = {"hookEventName": sent["hook_event_name"], "additionalContext": TOLD}
    assert (code, json.loads(printed), errors) == (0, {"hookSpecificOutput": note}, "")


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.permutations(range(30)), st.sets(st.integers(0, 29)), st.sets(st.integers(0, 29)))
def test_a_patch_is_undone(order, removed, inserted):
    before, after = ([f"line {n}" for n in order if n not in gone] for gone in (inserted, removed))
    before, after = ["first", *before], ["first", *after]
    changes = list(unified_diff(before, after, n=1, lineterm=""))[2:]
    hunks = "\n".join("@@" if line.startswith("@@") else line for line in changes)
    assert undo_patch("\n".join(after), hunks) == "\n".join(before)


def test_a_whole_file_is_compared_with_the_last_commit_unless_it_is_new(project):
    written = event("Write", {"content": AFTER})
    assert "2 new findings" in hook(written)[2]
    commit(project, {FILE: BEFORE})
    write(project, {FILE: AFTER})
    assert hook(written) == (2, "", TOLD)
    assert "1 new finding" in hook(patch(f"*** Add File: {FILE}"))[1]
    assert "2 new findings" in hook(event("Write", {}, {"type": "create", "originalFile": None}))[2]


def test_a_copy_of_old_debt_is_new_and_a_move_is_not(project):
    write(project, {FILE: f"{DEBT}\n{DEBT}"})
    assert "src/a.tsx:3 raw-color" in hook(event("Write", {}, {"originalFile": f"{DEBT}\n"}))[2]
    assert hook(event("Write", {}, {"originalFile": f"\n\n  {DEBT}{DEBT}"})) == (0, "", "")


def test_values_are_followed_between_files(project):
    page = 'import { ink } from "./ink";\ncss({ color: ink });\n'
    gap = '<p style={{ top: "var(--header)" }} />'
    files = {"src/ink.ts": 'export const ink = "#64748b";', "src/app.css": ":root { --header: 0 }"}
    write(project, files | {FILE: page + gap})
    assert "src/ink.ts:1 raw-color" in edit("src/ink.ts", "fg.muted", "#64748b")[2]
    assert "src/ink.ts:1 raw-color" in edit(FILE, '"fg.muted" }', "ink }")[2]
    assert edit(FILE, "", gap) == (0, "", "")


@pytest.mark.parametrize(
    "files",
    [
        {"vektos.toml": '[grade]\nexclude = ["src/"]'},
        {"vektos.toml": '[grade.rules]\nraw-color = "off"'},
        {"vektos.toml": '[[waivers]]\nrule = "raw-color"\nvalue = "#64748b"\nreason = "A logo"'},
        {"src/vektos.toml": '[grade]\nexclude = ["a.tsx"]'},
        {".gitignore": "src/"},
    ],
)
def test_what_the_linter_lets_pass_passes(project, files):
    write(project, files)
    assert edit() == (0, "", "")


def test_the_baseline_stands_in_for_git_but_excuses_no_copy(project):
    write(project, {FILE: BEFORE})
    assert CliRunner().invoke(grade.command, ["--update-baseline", "--no-cache"]).exit_code == 0
    write(project, {FILE: AFTER})
    assert hook(event("Write", {"content": AFTER})) == (2, "", TOLD)
    write(project, {FILE: DEBT * 2})
    assert "1 new finding" in hook(event("Write", {}, {"originalFile": DEBT}))[2]


def test_a_warning_is_told_without_an_error(project):
    write(project, {"other.toml": '[grade.rules]\nraw-color = "warn"'})
    code, printed, _ = hook(event("Edit", REPLACEMENT), "--config", "other.toml")
    assert (code, json.loads(printed)["hookSpecificOutput"]["additionalContext"]) == (0, TOLD)


@pytest.mark.parametrize(
    "sent",
    [
        event("Bash", {"command": "ls"}),
        event("Read", {}),
        event("Edit", REPLACEMENT, name="PreToolUse"),
        event("Write", {"file_path": "README.md"}),
        event("Edit", {"old_string": "x", "new_string": "since reformatted"}),
        event("write_file", {}, {"error": {"message": "No room."}}, "AfterTool"),
        {"hook_event_name": "Stop"},
    ],
)
def test_anything_else_gets_silence(sent):
    assert hook(sent) == (0, "", "")


@pytest.mark.parametrize(
    ("sent", "files", "message"),
    [
        (b"", {}, "is not JSON"),
        (b"\0\xff", {}, "is not JSON"),
        pytest.param(b"[" * 100_000, {}, "is not JSON", id="deep"),
        (b"[]", {}, "has no hook_event_name"),
        ({"tool_name": "Edit"}, {}, "has no tool_input"),
        (event("Edit", {"file_path": 3}), {}, "got `int` - at `$.tool_input.file_path`"),
        (event("MultiEdit", {"edits": [None]}), {}, "at `$.tool_input.edits[0]`"),
        (event("MultiEdit", {"edits": [{"new_string": "x"}]}), {}, "has no old_string"),
        (event("Write", {"file_path": "gone.tsx"}), {}, "gone.tsx does not exist"),
        (event("Write", {}), {FILE: "\0"}, "a.tsx is not text"),
        (event("Write", {}), {"vektos-baseline.json": "{"}, "vektos-baseline.json is damaged"),
        (event("Write", {}), {"vektos.toml": "["}, "vektos.toml is not valid TOML"),
        (event("Write", {}), {"vektos.toml": 'graders = ["gone.py"]'}, "gone.py does not exist"),
    ],
)
def test_a_broken_event_or_set_up_is_explained_and_blocks_nobody(project, sent, files, message):
    write(project, files)
    code, printed, errors = hook(sent)
    assert (code, json.loads(printed)) == (0, {"systemMessage": errors})
    assert message in errors


def test_it_imports_nothing_heavy():
    words = [sys.executable, "-X", "importtime", "-m", "vektos_pipeline", "hook"]
    sent = json.dumps(event("Edit", REPLACEMENT))
    done = subprocess.run(words, input=sent, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "click" in imported) == (2, True)
    assert not imported & {"bs4", "dagster", "jinja2", "numpy", "pyarrow", "pydantic", "rich"}


def test_check_code_leaves_out_old_debt_but_never_the_agents_own_draft(project):
    check = EditChecker(read_config()).check_code
    assert "2 new findings" in check(FILE, AFTER)
    write(project, {FILE: BEFORE})
    assert check(FILE, AFTER) == TOLD
    commit(project, {})
    write(project, {FILE: AFTER})
    assert check(FILE, AFTER) == check(FILE, AFTER + "// More.\n") == TOLD
