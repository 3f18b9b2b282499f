"""The packed tarball, in an app that is set up as the package's README says."""

import pytest

from tests.design_system.installed import APP, run_tool

GOOD_PAGE = (APP / "src/page.tsx").read_text()
TOOLS = {"tsc": ["tsc"], "oxlint": ["oxlint", "src"], "build": ["vite", "build"]}


def check(app, tool, page):
    (app / "src/page.tsx").write_text(page)
    return run_tool(app, *TOOLS[tool])


@pytest.mark.parametrize("tool", ["tsc", "oxlint"])
def test_a_page_of_tokens_passes(app, tool):
    code, output = check(app, tool, GOOD_PAGE)
    assert code == 0, output


def test_the_build_has_the_styles_of_components_layout_props_and_both_themes(app):
    code, output = check(app, "build", GOOD_PAGE)
    assert code == 0, output
    css = next(app.glob("dist/assets/*.css")).read_text()
    assert "color:var(--colors-fg-on-accent)" in css
    assert "margin-left:var(--spacing-12)" in css
    assert "[data-theme=dark]" in css


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize(
    ("right", "wrong"),
    [('"fg.muted!"', '"#ff0000"'), ('md: "8"', 'md: "13px"'), ('ml="12"', 'ml="7"')],
    ids=["colour", "length", "layout-prop"],
)
def test_a_wrong_value_stops_the_tool(app, tool, right, wrong):
    code, output = check(app, tool, GOOD_PAGE.replace(right, wrong))
    assert code != 0
    assert "page.tsx" in output
    if tool == "build":
        assert "not @vektos/ds tokens" in output
        assert wrong[wrong.index('"') :] in output


def test_oxlint_refuses_the_escape_hatch_that_the_types_allow(app):
    code, output = check(app, "oxlint", GOOD_PAGE.replace('"fg.muted!"', '"[#ff0000]"'))
    assert code != 0
    assert "no-escape-hatch" in output
