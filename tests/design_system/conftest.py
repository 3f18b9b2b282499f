import json
import shutil

import pytest

from tests.design_system.installed import new_app, npm
from vektos_pipeline.bundled import bundled

QUIET_INSTALL = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder in which the packed tarball is installed. Tests work in an app of their own."""
    folder = tmp_path_factory.mktemp("installed")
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


@pytest.fixture
def app(installed, tmp_path):
    return new_app(installed, tmp_path)
