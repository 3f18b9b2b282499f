"""Runs npm and the tools that it installed."""

import shutil
import subprocess
from pathlib import Path

from vektos_pipeline.toolchain.programs import node_environment

APP = Path(__file__).with_name("app")


def run(command, folder):
    result = subprocess.run(
        command, cwd=folder, env=node_environment(), capture_output=True, text=True, timeout=600
    )
    return result.returncode, result.stdout + result.stderr


def npm(folder, *arguments):
    code, output = run(["npm", *arguments], folder)
    assert code == 0, output


def new_app(installed, folder):
    """The sample app in `folder`, with the packages of `installed`."""
    shutil.copytree(APP, folder, dirs_exist_ok=True)
    shutil.copy(installed / "package.json", folder)
    (folder / "node_modules").symlink_to(installed / "node_modules")
    return folder


def run_tool(app, program, *arguments):
    return run([app / "node_modules/.bin" / program, *arguments], app)
