import sys

import pytest

from tests.support.files import write
from vektos_pipeline.cli import main
from vektos_pipeline.cli.grading import cache


@pytest.fixture
def grade(tmp_path, tmp_path_factory, monkeypatch, capsys):
    """Writes files into an empty folder, and runs `vektos grade` there."""
    monkeypatch.chdir(tmp_path)
    own_cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr(cache, "cache_dir", lambda: own_cache)

    def run(files, *arguments):
        write(tmp_path, files)
        monkeypatch.setattr(sys, "argv", ["vektos", "grade", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run
