import json
import os
import subprocess
import sys

import pytest

from vektos_pipeline.cli.grading import cores

RAW = 'css({ color: "#f00" });\n'


def files_in(out):
    return [violation["file"] for violation in json.loads(out)["violations"]]


def test_text_has_a_code_frame_with_the_suggested_token(grade):
    code, out, _ = grade({"a.tsx": '\n\tcss({ content: "💶", p: "13px" });'}, "a.tsx")
    assert code == 1
    assert out.splitlines() == [
        'a.tsx:2:25: raw-values/raw-length 13px is a raw length. Use "3".',
        '  2 | css({ content: "💶", p: "13px" });',
        "    |                         ^^^^^^ 3",
        "",
        "1 violation in 1 file.",
    ]


def test_code_cannot_send_escapes_to_the_terminal(grade):
    _, out, err = grade({"\x1b[1m.tsx": 'css({ fontFamily: "\x1b[2J" })', "\x1b.ts": b"\0"})
    assert "unknown-token" in out
    assert "\x1b" not in out + err


def test_json_has_violations_ignored_and_files(grade):
    code, out, _ = grade({"a.ts": f"// vektos-ignore: why\n{RAW}", "b.md": RAW}, "--format=json")
    report = json.loads(out)
    assert (code, list(report), report["files"]) == (1, ["violations", "ignored", "files"], 1)
    assert report["ignored"] == [
        {
            "grader": "raw-values", "rule": "raw-color", "file": "a.ts", "line": 2, "column": 14,
            "property": "color", "value": "#f00", "suggestion": "danger.text", "uses": 1,
            "message": "#f00 is a raw colour. Use danger.text.", "wcag": None,
        }
    ]  # fmt: skip


def test_sarif_names_rule_and_place(grade):
    [run] = json.loads(grade({"a b.ts": RAW}, "--format", "sarif")[1])["runs"]
    [result] = run["results"]
    assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b.ts"},
        "region": {"startLine": 1, "startColumn": 14},
    }


def test_sarif_opens_no_alert_for_what_is_ignored_and_keeps_those_of_moved_code(grade):
    def results(code):
        [run] = json.loads(grade({"a.ts": code}, "--format", "sarif")[1])["runs"]
        return [(r["ruleId"], *r["partialFingerprints"].values()) for r in run["results"]]

    before = results(RAW * 2)
    after = results(f"\n\n  {RAW * 2}// vektos-ignore: a logo\n{RAW}")
    assert len(set(before)) == 2
    assert after[:2] == before
    assert [rule for rule, _ in after[2:]] == ["suppressions/vektos-ignore"]


def test_a_warning_is_shown_in_every_format_and_fails_nothing(grade):
    code, out, _ = grade({"a.ts": RAW, "vektos.toml": 'grade.rules.raw-color = "warn"'})
    assert code == 0
    assert out.startswith("a.ts:1:14: warning: raw-values/raw-color")
    assert out.endswith("No violations in 1 file, and 1 warning.\n")
    assert grade({}, "--format=github")[1].startswith("::warning file=a.ts")
    assert '"level": "warning"' in grade({}, "--format=sarif")[1]
    assert len(json.loads(grade({}, "--format=json")[1])["warnings"]) == 1


def test_an_excluded_file_is_charged_for_nothing_and_still_declares_things(grade):
    files = {
        "a.css": "a { width: var(--sizes-rail); color: #f00 }",
        "old/b.css": ":root { --sizes-rail: 13px; color: #f00 }",
        "old/binary.ts": b"\0",
        "a.stories.tsx": RAW,
    }
    code, out, err = grade(files, "--exclude", "old/", "--format=json")
    assert (code, files_in(out), json.loads(out)["files"]) == (1, ["a.css"], 1)
    assert err == "notice: Left out 3 files: excluded, or stories, tests and copies.\n"
    assert files_in(grade({}, "a.stories.tsx", "--format=json")[1]) == ["a.stories.tsx"]


def test_the_copies_that_vektos_makes_are_left_out_unless_named(grade):
    marks = ["task.toml", "tasks/a/task.toml", "out/improve.json", "benchmark/results.json"]
    copies = ["tasks/a/start/page.tsx", "out/job-proof/a.tsx", "benchmark/workspaces/run/a.tsx"]
    own = ["a.tsx", "benchmark/a.tsx", "src/workspaces/a.tsx", "tasks/a.tsx"]
    files = dict.fromkeys(marks, "") | dict.fromkeys([*copies, *own], RAW)
    assert files_in(grade(files, "--format=json")[1]) == own
    assert files_in(grade({}, "tasks/a", "--format=json")[1]) == copies[:1]


def test_the_summary_counts_old_debt_and_no_setting_raises_adoption(grade):
    imported = 'import { Button } from "@vektos/ds";\n'
    files = {
        "src/pages/a/deep/a.tsx": f"{imported}<><Button>A</Button><button>B</button></>;",
        "src/pages/a/b.tsx": f"{imported}<><Button>A</Button><Button>B</Button></>; {RAW}",
        "src/lib/c.ts": RAW,
        "vektos.toml": 'grade.rules.native-element = "off"',
    }
    grade(files, "--update-baseline")
    assert grade({}, "--summary")[1].splitlines() == [
        "Rule                  Findings",
        "raw-values/raw-color         2",
        "",
        "Folder       Files  Findings  Adoption  Elements",
        "src/lib          1         1         –",
        "src/pages/a      2         1     75.0%    3 of 4",
        "All              3         2     75.0%    3 of 4",
        "",
        "No new violations in 3 files, and 2 in the baseline.",
    ]
    summary = json.loads(grade({}, "--summary", "--format=json")[1])["summary"]
    assert (summary["adoption"], summary["folders"]["src/lib"]["adoption"]) == (0.75, None)


def test_github_annotations_are_escaped(grade):
    _, out, _ = grade({"a,b.ts": 'css({ p: "5%" })'}, "--format", "github")
    assert out.startswith("::error file=a%2Cb.ts,line=1,col=10,title=raw-values/raw-length::5%25 ")


def test_annotations_are_utf8_whatever_the_locale(grade):
    sys.stdout.reconfigure(encoding="ascii")
    assert "file=café.ts," in grade({"café.ts": RAW}, "--format", "github")[1]


def test_what_git_ignores_is_left_out_unless_it_is_named(grade):
    files = dict.fromkeys(
        ["a.ts", "dist/a.ts", "src/a.gen.ts", "src/kept.gen.ts", "node_modules/a/a.ts"], RAW
    )
    files |= {".gitignore": "\ufeffdist/\r\n*.gen.ts\r\n!\n", "src/.gitignore": "!kept.*"}
    assert files_in(grade(files, "--format", "json")[1]) == ["a.ts", "src/kept.gen.ts"]
    named = grade({}, "--format", "json", "src", "dist", "node_modules/a", "dist/a.ts")[1]
    assert files_in(named) == ["dist/a.ts", "node_modules/a/a.ts", "src/kept.gen.ts"]


def test_no_gradable_file_is_a_notice(grade):
    code, out, err = grade({"a.md": RAW}, ".", "--format", "json")
    assert (code, json.loads(out)["files"]) == (0, 0)
    assert err.startswith("notice: There is no")


def test_what_cannot_be_read_is_reported_and_stops_nothing(grade, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "self.ts").symlink_to("self.ts")
    os.mkfifo(tmp_path / "pipe.ts")
    files = {
        "a.ts": RAW,
        "binary.ts": b"\0\1",
        "large.css": " " * (5 << 20),
        "broken.ts": "const = =",
    }
    code, out, err = grade(files, "--format", "json")
    assert (code, files_in(out)) == (2, ["a.ts"])
    assert [line.split()[:2] for line in err.splitlines()] == [
        ["notice:", "broken.ts:1:"],
        *(["error:", name] for name in ("binary.ts", "large.css", "pipe.ts", "self.ts")),
    ]


@pytest.mark.parametrize(
    "arguments",
    [["gone"], ["--format", "xml"], ["--design-system", "gone"], ["--config", "gone"], ["--nope"]],
)
def test_bad_arguments_exit_with_2(grade, arguments):
    code, out, err = grade({"a.ts": RAW}, *arguments)
    assert (code, out) == (2, "")
    assert arguments[-1] in err


def test_the_environment_may_name_the_configuration(grade, monkeypatch):
    monkeypatch.setenv("VEKTOS_CONFIG", "gone.toml")
    assert "gone.toml does not exist" in grade({"a.ts": RAW})[2]


def test_a_system_of_ones_own(grade):
    files = {"tokens.css": ":root { --color-ink: #111; }", "a.css": "a { color: #123 }"}
    _, out, _ = grade(files, "--design-system", "tokens.css", "--format", "json", "--", ".")
    assert [found["suggestion"] for found in json.loads(out)["violations"]] == ["var(--color-ink)"]


def test_several_processes_find_what_one_does(grade, monkeypatch):
    files = {
        f"{n}.tsx": f'import {{ ink, Dot }} from "./ink"; <Dot c="#{n}00" />; css({{ bg: ink }})'
        for n in range(8)
    }
    files["ink.tsx"] = 'export const ink = "red", Dot = ({ c }) => <i style={{ color: c }} />;'
    alone = grade(files, "--format", "json", "--no-cache")
    monkeypatch.setattr(cores, "_BYTES_FOR_A_PROCESS", 1)
    monkeypatch.setattr(cores, "usable_cores", lambda: 3)
    assert grade({}, "--format", "json", "--no-cache") == alone
    assert [found["uses"] for found in json.loads(alone[1])["violations"]] == [1] * 8 + [8]


def test_it_imports_nothing_heavy(tmp_path):
    (tmp_path / "a.ts").write_text(RAW)
    command = [sys.executable, "-X", "importtime", "-m", "vektos_pipeline", "grade"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 1
    assert "tree_sitter" in imported
    assert not imported & {"dagster", "pandas", "litellm", "pydantic", "rich", "bs4", "coloraide"}


def test_a_variable_that_only_a_minified_stylesheet_declares_exists(grade):
    page = 'export const A = () => <p style={{ color: "var(--colors-widget)" }} />;'
    assert grade({"a.tsx": page})[0] == 1
    assert grade({"w.css": ":root{--colors-widget:red}" + ".a{top:0;left:0}" * 30})[0] == 0
