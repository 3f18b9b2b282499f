import json
import subprocess
from pathlib import Path

import pytest

BASELINE = Path("vektos-baseline.json")
RED, GAP = 'css({ color: "#f00" });\n', 'css({ gap: "13px" });\n'
OLD = f"first();\n{RED}second();\n{GAP}third();\n"


@pytest.fixture
def new(grade):
    """With a.ts in the baseline: writes files, and gives the places that are reported."""
    assert grade({"a.ts": OLD}, "--update-baseline")[0] == 0

    def run(files, *arguments):
        code, out, _ = grade(files, "--format=json", *arguments)
        places = [f"{found['file']}:{found['line']}" for found in json.loads(out)["violations"]]
        assert code == bool(places)
        return places

    return run


@pytest.mark.parametrize(
    ("code", "places"),
    [
        (OLD, []),
        (f"\n\n{GAP}other();\n    {RED}", []),
        ("css({\n  color: '#f00',\n  gap: '13px',\n});\n", []),
        (f"{RED}{OLD}", ["a.ts:1"]),
        (f"{OLD}{RED}", ["a.ts:6"]),
        (OLD.replace("#f00", "#f01"), ["a.ts:2"]),
        (OLD.replace("color", "bg"), ["a.ts:2"]),
    ],
)
def test_only_what_is_new_in_a_file_is_reported(new, code, places):
    assert new({"a.ts": code}) == places


def test_a_finding_is_followed_to_another_file_but_a_copy_is_new(new):
    assert new({"b.ts": OLD}) == ["b.ts:2", "b.ts:4"]
    assert new({}, "b.ts") == ["b.ts:2", "b.ts:4"]
    assert new({"a.ts": ""}) == []
    assert new({"b.ts": RED}) == ["b.ts:1"]
    Path("a.ts").unlink()
    assert new({"b.ts": RED + GAP.replace("css(", "css( ")}) == []


def test_a_restyled_component_stays_known_when_its_style_is_edited(new, grade):
    def page(*styles):
        buttons = (f"<Button style={{{{ {style} }}}}>Go</Button>;\n" for style in styles)
        return {"b.tsx": f'import {{ Button }} from "@vektos/ds";\n{"".join(buttons)}end();'}

    old = 'fontStyle: "italic", gap: 16'
    grade(page(old), "--update-baseline")
    assert "outside-styling/" in BASELINE.read_text()
    assert new({}, "--fix") == []
    assert "var(--spacing-4)" in Path("b.tsx").read_text()
    assert new(page(f'{old}, color: "#f00"')) == ["b.tsx:2"]
    assert new(page(old, 'fontStyle: "oblique"')) == ["b.tsx:3"]


def test_it_shrinks_as_debt_is_paid_and_moving_code_leaves_it_alone(new, grade):
    before = BASELINE.read_text()
    assert json.loads(before)["files"]["a.ts"][0]["code"] == RED.strip()
    grade({"a.ts": f"{GAP}\n{RED}"}, "--update-baseline")
    assert BASELINE.read_text() == before
    assert "1 finding in vektos-baseline.json no longer found" in grade({"a.ts": GAP})[2]
    assert "0 added, 1 removed" in grade({}, "--update-baseline")[2]
    assert new({"a.ts": OLD}) == ["a.ts:2"]


def test_an_update_keeps_what_it_could_not_look_at(new, grade):
    grade({"b.ts": RED}, "b.ts", "--update-baseline")
    assert grade({"a.ts": b"\0"}, "--update-baseline")[0] == 2
    assert new({"a.ts": OLD}) == []


def test_paths_start_from_the_baseline_wherever_the_command_runs(grade, monkeypatch):
    files = {"app/a.ts": RED, "vektos.toml": 'grade.baseline_file = "ci/known.json"'}
    assert "ci/known.json does not exist" in grade(files)[2]
    grade({}, "--update-baseline")
    monkeypatch.chdir("app")
    assert grade({}, "--baseline-file", "../ci/known.json")[::2] == (0, "")


def test_branches_merge_and_an_update_settles_a_conflict(new, grade):
    def merge(ours, theirs):
        grade({"a.ts": OLD, "b.ts": OLD}, "--update-baseline")
        base = BASELINE.read_bytes()
        Path("base").write_bytes(base)
        grade(theirs, "--update-baseline")
        BASELINE.rename("theirs")
        grade({BASELINE: base, "a.ts": OLD, "b.ts": OLD} | ours, "--update-baseline")
        return subprocess.run(["git", "merge-file", BASELINE, "base", "theirs"]).returncode

    assert merge({"a.ts": RED}, {"b.ts": GAP}) == 0
    assert grade({"b.ts": GAP})[::2] == (0, "")
    assert merge({"a.ts": RED}, {"a.ts": GAP}) == 1
    assert "vektos-baseline.json:5 has a merge conflict" in grade({"a.ts": ""})[2]
    assert grade({}, "--update-baseline")[0] == 0
    assert list(json.loads(BASELINE.read_text())["files"]) == ["b.ts"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_as_windows_saves_it(new, encoding):
    assert new({BASELINE: BASELINE.read_text().replace("\n", "\r\n").encode(encoding)}) == []


@pytest.mark.parametrize(
    "content",
    [RED, "[]", '{"name": "app"}', '{"vektos_baseline": 2, "files": {}}', "[" * 99_999, "\0"],
    ids=range(6),
)
def test_what_is_no_baseline_is_refused_before_anything_is_written(grade, content):
    files = {"a.ts": 'css({ p: "12px" });', "known": content}
    code, out, err = grade(files, "--baseline-file=known", "--update-baseline", "--fix")
    assert (code, out) == (2, "")
    assert err.startswith("error: known ")
    assert {name: Path(name).read_text() for name in files} == files


def test_a_read_only_baseline_is_left_as_it_is(new, grade):
    before = BASELINE.read_text()
    BASELINE.chmod(0o444)
    code, _, err = grade({"a.ts": ""}, "--update-baseline")
    assert (code, BASELINE.read_text()) == (2, before)
    assert "vektos-baseline.json is read-only" in err
