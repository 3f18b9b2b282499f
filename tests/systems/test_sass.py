import pytest

from tests.support.files import write
from tests.support.marked import grade_files
from tests.systems.projects import load, tokens
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.loading import load_system_at

FILES = {
    "styles/main.scss": """
        @use "@acme/theme" with ($ink: #222);
        @use "@styles/tokens";
        @use "card";
    """,
    "styles/_tokens.scss": """@use "sass:color";
$brand: #0a66c2;
$brand-faint: color.change($brand, $alpha: 0.1);
$space: (sm: 4px * 2, "lg": 1.5rem);
$is-round: true;""",
    "styles/card.sass": "$card-gap: 3px\n.card\n  gap: $card-gap\n",
    "tsconfig.json": {"compilerOptions": {"paths": {"@styles/*": ["styles/*"]}}},
    "node_modules/@acme/theme/package.json": {"exports": {".": {"sass": "./lib/all.scss"}}},
    "node_modules/@acme/theme/lib/all.scss": """$ink: #000 !default;
        :root { --ink: #{$ink}; } .dark { --ink: #eee; }""",
}


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    return load(tmp_path_factory.mktemp("sass"), FILES)


def test_custom_properties_variables_and_maps_are_tokens(system):
    assert {token.name: (token.category, token.values["light"]) for token in system.tokens} == {
        "ink": ("colors", "#222"),
        "brand": ("colors", "#0a66c2"),
        "brand-faint": ("colors", "rgba(10, 102, 194, 0.1)"),
        "space-sm": ("spacing", "8px"),
        "space-lg": ("spacing", "1.5rem"),
    }
    assert tokens(system)["ink"].values["dark"] == "#eee"


@pytest.mark.parametrize(
    ("name", "head", "expected"),
    [
        ("a.scss", '@use "../tokens";', ["tokens.$brand", "-1 * map-get(tokens.$space, sm)"]),
        (
            "a.scss",
            '@use "sass:map";\n@use "all" as t;',
            ["t.$brand", "-1 * map.get(t.$space, sm)"],
        ),
        ("a.scss", '@import "tokens";', ["$brand", "-1 * map-get($space, sm)"]),
        ("a.css", "", [None, None]),
    ],
)
def test_suggestions_are_written_as_the_file_reads_sass(system, name, head, expected):
    code = f"{head} a {{ color: #0a66c3; margin: -8px; fill: $brand; }}"
    found = [v for v in grade_files({name: code}, system).violations if v.grader == "raw-values"]
    assert [v.suggestion for v in found] == expected


def test_a_folder_with_only_sass_tokens_is_a_system(tmp_path):
    write(tmp_path, {"styles/_variables.scss": "$spacer: 1rem;", "styles/a.scss": "$gap: 3px;"})
    assert [token.sass for token in load_system_at(tmp_path).tokens] == ["variables.$spacer"]


def test_a_mistake_is_named_with_its_file_and_line(tmp_path):
    with pytest.raises(UserError, match=r"a\.scss cannot be loaded: _b\.scss:2: Undefined var"):
        load(tmp_path, {"a.scss": '@use "b";', "_b.scss": "\n$a: $gone;"})
