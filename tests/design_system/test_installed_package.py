"""The packed tarball, in an app that is set up as the package's README says."""

import pytest

from tests.design_system.installed import APP, run_tool

GOOD_PAGE = (APP / "src/page.tsx").read_text()
# With --quiet, oxlint prints only what stops it.
TOOLS = {"tsc": ["tsc"], "oxlint": ["oxlint", "--quiet", "src"], "build": ["vite", "build"]}
MISTAKES = {
    "colour": ('"fg.muted!"', '"#ff0000"'),
    "length": ('md: "8"', 'md: "13px"'),
    "layout-prop": ('ml="12"', 'ml="7"'),
    "escape-hatch": ('"fg.muted!"', '"[#ff0000]"'),
}


@pytest.fixture
def wrong_pages(app):
    """Beside the good page, a copy of it with each mistake."""
    for name, mistake in MISTAKES.items():
        (app / f"src/{name}.tsx").write_text(GOOD_PAGE.replace(*mistake))


@pytest.mark.parametrize("tool", ["tsc", "oxlint"])
def test_a_page_of_tokens_passes(app, tool):
    code, output = run_tool(app, *TOOLS[tool])
    assert code == 0, output


def test_the_build_has_the_styles_of_components_layout_props_and_both_themes(app):
    code, output = run_tool(app, *TOOLS["build"])
    assert code == 0, output
    css = next(app.glob("dist/assets/*.css")).read_text()
    assert "color:var(--colors-fg-on-accent)" in css
    assert "margin-left:var(--spacing-12)" in css
    assert "[data-theme=dark]" in css


@pytest.mark.usefixtures("wrong_pages")
@pytest.mark.parametrize("tool", TOOLS)
def test_each_wrong_value_stops_the_tool(app, tool):
    code, output = run_tool(app, *TOOLS[tool])
    refused = {name for name in (*MISTAKES, "page") if f"src/{name}.tsx" in output}
    assert code != 0
    # The escape hatch is deliberate, and so is the linter's alone to refuse.
    assert refused == set(MISTAKES) - (set() if tool == "oxlint" else {"escape-hatch"}), output
    if tool == "oxlint":
        assert "no-escape-hatch" in output
    if tool == "build":
        assert "not @vektos/ds tokens" in output
        assert all(value in output for value in ('"#ff0000"', '"13px"', '"7"'))
