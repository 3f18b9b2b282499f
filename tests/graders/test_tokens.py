# ruff: noqa: E501 (one example a line)
import pytest

from tests.support.marked import IMPORTS, assert_marked, examples
from vektos_pipeline.systems.loading import load_system_at

ROLES = r"""
bg: «wrong-role»"fg.muted", color: «wrong-role»"bg.surface", borderColor: «wrong-role»"fg.default"
color: «wrong-role»"border.default", backgroundColor: «wrong-role»"border.strong"
color: «wrong-role»"danger.default", bg: «wrong-role»"danger.text", borderTopColor: «wrong-role»"info.subtle"
color: "danger.text", bg: "danger.subtle", borderColor: "danger.default", fill: "danger.default"
bg: "danger.default", stroke: "fg.muted", outlineColor: "border.focus", caretColor: "accent.default"
color: «wrong-role»"accent.default", _focusVisible: { outlineColor: «wrong-role»"accent.default" }
bg: «wrong-role»"fg.muted/20", color: «wrong-role»"bg.canvas!", "& svg": { fill: «wrong-role»"{colors.bg.subtle}" }
fill: "bg.subtle", stroke: "bg.surface", outlineColor: "accent.default"
border: «raw-length»«wrong-role»"1px solid fg.muted"
border: «raw-length»"1px solid {colors.border.default}", _focus: { outline: «wrong-role»"thin solid token(colors.accent.default)" }
bg: «wrong-role»"var(--colors-fg-muted)", color: "var(--colors-fg-on-accent)"
"& svg": { color: "danger.default" }
bg: «palette»"blue.600", color: «palette»"red.500/40", boxShadow: «palette»"0 0 {colors.gray.200}"
colorPalette: «palette»"blue", color: "colorPalette.text"
colorPalette: "danger"
"""

NAMES = r"""
fontWeight: «unknown-token»"bold", fontSize: «unknown-token»"3xl", p: «unknown-token»"7"
fontFamily: «unknown-token»"Inter", bg: «unknown-token»"surface.raised", color: «unknown-token»"primary"
fontFamily: «unknown-token»"'Helvetica Neue', sans-serif", boxShadow: «unknown-token»"lg"
bg: «unknown-token»"blue.950", rounded: «unknown-token»"xl", mt: «unknown-token»"-7", gap: «unknown-token»"1.5"
color: «unknown-token»"{colors.fg.subtle}", bg: «unknown-token»"var(--colors-bg-raised)"
fontWeight: «unknown-token»"normal", lineHeight: «unknown-token»"relaxed", w: «unknown-token»"huge"
color: «unknown-token»"colors.fg.muted", mt: "{spacing.-2}", "--ink": "colors.fg.muted"
color: "inherit", bg: "unset", fontSize: "initial", p: "revert", m: "auto", fill: "none"
bg: "accent.default/20", color: "fg.muted!", p: "4 !important", mt: "-2", gap: "{spacing.2}"
width: "1/2", height: "fit-content", maxW: "none", minH: "screen", boxShadow: "none", m: "0 auto"
display: "flex", cursor: "pointer", textDecoration: "underline", animation: "spin 1s", border: "none"
lineHeight: «unknown-token»1.4, zIndex: «unknown-token»"50", _hover: { zIndex: 0, opacity: 0.4 }
color: "var(--mine)", bg: `bg.${surface}`, transitionTimingFunction: "swift"
flexDirection: { base: "column", «unknown-breakpoint»tablet: "row" }
p: { base: "2", «unknown-breakpoint»"2xl": "4", mdDown: "1", smToLg: "3", _dark: "4" }
«unknown-breakpoint»tablet: { p: "4", m: «raw-length»"1px" }
«unknown-breakpoint»tablet: { _hover: { p: "4" } }
color: { «unknown-breakpoint»tablet: { _hover: "fg.muted" } }
md: { p: "4" }, "& > p": { p: "4" }, "@media print": { p: "4" }, svg: { p: "4" }
«unknown-breakpoint»_hovr: { p: «unknown-token»"7" }, color: { _hover: "fg.muted", «unknown-breakpoint»_drak: "fg.default" }
_groupHover: { p: "4" }, _osDark: { p: "4" }, "_x &": { p: "4" }, _before: { p: "4" }
hideFrom: «unknown-breakpoint»"tablet", hideBelow: "md!", md: { hideFrom: «raw-length»"600px", hideBelow: «unknown-breakpoint»"2xl" }
someNewProperty: { base: "a", md: "b" }
"""

CODE = r"""
<p style={{ fontWeight: "bold", fontFamily: "Inter", padding: "7" }} />
<p style={{ fontFamily: «unknown-token»"Inter, sans-serif" }} />
<p style={{ background: «wrong-role»"var(--colors-fg-muted)" }} />
<Card mt=«unknown-token»"7" mb={{ base: "2", «unknown-breakpoint»tablet: "4" }} />
cva({ variants: { color: { tablet: { p: "4" } }, size: { md: { p: "4" }, huge: { p: "8" } } } })
<styled.p «unknown-breakpoint»_hovr={{ p: «unknown-token»"7" }} _hover={{ p: "4" }} style={{ _hovr: {} }} />
<Card «styled-from-outside»_hovr={{ p: "4" }} />
sva({ slots: ["tablet"], base: { tablet: { p: "4" } } })
<svg className={css({ color: "danger.default" })} />
const alarm = css({ color: "danger.default" }); <span className={alarm}><svg /></span>
import { token } from "styled-system/tokens"; <p style={{ color: token(«wrong-role»"colors.bg.canvas") }} />
const shade = "600"; css({ bg: «palette»`blue.${shade}` })
"""


@pytest.mark.parametrize("entries", examples(ROLES) + examples(NAMES))
def test_tokens_in_a_style(entries):
    assert_marked(f"{IMPORTS}css({{ {entries} }});")


@pytest.mark.parametrize("code", examples(CODE))
def test_tokens_elsewhere(code):
    assert_marked(IMPORTS + code)


def test_a_system_of_plain_variables_has_families_by_stem(tmp_path):
    (tmp_path / "tokens.css").write_text(
        ":root { --space-1: 4px; --space-2: 8px; --space-3: 12px }"
    )
    sheet = (
        "a { top: «unknown-token»var(--space-9); left: var(--space-1); gap: var(--space-for-bar) }"
    )
    assert_marked({"a.css": sheet}, load_system_at(tmp_path / "tokens.css"))


def test_a_grey_is_replaced_by_a_grey():
    [found] = assert_marked('css({ bg: «wrong-role»"fg.muted" })')
    assert found.suggestion.startswith("bg.")


def test_the_suggestion_does_the_job():
    found = assert_marked(
        IMPORTS + 'css({ color: «wrong-role»"danger.default", bg: «palette»"blue.600", '
        'fontWeight: «unknown-token»"bold", fill: «unknown-token»"fg.mutd" })'
    )
    assert [v.suggestion for v in found] == ["danger.text", "info.default", "semibold", "fg.muted"]


def test_a_wrong_condition_or_breakpoint_is_told_what_there_is():
    found = assert_marked(
        'css({ «unknown-breakpoint»_hovr: { p: "4" }, hideFrom: «unknown-breakpoint»"phone" })'
    )
    assert [violation.message for violation in found] == [
        "_hovr is not a condition. Use _hover.",
        "phone is not a breakpoint. Use one of: sm, md, lg, xl.",
    ]


def test_no_condition_is_unknown_to_a_system_that_lists_none(tailwind4):
    assert_marked('css({ _hover: { display: "none" }, hideFrom: "tablet" })', tailwind4)
