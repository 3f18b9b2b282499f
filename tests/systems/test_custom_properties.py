import pytest

from tests.systems.projects import load, tokens, values
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.tokens.names import infer_category


@pytest.mark.parametrize(
    "css",
    [
        ":root { --ink: #111 } .dark { --ink: #eee }",
        '[data-theme="dark"] { --ink: #eee } :root, [data-theme="light"] { --ink: #111 }',
        ":ROOT { --ink: #111 !important; &.theme-dark { --ink: /* night */ #eee } }",
        "html { --ink: #111 } @media (prefers-color-scheme:dark) { :not(.light) { --ink: #eee } }",
        ":root { --ink: light-dark(#111, #eee) }",
        "@layer a { :where(.acme-theme) { --ink: #111 } :is(.dark, .dark-theme) { --ink: #eee } }",
        ".acme { --ink: #111 } .dark .acme { --ink: #eee }",
        '[data-mode="auto"][data-dark-theme="light"] { --ink: #111 } [data-dark] { --ink: #eee }',
        ":root { --ink: #111 } .dark { --ink: #eee } @media print { :root { --ink: red } }",
        ":root { --ink: #111 } .dark { --ink: #eee } .card:hover { --ink: red; --gap: 1px }",
    ],
)  # fmt: skip
def test_the_ways_to_write_a_dark_theme(tmp_path, css):
    assert values(load(tmp_path, {"t.css": css})) == {"ink": {"light": "#111", "dark": "#eee"}}


@pytest.mark.parametrize(
    "files",
    [
        {"dark-mode.css": ":root { --ink: #111 } .dark { --ink: #eee }"},
        {
            "all.css": ":root { --ink: #111 }",
            "dark.css": ":root { color-scheme: dark; --ink: #eee }",
        },
    ],
)
def test_a_files_name_gives_its_theme_unless_its_selectors_do(tmp_path, files):
    system = load(tmp_path, files | {"vektos.toml": 'design_system.tokens = "*.css"'})
    assert values(system) == {"ink": {"light": "#111", "dark": "#eee"}}


def test_references_follow_each_theme(tmp_path):
    css = """:root { --brand: red; --link: var(--brand); --edge: var(--gone, var(--brand)) }
             [data-theme=sea] { --brand: navy }"""
    found = values(load(tmp_path, {"t.css": css}))
    assert found["link"] == found["edge"] == {"light": "red", "sea": "navy"}


@pytest.mark.parametrize(
    ("name", "value", "category"),
    [
        ("--text-muted", "#555", "colors"),
        ("--primary", "222 47% 11%", "colors"),
        ("--text-sm", "0.875rem", "fontSizes"),
        ("--acme-fontSize-2", "14px", "fontSizes"),
        ("--font-weight-bold", "700", "fontWeights"),
        ("--font-body", "Inter, sans-serif", "fonts"),
        ("--line-height-2", "20px", "lineHeights"),
        ("--letter-spacing-1", "0.01em", "letterSpacings"),
        ("--space-2", "calc(8px * 1)", "spacing"),
        ("--border-radius-sm", "4px", "radii"),
        ("--border-width", "1px", "borderWidths"),
        ("--shadow-1", "0 1px rgb(0 0 0 / 0.1)", "shadows"),
        ("--shadow-2", "rgb(0 0 0) 0 1px, rgb(0 0 0) 0 2px", "shadows"),
        ("--fast", "120ms", "durations"),
        ("--cursor-button", "pointer", None),
    ],
)
def test_categories_are_inferred(name, value, category):
    assert infer_category(name, value) == category


@pytest.mark.parametrize(
    ("name", "roles"),
    [
        ("color-bg-muted", ("background",)),
        ("fgColor-onEmphasis", ("text", "icon")),
        ("button-primary-borderColor", ("border", "focus")),
        ("on-surface", ("text", "icon")),
        ("text-on-surface", ("text", "icon")),
        ("surface-foreground", ("text", "icon")),
        ("text-field-bg", ()),
        ("muted", ()),
        ("brand-default", ()),
    ],
)
def test_roles_follow_the_common_namings(tmp_path, name, roles):
    assert load(tmp_path, {"t.css": f":root {{ --{name}: red }}"}).tokens[0].roles == roles


def test_shades_are_a_palette_only_where_other_colours_are_made_of_them(tmp_path):
    shades = "--blue-500: blue; --red-500: red; --gray-100: light-dark(#eee, #111);"
    flat = load(tmp_path, {"flat.css": f":root {{ {shades} }}"})
    layered = load(tmp_path, {"layered.css": f":root {{ {shades} --link: var(--blue-500) }}"})
    assert not any(token.palette for token in flat.tokens)
    assert [token.name for token in layered.tokens if token.palette] == ["blue-500", "red-500"]


def test_the_configuration_overrides_what_is_inferred(tmp_path):
    files = {
        "t.css": ":root { --ink-1: red; --ink-rule: tan; --bg: #fff; --raw: blue; --u1: 4px }",
        "vektos.toml": """[design_system]
            tokens = "t.css"
            palette = "raw*"
            categories = { "--u*" = "spacing" }
            roles = { "ink*" = ["text", "icon"], "ink-rule" = "Border", bg = [] }""",
    }
    system = load(tmp_path, files)
    assert {name: (t.roles, t.palette) for name, t in tokens(system).items()} == {
        "ink-1": (("text", "icon"), False),
        "ink-rule": (("border",), False),
        "bg": ((), False),
        "raw": ((), True),
    }
    assert list(tokens(system, "spacing")) == ["u1"]


@pytest.mark.parametrize(
    ("css", "message"),
    [
        (" \n", r"t\.css is empty"),
        ("p { color: red }", r"No tokens were found in .*t\.css"),
        ("@theme {}", "No tokens were found"),
        (":root {\n--a: rgb(1 2 3;\n--b: red }", r"t\.css:2: this \( is never closed"),
        (":root { --a: red }\n}", r"t\.css:2: this } closes nothing"),
        (":root { --a: red;\n/* --b: tan; }", r"t\.css:2: this comment is never closed"),
        (":root {\n--a: red\n--b: tan }", r"t\.css:2: a ; is missing"),
        ("@theme {\n--color-a: red\n--color-b: tan }", r"t\.css:2: a ; is missing"),
        (":root { --a: var(--b); --b: var(--a) }", "cycle: --a → --b → --a"),
        ('@import "./gone.css";', r"t\.css:1: it imports \./gone\.css"),
        ("a{" * 5000 + "}" * 5000, "nests over 64"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_sources_are_refused(tmp_path, css, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, {"t.css": css})


def test_a_long_chain_of_imports_is_refused(tmp_path):
    files = {f"{n}.css": f'@import "./{n + 1}.css";' for n in range(500)}
    with pytest.raises(UserError, match="over 64 deep"):
        load(tmp_path, files)
