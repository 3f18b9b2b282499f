import pytest

from tests.support.marked import assert_marked
from tests.systems.projects import SHADCN_CSS, load, tokens
from vektos_pipeline.errors import UserError


def test_shadcns_inline_theme_reads_through_to_both_themes(tmp_path):
    system = load(tmp_path, {"globals.css": SHADCN_CSS})
    colors = tokens(system)
    assert colors["primary"].values == {"light": "#111", "dark": "#eee"}
    assert colors["primary"].variable == "--primary"
    assert tokens(system, "radii")["sm"].values == {"light": "calc(0.625rem - 4px)"}
    assert tokens(system, "fonts")["sans"].values == {"light": "var(--font-sans)"}
    assert colors["primary-foreground"].roles == ("text", "icon")
    assert "text" not in colors["muted"].roles
    assert colors["primary"].roles == colors["background"].roles == ()
    assert "--radius" in system.variables


def test_the_stock_theme_is_kept_and_marked(tmp_path):
    system = load(tmp_path, {"globals.css": SHADCN_CSS})
    colors = tokens(system)
    assert all(colors[name].stock and colors[name].palette for name in ("blue-600", "white"))
    assert (colors["primary"].stock, colors["primary"].palette) == (False, False)
    assert tokens(system, "spacing")["1.5"].values == {"light": "0.375rem"}
    assert "sm--line-height" not in tokens(system, "fontSizes")
    assert system.breakpoints == ("sm", "md", "lg", "xl", "2xl")
    assert (system.tailwind.version, system.tailwind.spacing_unit) == (4, "0.25rem")


def test_stock_colours_are_no_palette_for_a_team_that_has_no_others(tmp_path):
    system = load(tmp_path, {"app.css": '@import "tailwindcss";'})
    assert not tokens(system)["blue-600"].palette


def test_initial_clears_one_namespace(tmp_path):
    css = (
        "@theme { --color-*: initial; --font-*: initial; --radius-xl: initial; --color-ink: #111 }"
    )
    system = load(tmp_path, {"theme.css": css})
    assert list(tokens(system)) == ["ink"]
    assert not tokens(system, "fonts")
    assert "bold" in tokens(system, "fontWeights")
    assert {"lg", "xl"} & tokens(system, "radii").keys() == {"lg"}


def test_initial_clears_everything(tmp_path):
    system = load(tmp_path, {"theme.css": "@theme { --*: initial; --spacing-gutter: 2rem; }"})
    assert [(token.category, token.name) for token in system.tokens] == [("spacing", "gutter")]
    assert system.tailwind.spacing_unit is None


def test_imports_keyframes_utilities_and_a_prefix(tmp_path):
    files = {
        "app.css": '@import "tailwindcss" prefix(tw); @import "@acme/tokens"; @import "./app.css";'
        "@utility tab-* { tab-size: 4 } @layer components { .text-lead { color: red } }"
        "@layer base { [data-theme=dark] { --color-ink: #eee } }",
        "node_modules/@acme/tokens/package.json": {"exports": {".": {"style": "./t.css"}}},
        "node_modules/@acme/tokens/t.css": "@theme { @keyframes a { to { top: 0 } } "
        "--color-ink: #111; --text-color-link: blue; --spacing-2\\.5: 11px }",
    }
    system = load(tmp_path, files)
    assert tokens(system)["ink"].values == {"light": "#111", "dark": "#eee"}
    assert tokens(system)["ink"].variable == "--tw-color-ink"
    assert tokens(system)["link"].roles == ("text", "icon")
    assert tokens(system, "spacing")["2.5"].values == {"light": "11px"}
    assert (system.tailwind.prefix, system.tailwind.classes) == ("tw:", ("tab-*", "text-lead"))


def test_the_installed_tailwinds_theme_is_the_stock_one(tmp_path):
    theme = "@theme default { --color-old-500: #123456; }"
    files = {"app.css": SHADCN_CSS, "node_modules/tailwindcss/theme.css": theme}
    assert [t.name for t in load(tmp_path, files).tokens if t.stock] == ["old-500"]


def test_version_3_with_a_preset_a_plugin_and_variables(tmp_path):
    files = {
        "vektos.toml": '[design_system]\ntokens = ["tailwind.config.ts", "globals.css"]',
        "globals.css": "@tailwind base; @layer base { :root { --primary: 222 47% 11% } "
        ".dark { --primary: 210 40% 98% } }",
        "preset.cjs": 'module.exports = { theme: { borderRadius: { DEFAULT: "6px" } } };',
        "tailwind.config.ts": """
            import plugin from "tailwindcss/plugin";
            import colors from "tailwindcss/colors";
            console.log("noise");
            export default {
              prefix: "tw-",
              presets: [require("./preset.cjs")],
              plugins: [plugin(({ addUtilities }) => addUtilities({ ".text-lead": { top: "0" } }))],
              theme: { extend: {
                screens: { tablet: "900px" },
                colors: { ok: colors.green[600], primary: {
                  DEFAULT: "hsl(var(--primary) / <alpha-value>)", foreground: "#fff" } },
                textColor: { link: "#00f" },
                fontSize: { hero: ["clamp(2rem, 5vw, 3rem)", "1.1"],
                  tiny: ["9px", { lineHeight: "1" }] },
              } },
            } satisfies object;""",
    }
    system = load(tmp_path, files)
    colors, sizes = tokens(system), tokens(system, "fontSizes")
    assert colors["primary"].values == {"light": "hsl(222 47% 11%)", "dark": "hsl(210 40% 98%)"}
    assert {name for name in colors if not colors[name].stock} == {
        "ok",
        "primary",
        "primary-foreground",
        "link",
    }
    assert (colors["red-500"].palette, colors["transparent"].palette) == (True, False)
    assert colors["link"].roles == ("text", "icon")
    assert sizes["hero"].values["light"] == "clamp(2rem, 5vw, 3rem)"
    assert sizes["tiny"].values["light"] == "9px"
    assert list(tokens(system, "radii")) == ["DEFAULT"]
    assert "tablet" in system.breakpoints
    assert (system.tailwind.version, system.tailwind.prefix) == (3, "tw-")
    assert "text-lead" in system.tailwind.classes


def test_version_4_takes_the_tokens_of_an_older_configuration(tmp_path):
    files = {
        "app.css": '@import "tailwindcss"; @config "./tailwind.config.js";',
        "tailwind.config.js": 'module.exports = { theme: { extend: { colors: { ink: "#111" } } } }',
    }
    system = load(tmp_path, files)
    assert (system.tailwind.version, tokens(system)["ink"].values) == (4, {"light": "#111"})


def test_a_configuration_that_fails_says_why(tmp_path):
    with pytest.raises(UserError, match=r"(?s)tailwind\.config\.js cannot be loaded.*not-there"):
        load(tmp_path, {"tailwind.config.js": 'module.exports = require("not-there")'})


PLUGIN = """
const plugin = require("tailwindcss/plugin");
module.exports = plugin.withOptions(
  ({ shades }) => ({ addBase, addComponents }) => {
    addBase({ ":root": { "--base": shades[0], "--edge": "#111" }, ".dark": { "--base": shades[1] } });
    addComponents({ ".text-lead": { top: 0 } });
  },
  () => ({ theme: { extend: { colors: { base: "var(--base)", edge: "var(--edge)", ink: "red" } } } }),
);
"""  # noqa: E501


def test_version_4_runs_plugins_with_their_options_below_the_teams_theme(tmp_path):
    theme = """@import "tailwindcss";
        @plugin "acme" { shades: "#fff", "#000"; }
        @plugin "@tailwindcss/typography";
        @theme { --color-ink: #123; }
        :root { --edge: #222; }"""
    package = {"node_modules/acme/package.json": {}, "node_modules/acme/index.js": PLUGIN}
    system = load(tmp_path, {"theme.css": theme, **package})
    assert {name: tokens(system)[name].values for name in ("base", "edge", "ink")} == {
        "base": {"light": "#fff", "dark": "#000"},
        "edge": {"light": "#222"},
        "ink": {"light": "#123"},
    }
    assert_marked('<p className="bg-base text-lead «unknown-token»bg-bass" />', system)


@pytest.mark.parametrize(
    "files",
    [
        {"theme.css": '@import "tailwindcss"; @plugin "daisyui"; @theme { --color-ink: #123; }'},
        {"tailwind.config.ts": 'import { ui } from "daisyui"; export default { plugins: [ui()] };'},
    ],
)
def test_the_names_of_a_plugin_that_is_not_installed_are_not_unknown(tmp_path, files):
    system = load(tmp_path, files)
    assert system.tailwind.unread_plugins == ("daisyui",)
    assert_marked('<p className="bg-base-200 rounded-box «escape-hatch»bg-[#123]" />', system)


def test_a_preset_that_is_not_installed_is_an_error(tmp_path):
    with pytest.raises(UserError, match=r"tailwind\.config\.js.*(?s:.*)acme-preset"):
        load(
            tmp_path,
            {"tailwind.config.js": 'module.exports = { presets: [require("acme-preset")] };'},
        )


def test_a_stock_colour_that_the_team_lists_again_is_its_own(tmp_path):
    config = 'module.exports = { theme: { extend: { colors: { indigo: { 600: "#4f46e5" } } } } };'
    system = load(tmp_path, {"tailwind.config.js": config})
    palette = {token.name: token.palette for token in system.tokens if token.category == "colors"}
    assert (palette["indigo-600"], palette["red-600"]) == (False, True)
