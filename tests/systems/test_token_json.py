import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.files import write
from tests.systems.projects import load, values
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.loading import load_system_at
from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.systems.tokens.stylesheet import Sheet
from vektos_pipeline.systems.tokens.w3c import read_token_json

RED = {"colorSpace": "srgb", "components": [1, 0, 0]}
PX = {"value": 2, "unit": "px"}
DOCUMENT = {
    "color": {
        "$type": "color",
        "blue": {"500": {"$value": "#3b82f0"}},
        "text": {"linkHover": {"$value": "{color.blue.500}", "$description": "Links"}},
    },
    "space": {"$type": "dimension", "sm": {"$value": PX}},
}


def test_aliases_group_types_roles_and_the_palette(tmp_path):
    shade, link, space = load(tmp_path, {"tokens.json": DOCUMENT}).tokens
    assert (shade.variable, shade.palette) == ("--color-blue-500", True)
    assert (link.variable, link.values) == ("--color-text-link-hover", {"light": "#3b82f0"})
    assert (link.roles, link.description, link.palette) == (("text", "icon"), "Links", False)
    assert (space.category, space.values) == ("spacing", {"light": "2px"})


@pytest.mark.parametrize(
    ("kind", "value", "css"),
    [
        ("color", RED | {"hex": "#ff0000"}, "#ff0000"),
        ("color", RED | {"alpha": 0.5}, "rgb(255 0 0 / 0.5)"),
        ("color", {"colorSpace": "hsl", "components": [10, 20, 30]}, "hsl(10 20% 30%)"),
        ("color", {"colorSpace": "oklch", "components": [0.5, 0.1, 9]}, "oklch(0.5 0.1 9)"),
        ("dimension", "1.5rem", "1.5rem"),
        ("dimension", {"value": 1.5, "unit": "rem"}, "1.5rem"),
        ("spacing", 8, "8px"),
        ("fontFamily", ["Open Sans", "serif"], '"Open Sans", serif'),
        ("fontWeight", "semi-bold", "600"),
        ("cubicBezier", [0, 0, 0.2, 1], "cubic-bezier(0, 0, 0.2, 1)"),
        ("shadow", [{"color": "#000", "offsetX": PX, "inset": True}], "inset 2px #000"),
        ("border", {"color": "red", "width": PX, "style": "solid"}, "2px solid red"),
    ],
)  # fmt: skip
def test_values_are_written_as_css(tmp_path, kind, value, css):
    system = load(tmp_path, {"tokens.json": {"one": {"$type": kind, "$value": value}}})
    assert values(system) == {"one": {"light": css}}


INK = {"ink": {"$value": "#111"}}
DARK_INK = {"ink": {"$value": "#eee"}}
CONFIG = '[design_system]\ntokens = "t/*.json"\n'


@pytest.mark.parametrize(
    "files",
    [
        {"t.json": {"light": INK, "dark": DARK_INK}},
        {"t.json": {"ink": {"$value": "#111", "$extensions": {"mode": {"Dark": "#eee"}}}}},
        {"t.json": {"core": INK, "theme/dark": {"ink": {"value": "#eee"}}, "$themes": []}},
        {"t/base.json": INK, "t/color.dark.json": DARK_INK, "vektos.toml": CONFIG},
        {"t/a.json": INK, "b.json": DARK_INK, "vektos.toml": f'{CONFIG}themes.dark = "b.json"'},
    ],
)
def test_the_ways_to_write_a_theme(tmp_path, files):
    assert values(load(tmp_path, files)) == {"ink": {"light": "#111", "dark": "#eee"}}


def test_root_tokens_pointers_and_extended_groups(tmp_path):
    document = {
        "brand": {"$root": {"$value": "#111"}, "soft": {"$ref": "#/brand/$root"}},
        "sale": {"$extends": "{brand}", "$root": {"$value": "#f00"}},
    }
    found = values(load(tmp_path, {"tokens.json": document}))
    assert {name: value["light"] for name, value in found.items()} == {
        "brand": "#111",
        "brand-soft": "#111",
        "sale": "#f00",
        "sale-soft": "#111",
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_people_save_it(tmp_path, encoding):
    text = '// ours\r\n{"ink": {"$value": "#111", /* dark */ "$description": "a // b,}",},}'
    [token] = load(tmp_path, {"Tokens.JSON": text.encode(encoding)}).tokens
    assert (token.values, token.description) == ({"light": "#111"}, "a // b,}")


def aliases(count, value):
    chain = {f"t{n}": {"$value": value.replace("@", f"{{t{n + 1}}}")} for n in range(count)}
    return chain | {f"t{count}": {"$value": "#111"}}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ({}, "holds no tokens"),
        ([], "one object"),
        ('{"ink": ', "not valid JSON.*line 1"),
        (b"\x89PNG\0\0", "not text"),
        ('{"a": {"$value": "red"}, "a": {"$value": "tan"}}', '"a" twice'),
        ({"a": {"$value": {"value": "n/a", "unit": "px"}}}, "the number is 'n/a'"),
        ('{"a": {"$value": NaN}}', "not a finite number"),
        ({"a": {"$value": None}}, "a: its value is empty"),
        ({"ink": INK["ink"], "a": {"$value": "{inc}"}}, "no token. Did you mean 'ink'"),
        ({"a": {"$value": "{a}"}}, "cycle"),
        ({"a": {"$value": "{b}"}, "b": {"$value": "{a}"}}, "cycle: a → b → a"),
        ({"a": {"$extends": "{b}"}, "b": {"$extends": "{a}"}}, "cycle"),
        ({"a": {"x": {"$extends": "{b}"}}, "b": {"y": {"$extends": "{a}"}}}, "cycle"),
        (aliases(5000, "@"), "more than 64 aliases"),
        (dict(reversed(aliases(5000, "@").items())), "more than 64 aliases"),
        (aliases(40, "@ @"), "expands to over 20,000"),
        (
            {f"g{n}": {k: {"$extends": f"{{g{n + 1}}}"} for k in "ab"} for n in range(40)}
            | {"g40": INK},
            "over 50,000",
        ),
        ('{"a":' * 5000 + "1" + "}" * 5000, "nests over 64"),
        (" " * (6 << 20), "limit of 5 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_sources_are_refused(tmp_path, content, message):
    with pytest.raises(UserError, match=rf"tokens\.json.*{message}"):
        load(tmp_path, {"tokens.json": content})


KEYS = "$value value $type $ref $extends $root a light dark unit colorSpace components hex position"
documents = st.recursive(
    st.sampled_from([None, True, 1, 0.5, "", "red", "{a}", "#/a", "#/a/$value/0", "srgb", "color"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=12,
)


@settings(max_examples=300)
@given(document=documents)
def test_any_json_gives_tokens_or_a_clear_error(tmp_path_factory, document):
    root = write(tmp_path_factory.getbasetemp(), {"any.json": json.dumps({"a": document})})
    sheet = Sheet()
    try:
        read_token_json([(root / "any.json", "light")], "", sheet, Sources(root))
    except UserError as error:
        assert "any.json" in str(error)  # noqa: PT017
    else:
        assert sheet.variables


def color(value, **more):
    return {"$type": "color", "$value": value, **more}


def lights(system):
    return {token.name: token.values["light"] for token in system.tokens}


def test_tokens_studio_without_metadata(tmp_path):
    document = {
        "core": {
            "navy": color("#102040"),
            "gap": {"value": "4", "type": "spacing"},
            "wide": {"value": "{gap} * 2", "type": "spacing"},
            "card": {"value": {"fill": "{navy}"}, "type": "composition"},
        },
        "light": {"ink": color("{navy}")},
        "dark": {"ink": color("#eee")},
    }
    assert values(load(tmp_path, {"tokens.json": document})) == {
        "navy": {"light": "#102040"},
        "gap": {"light": "4px"},
        "wide": {"light": "calc(4px * 2)"},
        "ink": {"light": "#102040", "dark": "#eee"},
    }


def test_tokens_studio_with_a_file_for_each_set(tmp_path):
    files = {"t/core.json": INK, "t/$themes.json": [], "t/$metadata.json": {"tokenSetOrder": []}}
    assert lights(load(tmp_path, files | {"vektos.toml": CONFIG})) == {"ink": "#111"}


def test_figma_numbers_and_words_get_their_scale(tmp_path):
    def figma(kind, value, *scopes):
        return {"$type": kind, "$value": value, "$extensions": {"com.figma.scopes": scopes}}

    document = {
        "spacing": {"2": {"$type": "number", "$value": 16}},
        "soft": figma("number", 8, "CORNER_RADIUS"),
        "line-height": {"body": figma("number", 24), "tight": figma("number", 1.2)},
        "weight": {"strong": figma("string", "Semi Bold", "FONT_STYLE")},
        "grid": {"gap-count": figma("number", 12)},
    }
    tokens = load(tmp_path, {"tokens.json": document}).tokens
    assert [(token.category, token.values["light"]) for token in tokens] == [
        ("spacing", "16px"),
        ("radii", "8px"),
        ("lineHeights", "24px"),
        ("lineHeights", "1.2"),
        ("fontWeights", "600"),
        ("other", "12"),
    ]


def test_figma_aliases_modes_and_code_syntax(tmp_path):
    def alias(value, target):
        named = {"com.figma.aliasData": {"targetVariableName": target}}
        return color(value, **{"$extensions": named | {"com.figma.codeSyntax": {"WEB": "--link"}}})

    night = {"link": alias("#99f", "not/exported"), "$extensions": {"com.figma.modeName": "Dark"}}
    files = {
        "t/a.json": {"blue": {"500": color("#009")}},
        "t/b.json": {"link": alias("#009", "blue/500")},
        "t/c.json": night,
    }
    shade, link = load(tmp_path, files | {"vektos.toml": CONFIG}).tokens
    assert shade.palette
    assert (link.variable, link.values) == ("--link", {"light": "#009", "dark": "#99f"})


def test_extends_merges_at_every_depth_and_across_files(tmp_path):
    base = {"button": {"bg": {"rest": color("#111"), "hover": color("#222")}}}
    files = {
        "t/a.json": {"sale": {"$extends": "{button}", "bg": {"rest": color("#f00")}}},
        "t/b.json": base,
        "t/c.json": {"x": {"$extends": "{sale.bg}"}, "y": {"$extends": "../d.json#/button/bg"}},
        "d.json": base,
    }
    found = lights(load(tmp_path, files | {"vektos.toml": CONFIG}))
    names = ("sale-bg-rest", "sale-bg-hover", "x-rest", "x-hover", "y-rest")
    assert [found[name] for name in names] == ["#f00", "#222", "#f00", "#222", "#111"]


def test_a_group_passes_its_deprecation_on(tmp_path):
    document = {
        "ink": color("#111"),
        "gone": color("#111", **{"$deprecated": True}),
        "old": {
            "$deprecated": "Use {ink}.",
            "a": color("#222"),
            "kept": color("#333", **{"$deprecated": False}),
        },
    }
    notes = [token.deprecated for token in load(tmp_path, {"tokens.json": document}).tokens]
    assert notes == [None, "", "Use --ink.", None]


def test_the_fields_of_typography_are_tokens(tmp_path):
    fields = {"fontFamily": "Inter", "fontSize": PX, "fontWeight": "Ultra Bold", "lineHeight": 1.5}
    document = {"$type": "typography", "h1": {"$value": fields}, "title": {"$value": "{h1}"}}
    tokens = load(tmp_path, {"tokens.json": document}).tokens
    assert [(t.category, t.variable, t.values["light"]) for t in tokens[5:]] == [
        ("textStyles", "--title", "800 2px Inter"),
        ("fonts", "--title-font-family", "Inter"),
        ("fontSizes", "--title-font-size", "2px"),
        ("fontWeights", "--title-font-weight", "800"),
        ("lineHeights", "--title-line-height", "1.5"),
    ]


RESOLVER = {
    "version": "2025.10",
    "sets": {"base": {"sources": [{"$ref": "base.json"}, {"link": color("{ink}")}]}},
    "modifiers": {
        "theme": {
            "default": "dark",
            "contexts": {
                "dark": [{"$ref": "night.json"}],
                "light": [],
                "darkHighContrast": [{"$ref": "night.json"}, {"ink": color("#fff")}],
            },
        }
    },
    "resolutionOrder": [
        {"$ref": "#/sets/base"},
        {"$ref": "#/modifiers/theme"},
        {"type": "set", "name": "last", "sources": [{"logo": color("#0a0")}]},
    ],
}
RESOLVED = {"t/base.json": INK, "t/night.json": DARK_INK | {"logo": color("#000")}}


@pytest.mark.parametrize("named", ["file", "glob", "folder"])
def test_a_resolver_orders_sets_and_makes_themes_of_contexts(tmp_path, named):
    write(tmp_path, {"t/acme.resolver.json": RESOLVER, **RESOLVED, "glob.toml": CONFIG})
    path = {"file": "t/acme.resolver.json", "glob": "glob.toml", "folder": "t"}[named]
    ink = {"light": "#111", "dark": "#eee", "dark-high-contrast": "#fff"}
    found = values(load_system_at(tmp_path / path))
    assert found == {"ink": ink, "link": ink, "logo": {"light": "#0a0"}}


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ([], "should list the sets"),
        ([{"$ref": "#/sets/bass"}], "#/sets/bass, where there is no set"),
        ([{"sources": [{"$ref": "gone.json"}]}], "gone.json, which is no file"),
        ([{"contexts": {"light": []}, "default": "lite"}], "Did you mean 'light'"),
        ([{"$ref": "#/sets/loop"}], "not in a cycle"),
        ([{"sources": []}], "holds no tokens"),
    ],
)
def test_bad_resolvers_are_refused(tmp_path, order, message):
    sets = {"loop": {"sources": [{"$ref": "#/sets/loop"}] * 2}}
    with pytest.raises(UserError, match=rf"a\.resolver\.json.*{message}"):
        load(tmp_path, {"a.resolver.json": {"sets": sets, "resolutionOrder": order}})
