from dataclasses import replace

import pytest

from tests.support.code_grading import bundled_snapshot, grade_each, page, page_file, rules
from vektos_pipeline.graders.code import compiling
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.toolchain import worker
from vektos_pipeline.toolchain.watchdog import Limits

USES_GLOBAL = page("{window.account}")
DATA = Task("with-data", "", "", fixture={"rows.ts": "export const rows = [1, 2];"})

CASES = {
    "clean": page("<ds.Button>Go</ds.Button>"),
    "declares-global": {
        "page.tsx": USES_GLOBAL,
        "global.d.ts": "export {}; declare global { interface Window { account: string } }",
    },
    "uses-global": USES_GLOBAL,
    "syntax-error": page("<p>unclosed"),
    "two-bad-styles": page(
        '<p className={css({ color: "#fff", p: "4", _hover: { gap: "7" } })} />'
    ),
    "wide-characters": page('😀 é {"a".nope}'),
    "windows": b"\xef\xbb\xbf" + USES_GLOBAL.replace("\n", "\r\n").encode(),
    "with-data": page(
        "{rows.length}{more}",
        'import { rows } from "../fixtures/rows";import { rows as more } from "@/fixtures/rows";',
    ),
    "next": page_file("next"),
    "generated-folder": page(
        "<p className={other({ p: '4' })} />", 'import { css as other } from "styled-system/css";'
    ),
    "cast-style": page('<p className={css({ p: "7" as any })} />'),
    "cast-prop": page('<ds.Button {...({ size: "xl" } as any)}>Go</ds.Button>'),
    "cast-elsewhere": page("{(window as any).account}"),
    "lint-disabled": "/* eslint-disable */ /* oxlint-disable */"
    + page("{[1, 2].map((n) => <p>{n}</p>)}"),
    "dynamic-style": page(
        "<p className={css({ opacity: level })} />", inside="const [level] = React.useState(1);"
    ),
    "static-styles": page(
        '<p className={css({ color: on ? "fg.muted!" : TEXT, bg: "transparent" })} />',
        'const TEXT = "fg.default";',
        "const [on] = React.useState(true);",
    ),
    "own-settings": {
        "page.tsx": page("{[1].map((n) => <p>{n.nope}</p>)}"),
        "tsconfig.json": '{ "compilerOptions": { "noCheck": true } }',
        ".oxlintrc.json": '{ "rules": { "react/jsx-key": "off" } }',
        ".eslintignore": "*",
    },
    "nothing": {},
    "binary": b"\x00\x01\x02",
}


@pytest.fixture(scope="module")
def grades():
    return grade_each(compiling, CASES, [DATA])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("clean", []),
        ("declares-global", []),
        ("uses-global", ["TS2339"]),
        ("syntax-error", ["TS17008"]),
        ("with-data", []),
        ("next", []),
        ("generated-folder", []),
        ("cast-style", ["TS2769"]),
        ("cast-prop", ["TS2322"]),
        ("cast-elsewhere", []),
        ("lint-disabled", ["jsx-key"]),
        ("dynamic-style", ["no-dynamic-styling"]),
        ("static-styles", []),
        ("own-settings", ["jsx-key", "TS2339"]),
        ("nothing", []),
        ("binary", ["TS1127"]),
    ],
)
def test_findings(grades, name, expected):
    assert (rules(grades[name]), grades[name].unmeasured) == (expected, {})


def test_each_bad_value_of_a_style_call_is_named(grades):
    errors = [v for v in grades["two-bad-styles"].violations if v.grader == "tsc"]
    assert [(v.rule, v.property, v.value) for v in errors] == [
        ("TS2769", "color", '"#fff"'),
        ("TS2769", "gap", '"7"'),
    ]


def test_columns_count_characters(grades):
    [error] = grades["wide-characters"].violations
    line = CASES["wide-characters"].splitlines()[5]
    assert (error.file, error.line, error.column) == ("page.tsx", 6, line.index("nope") + 1)


def test_a_file_saved_on_windows_reads_like_any_other(grades):
    assert grades["windows"] == grades["uses-global"]


def test_a_run_has_the_same_findings_in_any_company(grades):
    assert grade_each(compiling, dict(reversed(CASES.items())), [DATA]) == grades
    alone = grade_each(compiling, {"two-bad-styles": CASES["two-bad-styles"]})
    assert alone["two-bad-styles"] == grades["two-bad-styles"]


def test_the_compiler_reads_nothing_outside_the_run_and_the_toolchain(tmp_path):
    (tmp_path / "private.ts").write_text('export const word = "swordfish" as const;')
    climb = "../" * 30 + str(tmp_path / "private").lstrip("/")
    cases = {
        "absolute": f'import {{ word }} from "{tmp_path}/private"; const n: 1 = word;',
        "relative": f'import {{ word }} from "{climb}"; const n: 1 = word;',
    }
    for grade in grade_each(compiling, cases).values():
        assert rules(grade) == ["TS2307"]


def test_an_old_batch_is_checked_against_the_system_of_its_time():
    now = bundled_snapshot()
    config = now.files["system/panda.config.ts"].replace(
        b'semibold: "600"', b'semibold: "600", bold: "700"'
    )
    broken = b"export const unused: number = 'an error of the system';"
    then = replace(
        now,
        files={
            **now.files,
            "system/panda.config.ts": config,
            "system/src/index.ts": now.files["system/src/index.ts"] + broken,
        },
    )
    case = {"bold": page('<p className={css({ fontWeight: "bold" })} />')}
    assert rules(grade_each(compiling, case, snapshot=then)["bold"]) == []
    assert rules(grade_each(compiling, case)["bold"]) == ["TS2769"]


def test_without_component_source_anything_may_be_imported_from_the_system():
    snapshot = Snapshot(DesignSystem("@acme/ui", "tailwind"))
    sound = (
        'import { Field, type FieldProps } from "@acme/ui";\n'
        "export default (props: FieldProps) => <Field any={props.thing} onChange={(e) => e.x} />;"
    )
    cases = {"sound": sound, "unsound": sound + 'import "./missing"; const n: number = "";'}
    grades = grade_each(compiling, cases, snapshot=snapshot)
    assert (rules(grades["sound"]), rules(grades["unsound"])) == ([], ["TS2882", "TS2322"])


def test_types_that_never_finish_cost_that_run_a_finding(monkeypatch):
    monkeypatch.setattr(worker, "LIMITS", Limits(cpu_s=60, memory_mb=500))
    digits = "type D = 0|1|2|3|4|5|6|7|8|9;"
    huge = "".join(
        f"export const v{n}: `{n}-${{D}}${{D}}${{D}}${{D}}${{0|1|2|3|4|5|6|7|8}}` = 1;"
        for n in range(400)
    )
    grades = grade_each(compiling, {"huge": digits + huge, "next": USES_GLOBAL})
    assert (rules(grades["huge"]), rules(grades["next"])) == (["too-complex"], ["TS2339"])


def test_a_cache_that_cannot_be_written_leaves_the_run_unmeasured(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VEKTOS_CACHE", str(tmp_path / "file"))
    grade = grade_each(compiling, {"any": USES_GLOBAL})["any"]
    assert grade.provisional
    assert grade.violations == []
    assert all("VEKTOS_CACHE" in grade.unmeasured[grader] for grader in ("tsc", "oxlint"))
