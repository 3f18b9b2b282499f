import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

from tests.support.processes import kill, start, wait_until
from vektos_pipeline.machine import machine_name
from vektos_pipeline.store import leases
from vektos_pipeline.store.files import FolderFiles, StoreError
from vektos_pipeline.store.leases import Busy, is_abandoned, is_held, lease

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


def test_a_process_never_waits_for_a_card_that_it_left_itself(tmp_path, monkeypatch):
    files = FolderFiles(tmp_path)

    def create_and_lose_the_reply(path, data):
        FolderFiles.create(files, path, data)
        raise StoreError("No reply.")

    with monkeypatch.context() as patch:
        patch.setattr(files, "create", create_and_lose_the_reply)
        with pytest.raises(StoreError):
            lease(files, "work").__enter__()
    with lease(files, "work", refusal="Taken"):
        assert is_held(files, "work")


def test_a_lease_is_given_back_once_the_store_answers_again(tmp_path, monkeypatch):
    def refuse(path, data):
        raise StoreError("Down.")

    files = FolderFiles(tmp_path)
    monkeypatch.setattr(leases, "_RENEW_EVERY_S", 0.01)
    with monkeypatch.context() as patch, lease(files, "work"):
        patch.setattr(files, "write", refuse)
    wait_until(lambda: files.read("leases/work/1") == b"", "the release")


def test_a_mac_that_slept_and_joined_another_network_keeps_its_lease(tmp_path, monkeypatch):
    def become(host, boot_session):
        monkeypatch.setattr(socket, "gethostname", lambda: host)
        monkeypatch.setattr(
            subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=boot_session)
        )
        machine_name.cache_clear()

    files = FolderFiles(tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(leases, "LIFETIME_S", -1)
    try:
        become("MacBook-Pro.local", "A\n")
        with lease(files, "work"):
            monkeypatch.setattr(psutil, "boot_time", lambda: 1000.0)
            become("dhcp-17.example", "A\n")
            assert is_held(files, "work")
            become("MacBook-Pro.local", "B\n")
            assert not is_held(files, "work")
    finally:
        machine_name.cache_clear()
