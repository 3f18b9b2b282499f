import json
import shutil

import pytest

from tests.support.code_grading import bundled_snapshot
from tests.support.files import write
from tests.toolchain.snapshots import snapshot_of
from vektos_pipeline.errors import UserError
from vektos_pipeline.toolchain.fixture import workspace_files
from vektos_pipeline.toolchain.guessing import guess_fixture
from vektos_pipeline.toolchain.recipe import Recipe
from vektos_pipeline.toolchain.setup import run_setup

TABLE = 'packages = "packages/ui"\nwrapper = "vektos/wrapper.tsx"'
WRAPPER = {"vektos/wrapper.tsx": 'export { default } from "./frame";', "vektos/frame.tsx": ""}


def test_a_snapshot_holds_the_package_what_it_depends_on_and_the_lock_file(monorepo):
    strays = ("packages/ui/.env", "packages/ui/key.pem", "packages/ui/node_modules/a/index.js")
    write(monorepo, WRAPPER | dict.fromkeys(("pnpm-lock.yaml", *strays), ""))
    assert [name.removeprefix("fixture/repo/") for name in snapshot_of(monorepo, TABLE).files] == [
        "fixture/recipe.json",
        "package.json",
        "packages/ui/package.json",
        "packages/ui/src/button.tsx",
        "packages/ui/src/index.ts",
        "packages/ui/src/provider.tsx",
        "packages/ui/src/styles.css",
        "packages/utils/index.ts",
        "packages/utils/package.json",
        "pnpm-lock.yaml",
        "pnpm-workspace.yaml",
        "vektos/frame.tsx",
        "vektos/wrapper.tsx",
    ]


@pytest.mark.parametrize(
    ("specifier", "file"),
    [("./frame.js", "frame.tsx"), ("./frame.mjs", "frame.mts"), ("./frame", "frame/index.ts")],
)
def test_a_wrappers_imports_are_found_as_typescript_finds_them(monorepo, specifier, file):
    write(monorepo / "vektos", {"wrapper.tsx": f'export * from "{specifier}";', file: ""})
    assert f"fixture/repo/vektos/{file}" in snapshot_of(monorepo, TABLE).files


def test_a_blank_setup_command_runs_nothing(tmp_path):
    run_setup(" ", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_template_never_takes_in_tasks_or_skills(tmp_path):
    hidden = ("pay/task.toml", "pay/reference/page.tsx", "skill/SKILL.md", "skill/example.tsx")
    write(tmp_path, {"package.json": "{}", "lib/money.ts": ""} | dict.fromkeys(hidden, ""))
    files = snapshot_of(tmp_path, 'template = "."').files
    assert [name for name in files if ".ts" in name] == ["fixture/repo/lib/money.ts"]


def test_a_snapshot_is_the_same_wherever_the_repository_lies(monorepo, tmp_path):
    write(monorepo, WRAPPER)
    elsewhere = shutil.copytree(monorepo, tmp_path / "other/place")
    assert snapshot_of(monorepo, TABLE) == snapshot_of(elsewhere, TABLE)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("", r"vektos.toml:1: fixture: it names no code"),
        (
            'packages = "packages/iu"',
            r"vektos.toml:2: fixture.packages: 'packages/iu' is not a folder",
        ),
        ('template = "apps"', r"fixture.template: 'apps' has no package.json"),
        (
            'packages = "packages/ui"\ncss = "packages/ui/a.css"',
            r":3: fixture.css: .* is not a file",
        ),
        ('packages = "packages/ui"\ndark = "dark"', r":3: fixture.dark: should be a class"),
        ('packages = "packages/ui"\nwraper = "a"', r"Did you mean 'wrapper'"),
    ],
)
def test_a_mistake_in_the_table_names_its_line_and_remedy(monorepo, table, message):
    with pytest.raises(UserError, match=message):
        snapshot_of(monorepo, table)


def test_a_recipe_from_another_release_is_read():
    stored = json.dumps({"css": ["./a.css"], "added_later": 1}).encode()
    assert Recipe.from_json(stored) == Recipe(css=("./a.css",))


def test_an_app_is_guessed_to_be_its_own_template_without_its_pages(tmp_path):
    write(tmp_path, {
        "package.json": '{ "name": "shop", "dependencies": { "next": "16" } }',
        "src/app/globals.css": '@import "tailwindcss"; [data-mode="dark"] { --a: 1 }',
        "src/components/ui/tooltip.tsx": "function TipProvider() {} export { TipProvider }",
        "src/lib/utils.ts": "",
    })  # fmt: skip
    assert guess_fixture(tmp_path, tmp_path) == {
        "template": ".",
        "include": ["/src/components/", "/src/lib/"],
        "css": ["src/app/globals.css"],
        "wrapper": ["src/components/ui/tooltip.tsx#TipProvider"],
        "dark": "[data-mode=dark]",
    }


def test_a_workspace_has_the_packages_declarations_and_none_of_its_code():
    files = workspace_files(bundled_snapshot())
    package = "node_modules/@vektos/ds"
    assert json.loads(files[f"{package}/package.json"])["exports"]["."] == "./src/index.d.ts"
    assert b"interface ButtonProps" in files[f"{package}/src/components/Button.d.ts"]
    assert f"{package}/styled-system/css/index.d.ts" in files
    assert all(name.endswith((".d.ts", ".d.cts", ".json")) for name in files)
