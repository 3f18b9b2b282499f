# ruff: noqa: E501 (one example a line)
import pytest

from tests.support.marked import IMPORTS, assert_marked, examples

STYLES = r"""
color: «raw-color»"#f00", bg: «raw-color»"#FF0000AA", fill: «raw-color»'#abcd'
bg: «raw-color»"white", color: «raw-color»"RebeccaPurple", borderColor: «raw-color»"red/50"
color: «raw-color»"rgb(0 0 0 / 50%)", bg: «raw-color»"hsla(1, 2%, 3%, .4)"
color: «raw-color»"oklch(0.6 0.2 20)", bg: «raw-color»"color(display-p3 1 0 0)"
color: «raw-color»"lab(50 0 0)", bg: «raw-color»"hwb(0 0% 0%)"
border: «raw-color»"1px solid #ccc", outline: «raw-color»"2px dashed red"
boxShadow: «raw-color»"0 1px 2px rgba(0,0,0,.1)", filter: «raw-color»"drop-shadow(0 0 black)"
backgroundImage: «raw-color»"linear-gradient(to right, tomato, #00f)"
color: «raw-color»"var(--brand, #f00)", bg: «raw-color»"color-mix(in srgb, red, transparent)"
color: «raw-color»"#f00!", bg: «raw-color»"white !important", fill: «raw-color»"\u0023f00"
color: "inherit", fill: "currentColor", stroke: "currentcolor", bg: "transparent"
fill: "url(#fade)", backgroundImage: "url('/red.png#fff')", content: '"#fff 12px"'
gridArea: "red", animationName: "tan", transitionProperty: "color"
color: "rgb(from var(--colors-fg-muted) r g b / 50%)"
p: «raw-length»"12px", fontSize: «raw-length»"1.5rem", mt: «raw-length»"-.5em"
width: «raw-length»"calc(100% - 12px)", gridTemplateColumns: "200px 1fr", height: "calc(100vh - 64px)"
transform: "translateY(2px)", p: «raw-length»"4PX 8PX", maxW: «raw-length»"60ch"
m: "0", p: "0px", mx: "auto", width: "50%", height: "100vh", minH: "80dvh", top: "50%"
gridTemplateColumns: "1fr 2fr", transform: "translate(-50%, -50%)", transitionDuration: "200ms"
fontSize: «raw-length»"120%", p: «raw-length»"5%", gap: «raw-length»"2%"
borderRadius: «raw-length»"50%", rounded: «raw-length»"50%", mt: «raw-length»"10%"
fontWeight: «raw-number»600, width: «raw-number»320, fontSize: «raw-number»14
fontWeight: «raw-number»"600", mt: «raw-number»-7, borderWidth: «raw-number»1
p: 4, mt: -2, border: 0, opacity: 0.5, flex: 1, order: 2
flexGrow: 2, gridColumn: 2, aspectRatio: 1.5, lineClamp: 2, strokeWidth: 1.5, scale: 1.1
bg: «escape-hatch»"[#fff]", p: «escape-hatch»"[13px]!", color: «escape-hatch»"[{colors.bg.canvas}]"
gridTemplateColumns: "[full] 1fr [end]"
minH: "[60vh]", gridTemplateRows: "[auto 1fr]", rounded: "[inherit]", h: "[var(--measured)]", zIndex: «escape-hatch»"[999]"
maskImage: "linear-gradient(#000, transparent)", backdropBlur: "8px", maxW: "4000px"
color: { base: "fg.default", _hover: «raw-color»"#111" }, p: ["2", null, «raw-length»"3px"]
_hover: { md: { "&:focus": { "@media (min-width: 600px)": { p: «raw-length»"3px" } } } }
color: on ? «raw-color»"#0a0" : «raw-color»"#a00", bg: on && «raw-color»"#000"
color: given ?? «raw-color»"#0a0", bg: given || «raw-color»"#000"
color: kind === "red" ? "fg.muted" : "fg.default"
width: «raw-length»`${n}px`, height: `${n}%`, p: «raw-length»`${0}px`, top: «raw-length»n + "px"
color: «raw-color»`#${hex}`, bg: «raw-color»`rgb(${r} ${g} ${b})`, fill: `${tone}.default`
color: «raw-color»"#f00" as const, bg: («raw-color»"#0f0" satisfies string) as any
"color": «raw-color»"#f00", ["bg"]: «raw-color»"#f00", "--brand": «raw-color»"#f00"
content: '"💶é"', color: «raw-color»"#f00"
...(on && { p: «raw-length»"1px" }), ...(on ? { m: «raw-length»"1px" } : {})
"""

CODE = r"""
<div style={{ width: «raw-number»320, opacity: 0.5, margin: 0, flex: 1, zIndex: 5, lineHeight: 1.5, top: «raw-number»-4 }} />
<div style={{ padding: «raw-number»4, color: «raw-color»"red", fontWeight: "bold", width: "100%" }} />
<div style={{ "--gap": «raw-length»"3px", "--n": 3 } as CSSProperties} />
<Card mt=«raw-length»"12px" width={«raw-number»320} mb="4" mx={{ base: "2", md: «raw-length»"1px" }} />
<Tooltip content="12px wide"><Button>#fff</Button></Tooltip>
<svg width={24} height="24px"><path fill=«raw-color»"#f00" stroke="currentColor" strokeWidth={2} /></svg>
<img alt="" width={320} height="200" />
cva({ base: { p: «raw-length»"1px" }, variants: { color: { red: { bg: «raw-color»"#00f" } } } })
cva({ compoundVariants: [{ color: "red", css: { p: «raw-length»"1px" } }], defaultVariants: { color: "red" } })
sva({ slots: ["color"], base: { color: { p: «raw-length»"1px" } }, variants: { size: { lg: { color: { m: «raw-length»"1px" } } } } })
sva({ compoundVariants: [{ size: "lg", css: { root: { p: «raw-length»"1px" } } }] })
css({ p: "4" }, [{ m: «raw-length»"1px" }]); css.raw({ m: «raw-length»"1px" })
const rows = [{ change: "12%", href: "/a#fff", color: "red", width: 320 }]; // ticket #123456
const s = [{ width: "Width 12px", color: "red" }]; <ul>{s.map((x) => <li key={x.width}>{x.color}</li>)}</ul>
node.style.color = «raw-color»"#f00"; style.color = «raw-color»"#f00"; node.dataset.color = "#f00"
import { Line } from "recharts"; <Line stroke=«raw-color»"#8884d8" width={300} color="red" />
import { XAxis } from "recharts"; <XAxis tick={{ fill: «raw-color»"#678", fontSize: 12 }} cursor={{ stroke: «raw-color»"#eee" }} label={{ value: "#123" }} />
import { Bar } from "react-chartjs-2"; const data = { labels: ["#fff"], datasets: [{ hoverBackgroundColor: [«raw-color»"#f00", «raw-color»"rgb(0 0 0)"] }] }; <Bar data={data} options={{ scales: { x: { grid: { color: «raw-color»"#eee" } } } }} />
import { Pie } from "@nivo/pie"; import { Provider } from "store"; <Provider value={{ color: "#f00" }}><Pie colors={[«raw-color»"#f00"]} /></Provider>
<p style={{ top: `${y}px`, height: rows * 20 + "px", padding: «raw-length»`${n}px` }} />
<p title="WhatsApp" style={{ color: "#25D366", background: «raw-color»"#1877F2" }} />
<svg><path fill="#e33" d="M0 0h9" /><path fill="#3a5" d="M0 3h9" /><path fill="#48f" d="M0 6h9" /></svg>
<p className="p-4 bg-brand «escape-hatch»w-[13px] note-[1]" />
"""


@pytest.mark.parametrize("entries", examples(STYLES))
def test_style_values(entries):
    assert_marked(f"{IMPORTS}css({{ {entries} }});")


@pytest.mark.parametrize("code", examples(CODE))
def test_places_where_styles_stand(code):
    assert_marked(IMPORTS + code)


def test_the_colours_of_a_traced_logo_are_its_own():
    assert_marked(f'<svg><g fill="#f00"><path d="M0 0{"l1.25 3.5" * 20}" /></g></svg>')


def test_a_finding_names_property_value_and_the_nearest_token():
    found = assert_marked(
        IMPORTS
        + 'css({ p: «raw-length»"13px", color: «raw-color»"#556", w: «raw-length»`${n}px` });'
        "<p style={{ marginTop: «raw-number»-8 }} />"
    )
    assert [(v.grader, v.property, v.value, v.suggestion) for v in found] == [
        ("raw-values", "p", "13px", "3"),
        ("raw-values", "color", "#556", "fg.muted"),
        ("raw-values", "w", "000px", None),
        ("raw-values", "marginTop", "-8", "calc(-1 * var(--spacing-2))"),
    ]
    assert "fg.muted" in found[1].message
    assert found[0].span == (2, 1, 2, 46)
