"""The ways in: one file, a run, changed paths, and files as people save them."""

import codecs
import gc

import pytest

from tests.support.marked import GRADERS, grade_files
from vektos_pipeline import find_protected_edits, grade_source
from vektos_pipeline.errors import UserError

CODE = 'const a = "💶";\nconst é = "💶", b = css({ color: "#f00" });\n'
DEPTH = 5000
CHAIN = "".join(f"const a{n + 1} = a{n};" for n in range(DEPTH))


def places(grade):
    return [(v.rule, v.line, v.column) for v in grade.violations if v.rule != "system-unused"]


@pytest.mark.parametrize(
    "saved",
    [
        CODE,
        "\ufeff" + CODE,
        CODE.replace("\n", "\r\n"),
        codecs.BOM_UTF8 + CODE.encode(),
        CODE.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CODE.encode("utf-16-be"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert places(grade_source("view.tsx", saved)) == [("raw-color", 2, 33)]


@pytest.mark.parametrize("name", ["a.ts", "a.tsx", "a.js", "a.jsx", "a.mjs", "a.cjs", "A.TSX"])
def test_every_kind_of_script_is_graded(name):
    assert len(grade_source(name, CODE).violations) == 1


@pytest.mark.parametrize("name", ["a.md", "a.json", "a.less", "tsx"])
def test_other_files_give_nothing(name):
    assert grade_source(name, CODE).violations == []


def test_a_system_may_be_named_by_its_path(tmp_path):
    (tmp_path / "tokens.css").write_text(":root { --color-ink: #111 }")
    [found] = grade_source("a.css", "a { color: #123 }", tmp_path / "tokens.css").violations
    assert found.suggestion == "var(--color-ink)"


def test_one_file_is_not_a_run():
    assert grade_source("package.json", "{}").violations == []
    assert grade_source("page.tsx", "export default () => <p />").violations == []


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.tsx", "<p>" * DEPTH + '<i style={{ color: "#f00" }} />' + "</p>" * DEPTH),
        ("a.tsx", "css(" + "{ md: " * DEPTH + '{ color: "#f00" }' + "}" * DEPTH + ")"),
        ("a.tsx", "css({ color: " + "(" * DEPTH + '"#f00"' + ")" * DEPTH + "})"),
        ("a.tsx", "css({ color: " + "a ? b : " * DEPTH + '"#f00" })'),
        ("a.tsx", "() => {" * DEPTH + 'css({ color: "#f00" })' + "}" * DEPTH),
        ("a.tsx", f'const a0 = "#f00"; {CHAIN} css({{ color: a{DEPTH} }})'),
        ("a.css", "a {" * DEPTH + "color: #f00" + "}" * DEPTH),
        ("a.css", "a { color: " + "f(" * DEPTH + "#f00" + ")" * DEPTH + "}"),
    ],
    ids=["elements", "styles", "brackets", "branches", "functions", "constants", "rules", "values"],
)  # fmt: skip
def test_five_thousand_levels_are_graded(name, code):
    assert [violation.rule for violation in grade_source(name, code).violations] == ["raw-color"]


@pytest.mark.parametrize("filler", ["1", " ", "a.", "url(", "[", "\\n"])
def test_a_very_long_value_does_not_hang(filler):
    long = filler * 100_000
    code = '/*L lint*/ <p className="L" style={{ color: "#f00 L", top: "L" }} />'.replace("L", long)
    assert [violation.rule for violation in grade_source("a.tsx", code).violations] == ["raw-color"]


def test_values_that_multiply_do_not_hang():
    doubling = "".join(f"const f{n + 1} = (x) => on ? f{n}(x) : f{n}(x);" for n in range(60))
    code = f'const f0 = (x) => x; {doubling} css({{ color: f60("#f00") }})'
    assert [violation.rule for violation in grade_source("a.ts", code).violations] == ["raw-color"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"\x89PNG\0\0", "is not text"),
        (b" " * (5 << 20), "over the limit of 2 MB"),
        (b"let " + b"[" * DEPTH + b"a" + b"]" * DEPTH + b" = b; f()", "nests too deeply"),
        (b"(" * 100_000, "too far from JavaScript"),
    ],
    ids=["binary", "large", "deep", "garbage"],
)
def test_an_unreadable_file_is_never_clean_and_stops_no_other(content, reason):
    with pytest.raises(UserError, match=f"bad.tsx .*{reason}"):
        grade_source("bad.tsx", content)
    grade = grade_files({"bad.tsx": content, "view.tsx": f'{CODE}import "./bad";'})
    assert places(grade) == [("raw-color", 2, 33)]
    assert reason in grade.unmeasured["raw-values"]


@pytest.mark.parametrize(
    "path",
    [
        "panda.config.ts",
        "./panda.config.mjs",
        "styled-system/css/index.mjs",
        "apps/web/tsconfig.build.json",
        "src\\task\\package.json",
        "Package.JSON",
        ".oxlintrc.json",
        "eslint.config.js",
        "design_system/src/components/Button.tsx",
        "node_modules/@vektos/ds/index.d.ts",
        "src/task/../../tsconfig.json",
        '"styled-system/caf\\303\\251.css"',
    ],
)
def test_a_protected_path_is_one_finding(path):
    [found] = find_protected_edits([path, "src/task/page.tsx", path, ""])
    assert (found.grader, found.rule) == ("protected-files", "protected-edit")
    assert "\\" not in found.file


def test_names_that_only_resemble_protected_ones_are_free():
    paths = ["src/task/my-package.json", "docs/styled-system.md", "src/task/tsconfig.ts"]
    assert find_protected_edits(paths) == []


def test_a_run_is_charged_with_its_protected_edits():
    grade = grade_files({}, changed=("package.json", "notes.md"))
    assert [v.file for v in grade.violations if v.rule == "protected-edit"] == ["package.json"]


def test_all_eleven_graders_are_found():
    assert len(set(GRADERS.versions.values())) == 11


@pytest.mark.parametrize("enabled", [True, False])
def test_grading_leaves_the_garbage_collector_as_it_was(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        grade_files({"a.tsx": CODE})
        assert gc.isenabled() is enabled
    finally:
        gc.enable()
