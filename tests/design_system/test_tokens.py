from itertools import product

import pytest

from vektos_pipeline.systems.loading import bundled_system

STATUSES = ["danger", "warning", "success", "info"]
HUES = ["accent", *STATUSES]
SURFACES = ["bg.canvas", "bg.surface", "bg.subtle", *(f"{hue}.subtle" for hue in HUES)]

TEXT_ON = [
    *product(["fg.default", "fg.muted", *(f"{hue}.text" for hue in HUES)], SURFACES),
    *product(["fg.inverse"], ["bg.inverse", *(f"{status}.default" for status in STATUSES)]),
    ("fg.onAccent", "accent.default"),
]
OUTLINE_ON = list(
    product(["border.strong", "border.focus", *(f"{s}.default" for s in STATUSES)], SURFACES)
)


def luminance(name, theme):
    token = next(t for t in bundled_system().tokens if (t.category, t.name) == ("colors", name))
    channels = [byte / 255 for byte in bytes.fromhex(token.values[theme].removeprefix("#"))]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(pair, theme):
    darker, lighter = sorted(luminance(name, theme) for name in pair)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(
    ("pairs", "least"), [(TEXT_ON, 4.5), (OUTLINE_ON, 3)], ids=["text", "outline"]
)
def test_colours_have_aa_contrast_on_their_backgrounds(pairs, least, theme):
    ratios = {pair: contrast(pair, theme) for pair in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}
