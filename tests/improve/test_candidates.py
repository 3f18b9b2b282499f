from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.improve.support import ORIGINAL, fenced, planned
from vektos_pipeline.improve.candidates import Refused, check, file_in, team_code
from vektos_pipeline.improve.records import Round

WITH_EXAMPLE = "# Pages\n\n```tsx\n<Button />\n```\n\nDone.\n"


@pytest.mark.parametrize(
    "reply",
    [
        fenced(WITH_EXAMPLE),
        fenced(WITH_EXAMPLE).replace("\n", "\r\n"),
        f"```md\n{WITH_EXAMPLE}```",
        f"AGENTS.md\n~~~\n{WITH_EXAMPLE}~~~\nThat is all.",
    ],
)
def test_the_file_keeps_the_examples_in_it(reply):
    assert file_in(reply) == WITH_EXAMPLE


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("", "0 fenced blocks"),
        ("Use the tokens.", "0 fenced blocks"),
        (fenced("a\n") + fenced("b\n"), "2 fenced blocks"),
        (fenced(" \n"), "empty"),
        ("```md\nCut o", "never closed"),
    ],
)
def test_a_reply_with_no_one_file_is_refused(reply, reason):
    with pytest.raises(Refused, match=reason):
        file_in(reply)


@given(st.lists(st.sampled_from(["```", "```tsx", "~~~", "", "  a", "# b", "`c`"])))
def test_any_file_survives_a_stronger_fence(lines):
    text = "\n".join(["Start", *lines, "End\n"])
    assert file_in(fenced(text)) == text


def test_what_may_not_be_tested_is_refused_with_no_word_of_a_sealed_task(team, monkeypatch):
    monkeypatch.setenv("HOUSE_API_KEY", "k9Zq81xLw0pTr4")
    plan = planned(team, agents=["imported"], writer_model=None, max_tokens=50).job.plan

    for place, name in (("src", "PriceTag"), ("out", "DataGrid"), ("tasks/zsealed-a", "SeatMap")):
        Path(place).mkdir(exist_ok=True)
        Path(place, "own.tsx").write_text(f"export function {name}() {{}}")
    code = team_code(team, Path("out"))
    assert list(code.files) == ["src/own.tsx"]

    def refusal(text, plan=plan):
        try:
            return check(team, plan, text, [Round(0, ORIGINAL)], code)
        except Refused as reason:
            return str(reason)

    assert refusal("Use `Button`, and say hello.") is None
    assert "may have 50" in refusal("word " * 50)
    assert refusal(f"\n{ORIGINAL}\n") == "It is the same as original."
    assert refusal("The key is k9Zq81xLw0pTr4.") == "It holds a credential."
    assert refusal("Write Hello\nopen-a.") == "It holds a task's own text: 'Hello open-a'."
    assert refusal("Write Hello zsealed-a.") == "It holds a task's own text."
    assert "own text" in refusal("HELLO OPEN-B, to those who come by")
    assert refusal("Write Hello open-a.", replace(plan, text="Hello open-a")) is None
    assert "audit" in refusal('```tsx\nimport { Carousel } from "@vektos/ds";\n```')
    assert "front matter" in refusal("Pages.", replace(plan, skill_file="ds/SKILL.md"))
