import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import kill, start, wait_until
from vektos_pipeline.store.files import FolderFiles
from vektos_pipeline.store.leases import Busy, is_abandoned, lease

HOLD = """
import pathlib, time
from vektos_pipeline.store.files import FolderFiles
from vektos_pipeline.store.leases import lease
with lease(FolderFiles(pathlib.Path()), "work"):
    pathlib.Path("held").touch()
    time.sleep(300)
"""


def test_one_holds_it_at_a_time(tmp_path):
    files, inside, most = FolderFiles(tmp_path), [], []

    def work(_):
        with lease(files, "work"):
            inside.append(1)
            time.sleep(0.01)
            most.append(len(inside))
            inside.pop()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(6)))
    assert most == [1] * 6
    assert not is_abandoned(files, "work")


def test_a_killed_holder_is_relieved_at_once(tmp_path):
    files = FolderFiles(tmp_path)
    holder = start([sys.executable, "-c", HOLD], tmp_path)
    try:
        wait_until((tmp_path / "held").exists, "the lease")
        with pytest.raises(Busy, match=f"Taken, in process {holder.pid}"):
            lease(files, "work", refusal="Taken").__enter__()
    finally:
        kill(holder)
    assert is_abandoned(files, "work")
    with lease(files, "work", refusal="Taken"):
        assert not is_abandoned(files, "work")


@pytest.mark.parametrize(("remaining_s", "abandoned"), [(30, False), (-1, True)])
def test_a_holder_on_another_machine_is_believed_until_it_expires(tmp_path, remaining_s, abandoned):
    files = FolderFiles(tmp_path)
    card = {"machine": "other", "pid": 1, "born_at": 0, "expires_at": time.time() + remaining_s}
    files.create("leases/work/1", json.dumps(card).encode())
    assert is_abandoned(files, "work") is abandoned


def test_of_many_that_create_a_file_one_wins(tmp_path):
    files = FolderFiles(tmp_path)
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda n: files.create("a/b", bytes([n])), range(8)))
    assert won.count(True) == 1
    assert files.read("a/b") == bytes([won.index(True)])
    assert files.list("drafts") == []
