import pytest

from tests.audit.systems import COPIED, THEMED
from vektos_pipeline.audit.mentions import mentions, mentions_rule
from vektos_pipeline.bundled import bundled
from vektos_pipeline.systems.loading import bundled_system

BUNDLED = bundled_system()


@pytest.mark.parametrize(
    ("text", "name", "system", "expected"),
    [
        ("Muted text is `fg.muted`.", "var(--colors-fg-muted)", BUNDLED, True),
        ("Write fg.muted.", "{colors.fg.muted}", BUNDLED, True),
        ("`fg.{default,muted}`", "fg.muted", BUNDLED, True),
        ("`fg.*` is for text", "fg.muted", BUNDLED, True),
        ("| `accent`, `danger` | `.subtle` for backgrounds |", "danger.subtle", BUNDLED, True),
        ("`fg.default`, and a muted tone", "fg.muted", BUNDLED, False),
        ("Widths `xs` to `6xl`", "4xl", BUNDLED, True),
        ("Label all text fields.", "TextField", BUNDLED, True),
        ("Keep text short.", "Text", BUNDLED, False),
        ("Use `--muted-foreground`.", "hover:text-muted-foreground/80", COPIED, True),
        ("Use `bg-primary`.", "text-primary", COPIED, True),
        ("Use `text-primary-foreground`.", "bg-primary", COPIED, False),
        ("See components/ui/button.tsx", "Button", COPIED, True),
        ("Use `text.secondary`.", "theme.palette.text.secondary", THEMED, True),
        ("Use `text.primary`.", "theme.palette.text.secondary", THEMED, False),
    ],
)
def test_a_name_is_mentioned_in_any_of_its_spellings(text, name, system, expected):
    assert mentions(text, name, system) is expected


def test_a_rule_is_mentioned_by_its_subject():
    guide = (bundled("design_system") / "AGENTS.md").read_text()
    for rule in ("raw-color", "raw-length", "native-element", "foreign-ui", "styled-from-outside"):
        assert mentions_rule(guide, rule), rule
        assert mentions_rule("Run the tests before you commit.", rule) is False
    assert mentions_rule(guide, "a-rule-of-the-team") is None
