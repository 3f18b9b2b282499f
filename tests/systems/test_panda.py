import pytest

from tests.systems.projects import load, tokens
from vektos_pipeline.errors import UserError

FILES = {
    "panda.config.ts": """
        import { defineConfig } from "@pandacss/dev";
        export default defineConfig({
          prefix: "acme",
          importMap: "@acme/styled",
          presets: ["@pandacss/preset-panda", "@acme/preset"],
          conditions: { extend: { busy: "&[aria-busy]" } },
          utilities: { extend: { tint: { shorthand: "ti", values: "colors" } } },
          themes: { sea: { semanticTokens: { colors: { ink: { value: "navy" } } } } },
        });""",
    "node_modules/@acme/preset/package.json": {"name": "@acme/preset", "main": "index.js"},
    "node_modules/@acme/preset/index.js": """
        export default { name: "acme", theme: { extend: {
          tokens: { shadows: { card: {
            value: { offsetX: 0, offsetY: 1, blur: 2, spread: 0, color: "black" } } } },
          textStyles: { lead: { value: { fontSize: "lg" } } },
          semanticTokens: { colors: {
            ink: { value: { _light: "{colors.black}", _dark: "{colors.white}" } },
            fg: { DEFAULT: { value: "{colors.ink}" } },
          } },
        } } };""",
}


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    return load(tmp_path_factory.mktemp("panda"), FILES)


def test_a_presets_tokens_resolve_in_every_theme(system):
    colors = tokens(system)
    assert colors["fg"].values == {"light": "#000", "dark": "#fff", "sea": "navy"}
    assert colors["fg"].variable == "--acme-colors-fg"
    assert tokens(system, "shadows")["card"].values == {"light": "0px 1px 2px 0px black"}
    assert "lead" in tokens(system, "textStyles")


def test_pandas_own_preset_is_stock(system):
    assert {token.name for token in system.tokens if not token.stock} == {
        "card",
        "lead",
        "ink",
        "fg",
    }
    assert tokens(system)["blue.600"].palette
    assert "-4" not in tokens(system, "spacing")


def test_style_props_and_conditions_are_pandas(system):
    expected = {"ti": "colors", "scrollMarginX": "spacing", "w": "sizes", "display": ""}
    assert {name: system.properties[name] for name in expected} == expected
    assert system.shorthands["ti"] == "tint"
    assert "1/2" in system.keywords["w"]
    assert {"_busy", "_hover", "mdDown"} <= set(system.conditions)
    assert "@acme/styled" in system.packages


def test_a_preset_that_needs_options_is_not_taken_for_an_empty_configuration(tmp_path):
    preset = "export const createPreset = ({ accent }) => ({ accent }); export const radii = [];"
    with pytest.raises(UserError, match="the configuration that calls it"):
        load(tmp_path, {"panda-preset.js": preset})
