"""`vektos init --hooks`."""

import codecs
import shlex
import shutil
from pathlib import Path

from vektos_pipeline.cli.adopting.settings_file import with_hook
from vektos_pipeline.cli.console import notice, say
from vektos_pipeline.config.file import DEFAULT_NAME
from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback.conventions import CODEX, CONVENTIONS, GEMINI, Convention
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.text import read_bytes, read_text, replace_file


def install_hooks(config: Path) -> None:
    """Beside the configuration. If one agent's settings cannot be read, none are changed."""
    named = [] if config.name == DEFAULT_NAME else ["--config", config.name]
    command = shlex.join(["vektos", "hook", *named])
    paths = {each: config.parent / each.settings_file for each in CONVENTIONS}
    contents = {each: _content(path, each, command) for each, path in paths.items()}
    for convention, path in paths.items():
        if (content := contents[convention]) is None:
            say(f"{shown(path)} has the hook already.")
            continue
        replace_file(path, content)
        say(f"Added the hook to {shown(path)}")
        if convention is CODEX:
            notice("Codex runs a new hook only once you trust it. Type /hooks in it to do so.")
    if not shutil.which("vektos"):
        notice("`vektos` is not on PATH. Put it on the PATH that your agent starts with.")


def _content(path: Path, convention: Convention, command: str) -> bytes | None:
    """The file with the hook, and with the mark and line ends that it has. None if it has it."""
    data, text = (read_bytes(path), read_text(path)) if path.exists() else (b"", "")
    if convention is GEMINI:
        # It takes any other code, such as that of a command that is not found, for a failed edit.
        command += " || exit 1"
    try:
        changed = with_hook(text, convention, command)
    except (ValueError, RecursionError) as error:
        raise UserError(
            f"{shown(path)} is not valid: {error}. Correct it, and run this again."
        ) from error
    if changed == text:
        return None
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    return mark + changed.replace("\n", "\r\n" if b"\r\n" in data else "\n").encode()
