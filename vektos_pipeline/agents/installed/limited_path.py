"""`allowed_commands`, for a program that has a sandbox but no list of its own."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from vektos_pipeline.agents.installed.fixture import Fixture

# What Claude Code runs unasked, and Codex needs since it has no tools for reading.
_FILE_COMMANDS = (
    *("awk", "bash", "cat", "cp", "cut", "diff", "env", "find", "git", "grep", "head", "ls"),
    *("mkdir", "mv", "nl", "rg", "rm", "rmdir", "sed", "sh", "sleep", "sort", "tail", "touch"),
    *("tr", "uniq", "wc", "which", "xargs"),
)
_LAUNCHER = Path(__file__).with_name("allowed_command.sh")


def command_variables(fixture: Fixture, allowed: Sequence[str]) -> dict[str, str]:
    """An environment in which only the programs of `allowed` are found, beside those for files."""
    folder = fixture.folder_aside("bin")
    programs = {command.split()[0] for command in allowed}
    for name in {*_FILE_COMMANDS, *programs}:
        if not (found := shutil.which(name)):
            continue
        if name in programs:
            shutil.copyfile(_LAUNCHER, folder / name)
            (folder / name).chmod(0o755)
        else:
            (folder / name).symlink_to(Path(found).absolute())
    return {"PATH": str(folder), "FULL_PATH": os.environ.get("PATH", os.defpath)}
