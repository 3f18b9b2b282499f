import shutil
from pathlib import Path

import pytest

MONOREPO = Path(__file__).with_name("monorepo")


@pytest.fixture
def monorepo(tmp_path):
    """A pnpm workspace with a Tailwind 4 package that needs a provider. Nothing is installed."""
    return Path(shutil.copytree(MONOREPO, tmp_path / "acme"))
