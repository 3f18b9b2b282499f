import re
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from vektos_pipeline.chat.checking.paragraphs import check_paragraph
from vektos_pipeline.chat.terminal import AnswerPrinter
from vektos_pipeline.web.chat_view import TurnView

_TAGS = "p|br|em|strong|s|code|pre|h3|hr|blockquote|ul|ol|li|table|thead|tbody|tr|th|td"
_ALLOWED = re.compile(rf'</?({_TAGS})( (class="number"|start="\d+"|data-label="[^"<>]*"))*>')
_PIECES = [*'`|\n*#>"\\\ue000\ue001', "```", "\n|-|\n", "[[x]]", "99", "<a>", "[a](b)", "- ", " "]


def assert_is_text_with_every_mark(written):
    paragraph, view = check_paragraph(written, {}), TurnView("turn")
    marks = view.marks(paragraph)
    html = view.prose(paragraph, marks, lambda mark, _: f"<{mark.id}>")
    drawn = re.findall("<([^>]*)>", _ALLOWED.sub("", html))
    assert sorted(drawn) == sorted(mark.id for mark in marks)


@pytest.mark.parametrize(
    "written",
    ["| a [[x]] |\n|-|\n| b | 99 |", '```"><a> [[x]]\ncode\n```', "<https://example.com> ![a](b)"],
)
def test_no_markup_gets_through_and_no_warning_is_dropped(written):
    assert_is_text_with_every_mark(written)


@given(st.lists(st.sampled_from(_PIECES)).map("".join))
def test_that_holds_for_any_text(written):
    assert_is_text_with_every_mark(written)


def test_a_terminal_draws_markdown_and_runs_no_escape_sequence():
    out = Console(file=StringIO(), force_terminal=True, color_system=None, width=200)
    written = "| **Name** | Count |\n|-|-|\n| `a`\x1bc | 99 |"
    AnswerPrinter(out, out).show(check_paragraph(written, {}))
    shown = out.file.getvalue()
    assert not set(shown) & set("|*`\x1b")
    assert "99 (not verified: " in shown
