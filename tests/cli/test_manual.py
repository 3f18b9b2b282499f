"""The commands and the settings that the README and the manual show are ones that Vektos takes."""

import re
import shlex
from pathlib import Path

import pytest

from vektos_pipeline.cli.main import COMMANDS, build_app
from vektos_pipeline.config.file import read_toml
from vektos_pipeline.config.settings import check_config

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
COMMAND = re.compile(r"(?<![\w/.=-])vektos ((?:[a-z]+)\b[^`#>\n]*)")
SETTINGS = [
    pytest.param(block, id=page)
    for page, text in sorted(PAGES.items())
    for block in re.findall(r"```toml\n(.*?)```", text, re.S)
    if not block.startswith(("title =", "[project"))  # A task.toml and a pyproject.toml.
]


def shown_commands():
    for text in PAGES.values():
        code = re.findall(r"```(?:sh|console)\n(.*?)```|```.*?```|`([^`]+)`", text, re.S)
        for block, span in code:
            yield from map(shlex.split, COMMAND.findall(block or span.replace("\n", " ")))


def test_every_command_is_shown_and_only_with_flags_that_it_has():
    shown = list(shown_commands())
    assert {words[0] for words in shown} == set(COMMANDS)
    root = build_app(list(COMMANDS))
    for words in shown:
        command = root.commands[words[0]]
        if hasattr(command, "commands") and words[1:]:
            command = command.commands[words[1]]
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= flags, words


@pytest.mark.parametrize("block", SETTINGS)
def test_the_settings_that_a_page_shows_are_valid(tmp_path, block):
    (tmp_path / "vektos.toml").write_text(block)
    check_config(read_toml(tmp_path / "vektos.toml"))
