# ruff: noqa: E501 (one example a line)
"""Values are found wherever they are hidden, and names are resolved through imports."""

import pytest

from tests.support.marked import IMPORTS, assert_marked, examples

IN_ONE_FILE = r"""
const c = «raw-color»"#fff"; css({ bg: c }); css({ color: c });
const color = «raw-color»"#fff"; css({ color });
const key = "bg"; css({ p: «raw-length»"1px", [key]: «raw-color»"red", m: «raw-length»"2px" });
const pick = () => "«escape-hatch»p-[1px]"; <p className={pick()} />;
const tone = { up: "success.text", down: «raw-color»"#c00" }; (k) => css({ color: tone[k] });
const tone = { up: "#0c0", down: «raw-color»"#c00" }; css({ color: tone.down, bg: tone["down"] });
const key = "down", tone = { up: "#0c0", down: «raw-color»"#c00" }; css({ color: tone[key] });
const t = { a: { label: "red", ink: «raw-color»"red" } } as const; (k) => css({ color: t[k].ink });
const t = { a: { ink: «raw-color»"#f00", n: "#1" } }; (k) => { const { ink: i } = t[k]; return css({ color: i }); };
const a = { p: «raw-length»"1px" }, b = { ...a }; css({ ...b });
const a = { c: "#f00" }, b = { ...a, c: "fg.muted" }; css({ color: b.c });
const { color, ...rest } = { color: "#f00", padding: «raw-number»3 }; <p style={rest} />;
const [, second] = ["#f00", «raw-color»"#0f0"]; css({ color: second });
const ink = () => «raw-color»"#f00"; css({ color: ink() });
function ink(k) { if (k) return «raw-color»"#f00"; const f = () => { return "#00f"; }; return "fg.muted"; } css({ color: ink(1) });
const same = (x) => x; css({ color: same("fg.muted"), bg: same("bg.canvas"), fill: same(«raw-color»"red") });
const box = (pad) => css({ p: pad }); box(«raw-length»"3px"); box("4");
const px = (n) => «raw-length»`${n}px`; css({ p: px(1), m: px(2) });
const make = (c = «raw-color»"#f00") => ({ color: c }); <p style={make()} />;
function Dot({ color }) { return <i style={{ color }} />; } <Dot color=«raw-color»"#f00" label="#0f0" />;
const Dot = memo((props) => <i style={{ color: props.c }} />); <Dot c={«raw-color»"red"} />;
const rows = [{ id: "#123", c: «raw-color»"#f00" }]; rows.filter(Boolean).map((r) => <i style={{ color: r.c }} />);
const rows = [{ c: «raw-color»"#f00" }]; for (const { c } of rows) css({ color: c });
const rows = [{ c: «raw-color»"#f00" }]; css({ color: rows.find((r) => r.on)?.c });
const t = { a: «raw-color»"#f00" }; Object.entries(t).map(([k, c]) => <i style={{ color: c }} />);
const rows = [{ c: «raw-color»"#f00" }]; <Table rows={rows} columns={[{ cell: (r) => <i style={{ color: r.c }} /> }]} />;
let c = "fg.muted"; if (on) c = «raw-color»"#f00"; css({ color: c });
const s = {}; s.color = «raw-color»"#f00"; <p style={s} />;
enum Ink { Bad = «raw-color»"#f00", Other = "#0f0" } css({ color: Ink.Bad });
const m = new Map([["#abc", «raw-color»"#f00"]]); css({ color: m.get(k) });
const s = useMemo(() => Object.freeze({ color: «raw-color»"#f00" }), []); <p style={s} />;
const [c, setC] = useState(«raw-color»"#f00"); setC(«raw-color»"#0f0"); css({ color: c });
const line = «raw-color»"#ccc"; css({ border: `1px solid ${line}` });
const w = «raw-length»"2px"; css({ border: `${w} solid {colors.border.default}` });
const a = "#ff", b = "0000"; css({ color: «raw-color»a + b });
css({ color: «raw-color»"#" + "f00" });
const unit = «raw-number»8; <p style={{ width: unit * 40, height: unit * n }} />;
<p style={{ width: Math.max(n, «raw-number»120, 0), height: `${Math.min(n, 100)}%` }} />;
const props = { style: { color: «raw-color»"#f00" } }; <p {...props} />;
const c = "#f00"; function f() { const c = "fg.muted"; return css({ color: c }); }
const c = "#f00"; const f = (c) => css({ color: c });
const a = b, b = a, t = { _hover: t }, u = t[u]; const f = () => f(); css({ color: «unreadable-style»a, bg: f(), p: u }, t);
<p style={{ "--ink": «raw-color»"red" }} className={css({ color: "var(--ink)" })} />;
css({ "--a": «wrong-role»"{colors.fg.muted}", "--b": "var(--a)", bg: "var(--b)" });
"""

NAMES = r"""
import { css as style } from "@vektos/ds/css"; style({ p: «unknown-token»"7" });
import * as panda from "../styled-system/css"; panda.css({ p: «unknown-token»"7" });
const { css: c } = require("styled-system/css"); const d = c as any; d({ p: «unknown-token»"7" });
css({ p: «unknown-token»"7" });
declare const css: any; declare function cva(x: any): any; css({ p: «unknown-token»"7" }); cva({ base: { p: «unknown-token»"7" } });
const css = (x) => x; css({ p: "7", color: "#f00" });
import { css } from "./mine"; css({ p: "7", color: "#f00" });
import { css } from "@vektos/ds/css"; function f(css) { return css({ color: "#f00" }); }
«foreign-ui»import { css } from "@emotion/react"; css({ fontWeight: "bold", "&:hover": { color: «raw-color»"red" } });
import { hstack } from "styled-system/patterns"; hstack({ gap: «unknown-token»"7", align: "center" });
import { Box, styled } from "styled-system/jsx"; <Box p=«unknown-token»"7" _hover={{ bg: «raw-color»"red" }}><styled.p color=«wrong-role»"bg.canvas" /></Box>;
const Row = styled("div", { base: { p: «unknown-token»"7" } }); <Row m=«raw-length»"1px" />;
"""


@pytest.mark.parametrize("code", examples(IN_ONE_FILE))
def test_values_are_followed_in_a_file(code):
    assert_marked(IMPORTS + code)


@pytest.mark.parametrize("code", examples(NAMES))
def test_style_functions_are_known_by_their_import(code):
    assert_marked(code)


@pytest.mark.parametrize(
    ("statement", "expression", "exports"),
    [
        ('import { ink } from "./a"', "ink", 'export const ink = «raw-color»"#f00";'),
        ('import { b as c } from "./a.js"', "c", 'const a = «raw-color»"red"; export { a as b };'),
        ('import t from "@/task/a"', "t.x", 'export default { x: «raw-color»"#f00", y: "#0f0" };'),
        ('import * as t from "./a"', "t[k]", 'export const x = «raw-color»"#f00";'),
        (
            'import f from "../task/a"',
            "f()",
            'export default function () { return «raw-color»"red"; }',
        ),
        ('import { ink } from "./barrel"', "ink", 'export const ink = «raw-color»"#f00";'),
        ('const { ink } = require("./a")', "ink", 'module.exports = { ink: «raw-color»"#f00" };'),
    ],
)
def test_values_are_followed_between_files(statement, expression, exports):
    view = f"{statement}; <p style={{{{ color: {expression} }}}} />;"
    barrel = 'export * from "../a"; export * from "../barrel"; export * from "@vektos/ds";'
    assert_marked({"view.tsx": view, "a.ts": exports, "barrel/index.ts": barrel})


def test_props_are_followed_into_another_file():
    assert_marked(
        {
            "view.tsx": 'import { Spot } from "./ui"; <Spot ink=«raw-color»"#f00" />;',
            "ui.ts": 'export * from "./dots";',
            "dots.ts": 'export { default as Spot } from "./dot";',
            "dot.tsx": "export default ({ ink }) => <i style={{ color: ink }} />;",
        }
    )


def test_a_prop_that_is_read_often_is_followed_through_its_callers_once():
    reads, callers = "<i style={{ color: cell.ink }} />" * 300, "<Row cell={a.b.c.d} />;" * 300
    last = '<Row cell={{ ink: «raw-color»"#f00" }} />'
    assert_marked(f"const Row = ({{ cell }}) => <>{reads}</>; {callers} {last}")


def test_a_string_that_is_reworked_again_and_again_is_followed():
    steps = 'slug = slug.replace(/a/, "b"); ' * 5
    joined = "const head = slug.slice(0, 9), tail = slug.slice(9); slug = head + tail;"
    tidy = f"function tidy(text) {{ let slug = text; {steps} {joined} return slug; }}"
    assert_marked(f'{tidy} <p className={{tidy(a)}} style={{{{ color: «raw-color»"#f00" }}}} />')


def test_the_system_is_known_through_a_barrel():
    assert_marked(
        {
            "view.tsx": 'import { Box, s } from "./ui"; <Box «styled-from-outside»className='
            '{s({ p: «unknown-token»"7" })} />;',
            "ui.ts": 'export { Card as Box } from "@vektos/ds"; '
            'export { css as s } from "@vektos/ds/css";',
        }
    )


def test_an_import_cycle_ends():
    assert_marked(
        {
            "a.tsx": 'import { b } from "./b"; export const a = { ...b, top: «raw-number»1 };'
            "<p style={a} />",
            "b.ts": 'import { a } from "./a"; export const b = { ...a, left: «raw-number»2 };',
        }
    )


def test_a_literal_stands_once_with_its_uses():
    [found] = assert_marked(
        {
            "ink.ts": 'export const ink = «raw-color»"#f00";',
            "a.tsx": 'import { ink } from "./ink"; css({ color: ink, bg: ink });',
            "b.tsx": 'import { ink } from "./ink"; <p style={{ color: ink }} />;',
        }
    )
    assert found.uses == 3


def test_a_local_variable_counts_each_time_it_is_read():
    [found] = assert_marked(
        {
            "a.css": ":root { --ink: «raw-color»#f00 } p { color: var(--ink) }",
            "b.tsx": '<p style={{ background: "var(--ink)" }} />;',
        }
    )
    assert found.uses == 2


def test_a_style_passed_through_a_wrapper_is_one_use():
    [found] = assert_marked(
        "const Box = ({ style }) => <p style={style} />; <Box style={{ top: «raw-number»3 }} />;"
    )
    assert found.uses == 1
