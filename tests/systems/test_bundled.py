import json

from hypothesis import given
from hypothesis import strategies as st

from tests.support.files import write
from tests.systems.projects import tokens
from vektos_pipeline.config.file import ConfigFile, read_toml
from vektos_pipeline.systems.bundle import render_bundled, render_stock_theme
from vektos_pipeline.systems.loading import BUNDLED_JSON, bundled_system, load_system
from vektos_pipeline.systems.model import Component, DesignSystem, Prop, Tailwind, Token
from vektos_pipeline.systems.serial import from_json, to_json
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.systems.tokens.tailwind4 import STOCK_THEME

REMEDY = "Run `python -m vektos_pipeline.systems.bundle`."


def test_the_shipped_system_is_current():
    is_current = BUNDLED_JSON.read_text(encoding="utf-8") == render_bundled()
    assert is_current, REMEDY


def test_the_shipped_tailwind_theme_is_current():
    assert STOCK_THEME.read_text(encoding="utf-8") == render_stock_theme(), REMEDY


def test_colours_have_both_themes_and_their_roles():
    colors = tokens(bundled_system())
    assert colors["fg.default"].values == {
        "light": colors["gray.900"].values["light"],
        "dark": colors["gray.50"].values["light"],
    }
    assert colors["fg.onAccent"].variable == "--colors-fg-on-accent"
    assert colors["fg.onAccent"].roles == ("text", "icon")
    assert colors["accent.default"].roles == ("background", "border", "icon")
    assert colors["danger.subtle"].roles == ("background",)
    assert sum(color.palette for color in colors.values()) == 60
    assert not colors["transparent"].palette


def test_components_have_only_their_own_props():
    system = bundled_system()
    button = next(component for component in system.components if component.name == "Button")
    props = {prop.name: prop for prop in button.props}
    assert list(props) == ["variant", "size", "UNSAFE_className", "UNSAFE_style"]
    assert props["variant"].choices == ("primary", "secondary", "ghost", "danger")
    assert (button.element, button.open_props, button.governed) == ("button", False, True)
    assert all(component.examples for component in system.components)
    assert len(system.kinds) == len(system.components)
    assert not any("maintainers" in rule.markdown for rule in system.rules)


def test_package_name_renames_it_in_its_examples_too(tmp_path):
    system = load_system(ConfigFile(tmp_path / "vektos.toml", {"package_name": "@acme/ui"}))
    assert system.packages == ("@acme/ui", "@vektos/ds")
    assert 'from "@acme/ui"' in system.components[0].examples[0].code


def test_its_snapshot_holds_what_was_written_and_nothing_generated(tmp_path):
    snapshot = snapshot_system(ConfigFile(tmp_path / "vektos.toml"))
    assert snapshot.bundled
    assert {"system/panda.config.ts", "system/src/components/Button.tsx"} <= snapshot.files.keys()
    assert not any("node_modules" in path or "styled-system" in path for path in snapshot.files)


def test_a_teams_snapshot_is_the_same_wherever_it_is_checked_out(tmp_path):
    files = {
        "vektos.toml": '[design_system]\ntokens = "ui/theme.css"\nrules = "ui"',
        "ui/theme.css": '@import "./colors/base.css";',
        "ui/colors/base.css": ":root { --ink: #111 }",
        "ui/forms.md": "Label every field.",
        "ui/.npmrc": "private",
    }
    first, second = (
        snapshot_system(read_toml(write(tmp_path / place, files) / "vektos.toml"))
        for place in ("here", "over/there")
    )
    assert first == second
    assert list(first.files) == ["system/colors/base.css", "system/forms.md", "system/theme.css"]


words = st.lists(st.text(max_size=3), max_size=2).map(tuple)
props = st.builds(Prop, st.sampled_from("ab"), required=st.booleans(), choices=words)
systems = st.builds(
    DesignSystem,
    st.text(),
    st.just("tailwind"),
    tokens=st.lists(
        st.builds(Token, st.text(), st.text(), st.just({"light": "0"}), roles=words), max_size=2
    ).map(tuple),
    components=st.lists(
        st.builds(Component, st.text(), st.none() | st.lists(props, max_size=3).map(tuple)),
        max_size=3,
    ).map(tuple),
    exports=st.none() | words,
    keywords=st.dictionaries(st.text(), words, max_size=2),
    tailwind=st.none() | st.builds(Tailwind, st.just(4), classes=words),
)


@given(systems)
def test_json_gives_the_same_system_back(system):
    assert from_json(to_json(system)) == system


def test_json_from_a_later_version_is_read():
    token = {"category": "colors", "name": "ink", "values": {"light": "#111"}, "later": 1}
    text = json.dumps({"name": "ui", "styling": "css", "tokens": [token], "later": {}})
    assert from_json(text).tokens == (Token("colors", "ink", {"light": "#111"}),)
