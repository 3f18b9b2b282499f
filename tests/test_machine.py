import os
from pathlib import Path

from vektos_pipeline.machine import expand_home, usable_cores


def test_only_the_cores_that_the_process_may_use_are_counted(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {3, 5, 7}, raising=False)
    assert usable_cores() == 3
    monkeypatch.delattr(os, "sched_getaffinity")
    assert usable_cores() == 64


def test_a_home_folder_is_expanded_and_an_unknown_user_is_left_as_written(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert expand_home("~/store") == tmp_path / "store"
    assert expand_home("~no-such-user/store") == Path("~no-such-user/store")
