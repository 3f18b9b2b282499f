"""Runs npm and the tools that it installed."""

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


def run_tool(app, program, *arguments):
    return run([app / "node_modules/.bin" / program, *arguments], app)
