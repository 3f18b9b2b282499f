"""The packed tarball, in an app that is set up as the package's README says."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from vektos_pipeline.bundled import bundled
from vektos_pipeline.toolchain.programs import node_environment

APP = Path(__file__).with_name("app")
GOOD_PAGE = (APP / "src/page.tsx").read_text()
TOOLS = {"tsc": ["tsc"], "oxlint": ["oxlint", "src"], "build": ["vite", "build"]}
QUIET_INSTALL = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]


def run(command, folder):
    result = subprocess.run(
        command, cwd=folder, env=node_environment(), capture_output=True, text=True, timeout=600
    )
    return result.returncode, result.stdout + result.stderr


def npm(folder, *arguments):
    code, output = run(["npm", *arguments], folder)
    assert code == 0, output


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    shutil.copytree(APP, folder, dirs_exist_ok=True)
    source = folder / "source"
    generated = shutil.ignore_patterns("node_modules", "styled-system", "storybook-static")
    shutil.copytree(bundled("design_system"), source, ignore=generated)

    # The app takes its tools from the system's own lock file, so that no version floats.
    pins = json.loads((source / "package.json").read_text())["devDependencies"]
    tools = {name: version for name, version in pins.items() if "storybook" not in name}
    manifest = {"name": "app", "type": "module", "devDependencies": tools}
    (folder / "package.json").write_text(json.dumps(manifest))
    shutil.copy(source / "package-lock.json", folder)
    npm(folder, "install", *QUIET_INSTALL)

    npm(source, "pack", "--pack-destination", str(folder))
    shutil.rmtree(source)
    npm(folder, "install", *QUIET_INSTALL, str(next(folder.glob("*.tgz"))))
    yield folder
    shutil.rmtree(folder)


def check(app, tool, page):
    (app / "src/page.tsx").write_text(page)
    program, *arguments = TOOLS[tool]
    return run([app / "node_modules/.bin" / program, *arguments], app)


@pytest.mark.parametrize("tool", ["tsc", "oxlint"])
def test_a_page_of_tokens_passes(app, tool):
    code, output = check(app, tool, GOOD_PAGE)
    assert code == 0, output


def test_the_build_has_the_styles_of_components_layout_props_and_both_themes(app):
    code, output = check(app, "build", GOOD_PAGE)
    assert code == 0, output
    css = next(app.glob("dist/assets/*.css")).read_text()
    assert "color:var(--colors-fg-on-accent)" in css
    assert "margin-left:var(--spacing-12)" in css
    assert "[data-theme=dark]" in css


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize(
    ("right", "wrong"),
    [('"fg.muted!"', '"#ff0000"'), ('md: "8"', 'md: "13px"'), ('ml="12"', 'ml="7"')],
    ids=["colour", "length", "layout-prop"],
)
def test_a_wrong_value_stops_the_tool(app, tool, right, wrong):
    code, output = check(app, tool, GOOD_PAGE.replace(right, wrong))
    assert code != 0
    assert "page.tsx" in output
    if tool == "build":
        assert "not @vektos/ds tokens" in output
        assert wrong[wrong.index('"') :] in output


def test_oxlint_refuses_the_escape_hatch_that_the_types_allow(app):
    code, output = check(app, "oxlint", GOOD_PAGE.replace('"fg.muted!"', '"[#ff0000]"'))
    assert code != 0
    assert "no-escape-hatch" in output
