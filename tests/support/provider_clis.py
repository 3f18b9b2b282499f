"""Our own copies of the coding agents, and an environment in which they reach only a stand-in.

Whatever a developer has installed, and however it is signed in, plays no part.
"""

import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from vektos_pipeline.contexts.builtin.storybook_mcp import KIT as STORYBOOK_KIT
from vektos_pipeline.systems.node import KIT as SYSTEMS_KIT
from vektos_pipeline.toolchain.cache import cache_dir
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit
from vektos_pipeline.toolchain.programs import find_node

KIT = Path(__file__).parents[1] / "agents" / "clis"

_SYSTEM_PROGRAMS = ("bash", "cat", "env", "git", "ln", "ls", "mkdir", "ps", "sh", "sleep", "uname")
_CODEX_CONFIG = """\
model_provider = "stand-in"

[model_providers.stand-in]
name = "Stand-in"
base_url = "{url}/v1"
wire_api = "responses"
env_key = "OPENAI_API_KEY"
request_max_retries = 0
stream_max_retries = 0
"""


@cache
def _programs():
    # No registry can be reached from the environment, so what Vektos needs there comes first.
    for kit in (GRADING_KIT, SYSTEMS_KIT, STORYBOOK_KIT):
        install_kit(kit)
    modules, node = install_kit(KIT) / "node_modules", find_node()
    (claude,) = modules.glob("@anthropic-ai/claude-code-*/claude")
    return {
        "claude": claude,
        "codex": modules / "@openai/codex/bin/codex.js",
        "gemini": modules / "@google/gemini-cli/bundle/gemini.js",
        "node": node,
        "npm": shutil.which("npm", path=node.parent) or shutil.which("npm"),
        **{name: shutil.which(name) for name in _SYSTEM_PROGRAMS},
    }


def isolated_environment(folder, provider):
    """A whole environment: a PATH of our own, a new HOME and TMPDIR in `folder`, a dummy key."""
    for name in ("bin", "home/.codex", "tmp"):
        (folder / name).mkdir(parents=True)
    for name, program in _programs().items():
        if program:
            (folder / "bin" / name).symlink_to(program)
    (folder / "home/.codex/config.toml").write_text(_CODEX_CONFIG.format(url=provider.url))
    return {
        **provider.env,
        "PATH": str(folder / "bin"),
        "HOME": str(folder / "home"),
        "TMPDIR": str(folder / "tmp"),
        "LANG": "C.UTF-8",
        "VEKTOS_CACHE": str(cache_dir()),
        "CLAUDE_CODE_MAX_RETRIES": "0",
        # Anything meant for another host ends at the stand-in, which refuses it.
        "HTTPS_PROXY": provider.url,
        "NO_PROXY": "127.0.0.1,localhost",
    }


def enter_environment(environment, monkeypatch):
    """Makes it this process's own, until the test ends."""
    for name in [name for name in os.environ if not name.startswith(("PYTEST_", "LITELLM_"))]:
        monkeypatch.delenv(name)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(tempfile, "tempdir", environment["TMPDIR"])
