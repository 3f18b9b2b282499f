import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.files import write
from tests.systems.projects import load, values
from vektos_pipeline.errors import UserError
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
