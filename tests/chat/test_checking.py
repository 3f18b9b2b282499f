import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.chat.answers import Source
from vektos_pipeline.chat.checking.paragraphs import check_paragraph, split_paragraphs

RUN = "pilot-0123456789ab"
SOURCES = {
    source.id: source
    for source in (
        Source(
            "rule",
            "document",
            "1.4.10 Reflow, Level AA",
            "Text **doesn’t** pass under 4.5:1.\nKeep it for five years, or pay EUR 2 million.",
            "https://example.com/rule",
        ),
        Source("a", "data", "bare", "findings: 1234\npass_rate: 0.3333\ndiff: -2.5"),
        Source("b", "data", "guided", "findings: 3\nmean: 6.8"),
        Source(
            f"run:{RUN}",
            "data",
            f"Run {RUN}",
            "model: gpt-4o\nviolations: 8\ngate: review\ntask: send-money",
            run_id=RUN,
        ),
        Source("code", "document", "page.tsx", "const ROWS = 8, GAP = 10;", run_id=RUN),
        Source("e", "data", "", "wcag: 1.4.3"),
        Source("c", "data", "", "task: sign-up\nfindings: 10\nruns_with_findings: 7\nruns: 12"),
        Source(
            "context:d",
            "data",
            "",
            "score: 60.5\nscore_high: 75.8\ncompletion_rate: 0.8\npass_rate: 0.5\n"
            "total_cost_usd: 0.9\nanswer: It cut them by 93% (83% to 97%).",
        ),
    )
}


def unverified(text):
    return [part.text for part in check_paragraph(text, SOURCES).parts if part.problem]


@pytest.mark.parametrize(
    "text",
    [
        'It needs 4.5:1 [[rule | "text doesn\'t pass under 4.5:1. Keep it"]].',
        "Under 1.4.10 of WCAG 2.2, 5 years or €2,000,000 [[rule|for five years]].",
        "Bare has 1,234 findings, 2.5 fewer, and passes 33% or 33.3 percent or 0.3 [[a]].",
        "Bare has 1234 [[a]] and guided three [[b]].",
        "| Task | Findings | Runs |\n|-|-|-|\n| `sign-up` | 10 | 7 of 12 [[c]] |",
        "It scores 60.5, and at best 75.8. 50% of runs pass, for $0.90 in total [[context:d]].",
        "Two things stand out. No `raw-color` findings are listed [[c]].",
        "- [x] It needs `min-width: 24px` [[rule | Keep it]].",
        f"It was held for review, and never passed the gate [[run:{RUN}]].",
        "It shows 8 rows [[code | ROWS = 8]], which fails 1.4.3 [[e]].",
        "They have 1234 and 3 [[a]], [[b]].",
        "According to [[a]], there are 1234. Guided has 3 [[b]].",
        f'1. The "worst" is {RUN}, by gpt-4o, with 8 [[run:{RUN}]].\n2. See https://example.com/rule.',
    ],
)
def test_what_is_in_its_source_passes(text):
    assert unverified(text) == []


@pytest.mark.parametrize(
    ("text", "caught"),
    [
        ("So it says [[wcag22#9.9.9 | anything]].", ["[wcag22#9.9.9]"]),
        ("So it says [[rule | Text does pass under 4.5:1]].", ["[rule]"]),
        ("So it says [[rule | pass under 4]].", ["[rule]"]),
        ("So it says [[rule | 5:1]].", ["[rule]"]),
        ("So it says [[rule | Text … pass]].", ["[rule]"]),
        ("So it says [[rule | .]].", ["[rule]"]),
        ("So it says [[rule]].", ["[rule]"]),
        ("It says “keep it for ever” [[rule | Keep it]].", ["“keep it for ever”"]),
        ("> keep it for ever\n[[rule | Keep it]]", ["keep it for ever"]),
        ("It is worst [[run:pilot-ffffffffffff]].", ["[run:pilot-ffffffffffff]"]),
        ("See pilot-abcdefabcdef [[a]].", ["pilot-abcdefabcdef"]),
        ("It needs 3:1 for ten years [[rule | Keep it]].", ["3:1", "ten"]),
        ("See 1.4.1 and Article 13 [[rule | Keep it]].", ["1.4.1", "Article 13"]),
        ("Bare has 3 [[a]]. Guided has 1234 [[b]].", ["3", "1234"]),
        ("Bare has 3 [[a]] and guided 1234 [[b]].", ["3", "1234"]),
        ("It has 123, or 34%, or 1234 million [[a]].", ["123", "34%", "1234 million"]),
        ("It has -3, or 7 [[b]].", ["-3", "7"]),
        ("So it says [3], and [[b] too [[b]].", ["[3]", "[["]),
        ("It is level A, not Level AA [[rule | Keep it]].", ["level A"]),
        ("It has 3 [[b]], as [source], [b] and [x] show.", ["[source]", "[b]", "[x]"]),
        ("It has 3 [[b]], as [context:d] shows.", ["[context:d]"]),
        ("It has 12 findings, or 7 [[c]].", ["12", "7"]),
        ("It scores 75.8 [[context:d]].", ["75.8"]),
        ("It cut them by 97% [[context:d]].", ["97%"]),
        ("80% pass, for $0.90 a run [[context:d]].", ["80%", "0.90"]),
        ("That is ten times more, or tenfold [[c]].", ["ten", "tenfold"]),
        ("It has `findings: 47` [[c]].", ["47"]),
        (f'It passed the gate and shows "Sent" [[run:{RUN}]].', ["passed the gate", '"Sent"']),
        ("The task is send-money [[c]].", ["[c]"]),
        ("It is so in France [[rule | Keep it]].", ["France"]),
        ("It shows 10 rows [[code | ROWS = 8]].", ["10"]),
        ("They fail 1.4.10 [[e]].", ["1.4.10"]),
        ("It has 10 findings in all 12 runs [[c]].", ["12"]),
        ("It has 1234.", ["1234"]),
        (f"It has {'9' * 40} [[b]].", ["9" * 40]),
        ("It has 1234 [[rule | changed]].", ["1234", "[rule]"]),
        ("See https://example.com/?q=secret [[a]].", ["https://example.com/?q=secret"]),
    ],
)
def test_what_is_not_is_marked(text, caught):
    assert unverified(text) == caught


def test_a_long_citation_after_a_full_stop_takes_no_time():
    assert unverified(f"So. [[rule | Keep it{' ' * 500}]]. On.") == []


def test_a_paragraph_ends_outside_code_and_not_after_a_lead_in():
    whole = ["Do:\n\n- this", "```\na\n\nb\n```", "| 3 |\n\nFrom [[b]].", "Unfinished"]
    assert split_paragraphs("\n\n".join(whole)) == whole


def test_a_failed_citation_keeps_neither_its_source_nor_its_quotation():
    (part,) = check_paragraph("[[rule | Text does pass]]", SOURCES).parts
    assert (part.kind, part.source, part.text) == ("unverified", None, "[rule]")


_PIECES = [
    "[[",
    "]]",
    "|",
    "a",
    "b",
    '"',
    "3",
    ".",
    ",",
    "-",
    "%",
    " ",
    "\n",
    "> ",
    "٣",
    "\u017fix",
]


@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=3)).map("".join))
def test_prose_is_never_lost_and_only_what_was_read_is_cited(text):
    parts = check_paragraph(text, SOURCES).parts
    assert all(part.source in SOURCES.values() for part in parts if part.kind == "citation")
    assert "[[" in text or "".join(part.text for part in parts) == text
