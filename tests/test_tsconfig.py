import json
from dataclasses import replace

import pytest

from tests.support.files import write
from tests.support.marked import assert_marked
from vektos_pipeline.cli.grading.run import grade_paths
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.tsconfig import aliases_into

PATHS = {"compilerOptions": {"paths": {"@lib/*": ["./gone/*", "./src/lib/*"]}}}
VIEW = 'import {{ ink }} from "{}";\nexport const A = () => <p style={{{{ color: ink }}}} />;'


@pytest.mark.parametrize(
    ("specifier", "files"),
    [
        ("@lib/ink", {"tsconfig.json": f"\ufeff// ours\r\n{json.dumps(PATHS)[:-1]},}}"}),
        ("@lib/ink", {"jsconfig.json": PATHS}),
        ("lib/ink", {"tsconfig.json": {"compilerOptions": {"baseUrl": "src"}}}),
        ("ink", {"tsconfig.json": {"compilerOptions": {"paths": {"ink": ["src/lib/ink.ts"]}}}}),
        ("@lib/ink", {"tsconfig.json": {"references": [{"path": "a.json"}]}, "a.json": PATHS}),
        ("@lib/ink", {"src/tsconfig.json": {"extends": ["./tsconfig", "../a"]}, "a.json": PATHS}),
        (
            "@lib/ink",
            {
                "tsconfig.json": {"extends": "base"},
                "node_modules/base/tsconfig.json": json.dumps(PATHS).replace("./", "${configDir}/"),
            },
        ),
    ],
)
def test_grade_follows_values_through_aliases(tmp_path, monkeypatch, capsys, specifier, files):
    code = {"src/view.tsx": VIEW.format(specifier), "src/lib/ink.ts": 'export const ink = "#123";'}
    monkeypatch.chdir(write(tmp_path, files | code))
    assert grade_paths([], None, "json", None) == 1
    [found] = json.loads(capsys.readouterr().out)["violations"]
    assert (found["rule"], found["file"]) == ("raw-color", "src/lib/ink.ts")


@pytest.mark.parametrize("content", ["{", "[]", b"\0", {"compilerOptions": {"paths": {"a": 1}}}])
def test_a_broken_configuration_gives_no_aliases(tmp_path, content):
    assert aliases_into(tmp_path / "src/task", write(tmp_path, {"tsconfig.json": content})) == {}


def test_a_run_is_graded_with_the_aliases_of_its_app(tmp_path):
    paths = {"@app/*": ["src/*"], "@/*": ["src/*"], "@lib/*": ["src/lib/*"]}
    write(tmp_path, {"tsconfig.json": {"compilerOptions": {"paths": paths}}})
    aliases = aliases_into(tmp_path / "src/task", tmp_path)
    assert aliases == {"@app/task/*": ("*",)}
    files = {
        "a/view.tsx": VIEW.format("@app/task/ink"),
        "ink.ts": 'export const ink = «raw-color»"#123";',
    }
    assert_marked(files, replace(bundled_system(), aliases=aliases))
