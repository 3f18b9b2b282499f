import pytest

from tests.support.code_grading import grade_each, page, page_file, rules
from vektos_pipeline.graders.code import rendering
from vektos_pipeline.tasks.model import Step, Task
from vektos_pipeline.toolchain.worker import ToolCrashed, Worker

TEXTS = Task("texts", "", "", required_texts=("Total  balance", "-€5", "Unseen", "Absent"))
LATE = Task("late", "", "", required_texts=("Loaded on 1/15/2026",))
ROUTED = Task(
    "routed", "", "",
    required_texts=("Page 1",),
    steps=(
        Step("click", "link", "Two"),
        Step("expect", text="Page 2"),
        Step("click", "button", "Three"),
        Step("expect", text="Page 3"),
        Step("click", "link", "Away"),
        Step("expect", text="Page 3"),
    ),
)  # fmt: skip
HAND_MADE = Task(
    "hand-made", "", "",
    steps=(
        Step("click", "switch", "Alerts"),
        Step("expect", "switch", "Alerts", state="checked"),
        Step("select", name="Currency", value="euro"),
        Step("fill", name="From (day)", value="2026-03-01"),
        Step("expect", text="Euro 2026-03-01", within="status"),
        Step("click", "button", "Save"),
        Step("expect", "dialog"),
        Step("press", value="Escape"),
        Step("expect", "dialog", state="hidden"),
    ),
)  # fmt: skip
STRETCHED = Task(
    "stretched", "", "",
    steps=(
        Step("click", text="Ada"),
        Step("expect", text="Opened first"),
        Step("click", text="Last week"),
        Step("expect", text="Opened second"),
        Step("click", "button", "Archive"),  # The row's link lies over it.
    ),
)  # fmt: skip
CLICK = (Step("click", "button", "Go"), Step("expect", text="Done"))
TASKS = [
    TEXTS,
    LATE,
    ROUTED,
    HAND_MADE,
    STRETCHED,
    *(Task(n, "", "", steps=CLICK) for n in ("throws-on-click", "fault-after-click")),
]

# JavaScript's tools end a line at these separators. Editors and findings do not.
SEPARATED = "/* 😀\u2028😀\u2029😀 */"

CASES = {
    "texts": page(
        "<h1>TOTAL <b>bal</b>ance</h1><p>−€5</p><p className={css({ srOnly: true })}>Unseen</p>"
        '<p style={{ fontSize: 0 }}>Unseen</p><p style={{ color: "transparent" }}>Unseen</p>'
    ),
    **{name: page_file(name) for name in ("late", "routed", "hand-made", "stretched", "next")},
    "throws-on-click": page("<ds.Button onClick={() => JSON.parse('{')}>Go</ds.Button>"),
    "fault-after-click": page(
        "<ds.Button onClick={() => set(true)}>Go</ds.Button>"
        '{done && <p>Done<img src="a.png" /></p>}',
        inside="const [done, set] = React.useState(false);",
    ),
    "list": page("😀{[1, 2, 3].map((n) => <ds.Button key={n} />)}"),
    "wide": page(
        '<div style={{ overflowX: "auto" }}><p style={{ width: 900 }}>Scrolls</p></div>'
        "<p style={{ width: 500 }}>Sticks out</p>"
    ),
    "crashes-on-import": {
        "page.tsx": page("{rate}", 'import { rate } from "./rates.js";'),
        "rates.ts": "\nexport const rate = [][0].value;",
    },
    "odd-file-name": {
        "page.tsx": page("{rate}", 'import { rate } from "./5% é";'),
        "5% é.ts": "\nexport const rate = [][0].value;",
    },
    "separated-tag": page(f"Hi{{{SEPARATED}}}<ds.Button />", SEPARATED),
    "separated-throw": page("Hi", SEPARATED, f'{SEPARATED} throw new Error("No");'),
    "separated-import": page("{Chart}", f'{SEPARATED} import {{ Chart }} from "charts";'),
    "no-default-export": "export const Page = () => <p>Hello</p>;",
    "no-page": {"other.tsx": page("Hello")},
    "unknown-package": page("<Chart />", 'import { Chart } from "charts";'),
    "package-for-node": page("{typeof font}", 'import * as font from "@pandacss/dev/postcss";'),
    "too-large": {"page.tsx": page("Hello"), "photo.png": bytes(6 << 20)},
    "stylesheets": {
        "page.tsx": page(
            "<p className={own.faint}>Faint</p>",
            'import own from "./own.module.css"; import "./all.css";',
        ),
        "own.module.css": ".faint { color: var(--colors-bg-subtle); background-image: none }",
        "all.css": "b { display: none; background: url(/missing.png) }",
    },
    "unstyled": page("<b>Shown</b>"),
    "placed": page(
        "😀{[0, 1].map((n) => <p key={n} style={{ ...at, top: 900 + n * 50 }} />)}<i hidden />",
        'const at = { position: "absolute", left: 10, width: 30, height: 20, color: "red" };',
    ),
}


@pytest.fixture(scope="module")
def grades():
    return grade_each(rendering, CASES, TASKS)


@pytest.mark.parametrize(
    ("name", "expected", "fulfilment"),
    [
        ("texts", ["missing-text", "missing-text"], 0.5),
        ("late", [], 1),
        ("routed", [], 1),
        ("next", [], 1),
        ("hand-made", [], 1),
        ("stretched", ["failed-step"], 0.8),
        ("throws-on-click", ["render-error"], 0),
        ("fault-after-click", ["image-alt"], 1),
        ("list", ["button-name"], 1),
        ("wide", ["overflow"], 1),
        ("crashes-on-import", ["render-error"], 0),
        ("no-default-export", ["build-failed"], 0),
        ("no-page", ["build-failed"], 0),
        ("unknown-package", ["build-failed"], 0),
        ("package-for-node", ["build-failed"], 0),
        ("too-large", ["build-failed"], 0),
        ("stylesheets", ["color-contrast"], 1),
        ("unstyled", [], 1),
    ],
)
def test_findings(grades, name, expected, fulfilment):
    grade = grades[name]
    assert (rules(grade), grade.fulfilment) == (expected, fulfilment), grade.violations
    assert "page" not in grade.unmeasured


def test_only_what_can_be_seen_counts_as_shown(grades):
    assert [v.value for v in grades["texts"].violations] == ["Unseen", "Absent"]


def test_a_tag_in_a_list_is_one_finding_at_that_tag_naming_its_themes(grades):
    [finding] = grades["list"].violations
    column = CASES["list"].splitlines()[5].index("<ds.Button") + 1
    assert (finding.line, finding.column, finding.wcag) == (6, column, "4.1.2")
    assert "in the light and dark themes" in finding.message


def test_overflow_stands_at_what_sticks_out(grades):
    [finding] = grades["wide"].violations
    assert finding.column == CASES["wide"].splitlines()[5].index("<p style={{ width: 500") + 1


@pytest.mark.parametrize(
    ("name", "file"), [("crashes-on-import", "rates.ts"), ("odd-file-name", "5% é.ts")]
)
def test_an_error_stands_where_it_was_thrown(grades, name, file):
    [finding] = grades[name].violations
    assert (finding.file, finding.line) == (file, 2)
    assert "reading 'value'" in finding.message


@pytest.mark.parametrize(
    ("name", "line", "culprit"),
    [
        ("separated-tag", 6, "<ds.Button"),
        ("separated-throw", 5, "new Error"),
        ("separated-import", 2, '"charts"'),
    ],
)
def test_unicodes_line_separators_move_no_finding(grades, name, line, culprit):
    [finding] = grades[name].violations
    column = CASES[name].split("\n")[line - 1].index(culprit) + 1
    assert (finding.line, finding.column) == (line, column)


def test_an_error_stands_at_the_same_place_in_every_build():
    thrower = page("Hi", inside='throw new Error("No");')
    grades = grade_each(rendering, {f"run-{number}": thrower for number in range(12)})
    assert [(v.line, v.column) for g in grades.values() for v in g.violations] == [(5, 9)] * 12


def test_an_error_that_cannot_be_traced_stands_at_the_top_of_the_page(monkeypatch):
    call = Worker.call

    def untraceable(worker, operation, argument=None):
        if operation == "trace":
            raise ToolCrashed("Node.js ended unexpectedly.")
        return call(worker, operation, argument)

    monkeypatch.setattr(Worker, "call", untraceable)
    [finding] = grade_each(rendering, {"run": CASES["crashes-on-import"]})["run"].violations
    assert (finding.rule, finding.file, finding.line) == ("render-error", "page.tsx", 1)


def test_a_page_that_does_not_render_has_no_accessibility_grade(grades):
    assert (
        set(grades["no-page"].unmeasured) == set(grades["crashes-on-import"].unmeasured) == {"axe"}
    )
    assert not grades["no-page"].provisional


def test_there_is_a_screenshot_of_each_theme(grades):
    shots = grades["unstyled"].screenshots
    assert list(shots) == ["light", "dark"]
    assert shots["light"] != shots["dark"]
    assert all(png.startswith(b"\x89PNG") for png in shots.values())


def test_a_region_has_each_box_of_a_tag_and_the_code_that_shapes_it(grades):
    _, paragraph = grades["placed"].regions
    assert paragraph.boxes == [[10, 900, 30, 20], [10, 950, 30, 20]]
    lines = CASES["placed"].splitlines()
    *values, tag = (lines[line - 1][a - 1 : b] for _, (line, a, _, b) in paragraph.code)
    assert any("red" in value for value in values)
    assert tag.startswith("<p key")
    assert "own.module.css" in dict(grades["stylesheets"].regions[1].code)


def test_graded_again_and_in_other_company_a_run_has_the_same_grade(grades):
    again = {name: CASES[name] for name in ("unstyled", "stylesheets", "late")}
    assert grade_each(rendering, again, TASKS) == {name: grades[name] for name in again}
