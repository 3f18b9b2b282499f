import pytest
from hypothesis import given
from hypothesis import strategies as st

from vektos_pipeline.tasks.prompts import find_giveaways

COMPONENTS = {"Button", "Card", "Select", "TextField", "Dialog.Root"}
TOKENS = {"fg.muted", "muted-foreground", "primary", "4", "1.5", "full"}


def named(prompt):
    return [found.name for found in find_giveaways(prompt, COMPONENTS, TOKENS)]


@pytest.mark.parametrize(
    ("prompt", "name"),
    [
        ("Use a Button here.", "Button"),
        ("Wrap it in a\nCard.", "Card"),
        ("TextField is best.", "TextField"),
        ('Label it "TextField".', "TextField"),
        ("`Button` sends it.", "Button"),
        ("<Card> holds it.", "Card"),
        ("Ask in a Dialog.", "Dialog"),
        ("Open Dialog.Root.", "Dialog.Root"),
        ("Dates are fg.muted.", "fg.muted"),
        ("Dates are muted-foreground.", "muted-foreground"),
        ("Fill it with `primary`.", "primary"),
    ],
)
def test_a_name_from_the_system_is_found(prompt, name):
    assert named(prompt) == [name]


@pytest.mark.parametrize(
    "prompt",
    [
        "Show the card and a button.",
        "Select a date. Card details follow.",
        "Steps:\n\n- Select a date\n1. Card first\n2) Select more\n# Card",
        'The title is "Your Card controls", or “My Card”.',
        "The primary action shows 4 rows in full, at 1.5 times the fee, `4` at most.",
    ],
)
def test_plain_english_is_not(prompt):
    assert named(prompt) == []


@given(st.text())
def test_a_token_is_found_after_any_text(before):
    *_, last = find_giveaways(f"{before}\nuse fg.muted", COMPONENTS, TOKENS)
    assert (last.name, last.line) == ("fg.muted", before.count("\n") + 2)
