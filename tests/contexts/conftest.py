import pytest

from tests.support.files import write
from vektos_pipeline.config.file import read_config
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.systems.model import DesignSystem, Snapshot

ACME = Snapshot(DesignSystem("@acme/ui", "css"))
SKILL = "---\nname: acme\ndescription: Builds Acme pages.\n---\nUse the Button.\n"


class Team:
    """A working directory, with a folder beside it that contexts must not reach."""

    def __init__(self, folder):
        self.root = folder / "project"
        self.outside = folder / "outside"
        self.write({"../outside/AGENTS.md": "Private", "../outside/acme/SKILL.md": SKILL})

    def write(self, files):
        self.root.mkdir(exist_ok=True)
        write(self.root, files)

    def resolve(self, *specs, toml="", snapshot=ACME):
        self.write({"vektos.toml": toml})
        return resolve_contexts(specs, read_config(self.root / "vektos.toml"), snapshot)


@pytest.fixture
def team(tmp_path):
    return Team(tmp_path)
