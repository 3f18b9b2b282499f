"""A suggestion keeps the role, the sign and the syntax of what it replaces, and is near it."""

from dataclasses import replace

import pytest
from coloraide import Color
from hypothesis import given
from hypothesis import strategies as st

from tests.support.marked import IMPORTS, examples, grade_files
from tests.systems.projects import load
from vektos_pipeline.graders.knowledge.colors import oklch
from vektos_pipeline.systems.model import DesignSystem, Library, Token

THEME = """
@import "tailwindcss";
@theme inline {
  --color-background: var(--background); --color-foreground: var(--foreground);
  --color-primary: var(--primary); --color-primary-foreground: var(--on-primary);
  --color-destructive: #dc2626; --color-destructive-foreground: #fff;
  --color-muted: #f1f5f9; --color-muted-foreground: #64748b; --color-border: #e2e8f0;
  --color-chart-1: #16a34a; --color-sidebar-foreground: #374151; --radius-lg: 10px;
  --color-base: #fff0; --radius-md: calc(var(--radius-lg) - 2px);
}
:root { --background: #fff; --foreground: #020817; --primary: #2563eb; --on-primary: #f8fafc; }
.dark { --background: #020817; --foreground: #f8fafc; --on-primary: #0f172a; }
"""
# The classes of one element, and after the arrow what is suggested for each finding.
CLASSES = """
-mt-[8px] mb-[-8px] md:!p-[13px] gap-[2px]! → -mt-2 -mb-2 md:!p-3 gap-0.5!
text-[length:14px] text-[3px] rounded-t-[8px] → text-sm None rounded-t-md
hover:bg-blue-600/50 bg-[#2563eb80] bg-blue-100 → hover:bg-primary/50 bg-primary/50 bg-primary/10
text-gray-500 text-gray-700 border-gray-200 → text-muted-foreground text-foreground border-border
bg-gray-50 bg-white dark:bg-gray-950 → bg-muted bg-background dark:bg-background
bg-gray-500 text-black/[0.07] border-white → None None None
text-orange-600 → None
bg-white text-gray-800 → None None
bg-white text-foreground → bg-background
from-purple-50 via-white → None None
text-green-600 text-orange-500 bg-purple-600 → None None None
bg-red-600 text-white hover:bg-red-700 → bg-destructive text-destructive-foreground hover:bg-destructive/90
bg-primary text-white → text-primary-foreground
bg-green-600 text-white → None
bg-green-100 text-white → None None
text-muted bg-danger bg-primary-500 text-success → text-muted-foreground bg-destructive bg-primary None
"""  # noqa: E501


def suggested(files, system=None):
    found = grade_files(files, system)
    assert not found.unmeasured
    return [v.suggestion for v in found.violations if v.rule != "system-unused"]


@pytest.fixture(scope="module")
def shadcn(tmp_path_factory):
    return load(tmp_path_factory.mktemp("shadcn"), {"theme.css": THEME})


@pytest.mark.parametrize("example", examples(CLASSES))
def test_classes(shadcn, example):
    classes, expected = example.split(" → ")
    found = suggested({"a.tsx": f'<p className="{classes}" />'}, shadcn)
    assert list(map(str, found)) == expected.split()


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("border: 1px solid #e5e7eb !important", "1px solid var(--color-border) !important"),
        ("margin: 0 -8px", "0 calc(-1 * calc(var(--spacing) * 2))"),
        ("color: rgb(37 99 235 / 50%)", "color-mix(in srgb, var(--primary) 50%, transparent)"),
        ("background: linear-gradient(#2563eb, #16a34a)", None),
        ("box-shadow: 0 4px 6px rgba(0, 0, 0, 0.1)", "var(--shadow-md)"),
        ("color: var(--color-red-600)", "var(--color-destructive)"),
    ],
)
def test_the_whole_value_of_a_declaration_is_replaced(shadcn, declaration, expected):
    assert suggested({"a.css": f"a {{ {declaration} }}"}, shadcn) == [expected]


def test_a_ground_is_not_changed_under_text_that_stays(shadcn):
    page = '<div className="bg-white"><p className="text-purple-900">A</p></div>'
    ground = grade_files({"a.tsx": page}, shadcn).violations[0]
    assert ground.suggestion is None
    assert ground.message.endswith("Use bg-background, and replace text-purple-900 along with it.")


@pytest.mark.parametrize(("third", "expected"), [("purple", None), ("green", "bg-destructive")])
def test_a_category_is_not_given_the_colour_of_a_status(shadcn, third, expected):
    page = f"""const tones = {{ a: "bg-red-600", b: "bg-amber-400", c: "bg-{third}-600" }};
        <p className={{tones[kind]}} />"""
    assert suggested({"a.tsx": page}, shadcn)[0] == expected


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("function A() {", None),
        ("function B() {\n  const theme = useTheme();\n}\nfunction A() {", None),
        ("function A() {\n  const theme = useTheme();", "theme.ink"),
        ("function A({ theme }) {", "theme.ink"),
        ("function A() {\n  const { theme, mode } = useTheme();", "theme.ink"),
        ("function A() {\n  const { theme: { ink } } = useTheme();", None),
        ("function A() {\n  log({ theme: 1 }); save({ theme });", None),
        ("function A() {\n  const theme = storage.get(key);", None),
        ('import { theme } from "@acme/ui";\nfunction A() {', "theme.ink"),
    ],
)
def test_the_theme_is_suggested_only_where_it_is_in_scope(before, expected):
    ink = Token("colors", "ink", {"light": "#111"}, path="theme.ink")
    library = Library("Acme", token_objects=("theme.",))
    system = DesignSystem("@acme/ui", "css", tokens=(ink,), library=library)
    page = before + '\n  return <p style={{ color: "#111" }} />;\n}'
    assert suggested({"a.tsx": page}, system) == [expected]


def test_panda():
    styles = 'mt: "-8px", bg: "blue.600/20!", border: "1px solid #dde3e5", p: "8px 16px"'
    assert suggested({"a.tsx": f"{IMPORTS}css({{ {styles} }})"}) == [
        "-2",
        "info.default/20!",
        "{borderWidths.thin} solid {colors.border.default}",
        "{spacing.2} {spacing.4}",
    ]


def test_a_token_in_the_wrong_job_gets_one_that_looks_alike():
    page = IMPORTS + 'css({ bg: "border.default", color: "danger.default" })'
    fill, text = suggested({"a.tsx": page})
    assert (fill.partition(".")[0], text) == ("bg", "danger.text")


def test_a_token_that_follows_the_theme_gets_no_fixed_colour():
    ink = Token("colors", "ink", {"light": "#000", "dark": "#fff"}, roles=("text",))
    black = Token("colors", "black", {"light": "#000", "dark": "#000"})
    system = DesignSystem("@acme/ui", "panda", tokens=(ink, black))
    assert suggested({"a.tsx": 'css({ backgroundColor: "ink" })'}, system) == [None]


def test_glass_is_not_offered_for_an_opaque_colour(tmp_path):
    system = load(tmp_path, {"t.css": ":root { --glass: #fff6; --brand: #c00; }"})
    assert suggested({"a.css": "a { color: #fff }"}, system) == [None]


def test_a_plain_template_gets_no_function_of_the_theme():
    ink = Token("colors", "ink", {"light": "#111"}, path="theme.ink")
    system = DesignSystem("@acme/ui", "css", tokens=(ink,), library=Library("Acme"))
    assert suggested({"a.tsx": "<style>{`a { color: #111 }`}</style>"}, system) == [None]


def test_version_3_with_a_prefix_and_bare_channels(tmp_path):
    colors = '{ primary: "hsl(var(--primary))", danger: "var(--danger)" }'
    files = {
        "vektos.toml": '[design_system]\ntokens = ["tailwind.config.js", "index.css"]',
        "tailwind.config.js": f'export default {{ prefix: "tw-", theme: {{ extend: {{ colors: {colors} }} }} }};',  # noqa: E501
        "index.css": ":root { --primary: 220 80% 50%; --danger: #dc2626; }",
    }
    page = """<p className="-tw-mt-[8px] tw-bg-red-600/50"
        style={{ color: "#1a5de6", background: "#1a5de680" }} />"""
    assert suggested({"a.tsx": page}, load(tmp_path, files)) == [
        "-tw-mt-2",
        None,
        "hsl(var(--primary))",
        "hsl(var(--primary) / 0.5)",
    ]


def test_a_deprecated_token_is_not_suggested_and_the_message_says_there_is_none(tmp_path):
    system = load(tmp_path, {"t.css": ":root { --ink: #111; --brand: #c00; }"})
    ink, brand = system.tokens
    system = replace(system, tokens=(replace(ink, deprecated=""), brand))
    found = grade_files({"a.css": "a { color: #111 }"}, system).violations[0]
    assert found.suggestion is None
    assert found.message.endswith("no colour like it for text. Add one, or choose from: brand.")


def test_the_token_of_one_component_is_not_offered_for_another(tmp_path):
    sheet = """:root { --acme-list-group-border-color: #ddd; --acme-border-color: #e4e4e4;
        --acme-tree-space: 7px; --acme-space-horizontal-2: 8px; --acme-space-vertical-2: 8px; }"""
    page = {"a.css": "a { border-color: #ddd; padding-top: 7px }"}
    found = suggested(page, load(tmp_path, {"t.css": sheet}))
    assert found == ["var(--acme-border-color)", "var(--acme-space-vertical-2)"]


def test_a_library_is_given_its_own_spellings():
    def token(category, name, value, path):
        return Token(category, name, {"light": value}, path=f"theme.{path}")

    system = DesignSystem(
        "@acme/ui",
        "css",
        tokens=(
            token("colors", "text.secondary", "rgba(0, 0, 0, 0.6)", "palette.text.secondary"),
            token("colors", "divider", "rgba(0, 0, 0, 0.12)", "palette.divider"),
            token("spacing", "1.5", "12px", "spacing(1.5)"),
        ),
        library=Library("Acme", themed_props=("sx",), multiples=("spacing",)),
    )
    page = """import { Box } from "@acme/ui";
        <Box sx={{ color: "#666", mt: "-12px" }} />;
        <p style={{ color: "#666", marginTop: -12, border: "1px solid #ddd" }} />;
        <rect fill="#666" />;"""
    assert suggested({"a.tsx": page, "b.css": "a { color: #666 }"}, system) == [
        "text.secondary",
        "-1.5",
        "theme.palette.text.secondary",
        "theme.spacing(-1.5)",
        "`1px solid ${theme.palette.divider}`",
        "theme.palette.text.secondary",
        None,
    ]


@given(st.tuples(*[st.integers(0, 255)] * 4), st.sampled_from(["white", "black"]))
def test_colours_are_converted_as_coloraide_converts_them(channels, page):
    text = f"#{bytes(channels).hex()}"
    assert oklch(text).srgb == pytest.approx(Color(text).coords(), abs=1e-6)
    layered = Color.layer([text, page], space="srgb")
    for ours, theirs in ((oklch(text), Color(text)), (oklch(text).over(page), layered)):
        converted = Color("oklch", ours[:3]).convert("oklab").coords()
        assert converted == pytest.approx(theirs.convert("oklab").coords(), abs=1e-6)
