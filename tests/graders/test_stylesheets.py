# ruff: noqa: E501 (one example a line)
import pytest

from tests.support.marked import assert_marked, examples

CSS = r"""
/* #fff */ #add { color: var(--colors-fg-muted); }
.a { background: «wrong-role»var(--colors-fg-muted); color: «palette»var(--colors-blue-600) }
@media (min-width: 640px) {⏎  .b { padding: «raw-length»12px; }⏎}
.a { border: «raw-color»1px solid #ccc !important; &:hover { COLOR: «raw-color»Red } top: «raw-length»1px }
a:hover { font-weight: «raw-number»600; font-family: Inter; line-height: 1.5; z-index: 3; margin: 0 }
.a { content: "é💶; #fff"; margin: /* 1px */ 0 /* 2px */ auto; color: «raw-color»#f00 }
.a { background: url(data:image/png;base64,AA#fff); width: 100%; font-size: «raw-length»90% }
@font-face { font-family: X; font-weight: 600 } @keyframes k { 50% { color: «raw-color»red } }
:root { --ink: «raw-color»red; --gap: «raw-length»3px; --colors-fg-muted: «raw-color»#000 } p { color: var(--ink) }
.a { color: «unknown-token»var(--colors-fg-mutd); background: var(--colors-new, inherit) }
«foreign-ui»@import "bootstrap/dist/css/bootstrap.css"; @import url(./own.css);
.a {⏎  «vektos-ignore»/* vektos-ignore: brand */⏎  color: «ignored:raw-color»#f60;⏎}
«lint-disable»/* stylelint-disable color-no-hex */
.a { color: «raw-color»#f00⏎
"""

EMBEDDED = r"""
declare const styled: any; styled.div`⏎  color: «raw-color»#333;⏎`;
styled(Card)`padding: «raw-length»${n}px; ${mixin}⏎ color: «raw-color»red;`
styled.div<{ on: boolean }>`color: ${(p) => (p.on ? «raw-color»"#0f0" : «raw-color»"#f00")};`
styled(Card)<Props>`top: «raw-length»1px`; styled.p.attrs({ color: "red" })`top: «raw-length»1px`
const ink = «raw-color»"#f00"; css`é: 0; border: 1px solid ${ink}; // top: 1px⏎ &:hover { top: «raw-length»2px }`
«foreign-ui»import s from "styled-components"; s.p`background: «wrong-role»var(--colors-fg-muted);`
const styled = { div: String.raw }; styled.div`color: #333;`; sql`color: #333;`
<style>{`.a { color: «raw-color»#f00 }`}</style>
const sheet = ".a { top: «raw-length»1px }"; <style dangerouslySetInnerHTML={{ __html: sheet }} />
"""


@pytest.mark.parametrize("sheet", examples(CSS))
def test_css_files(sheet):
    assert_marked({"globals.css": sheet})


@pytest.mark.parametrize("code", examples(EMBEDDED))
def test_css_in_scripts(code):
    assert_marked(code)
