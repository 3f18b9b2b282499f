import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.provider import Provider
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.toolchain.cache import install_once
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit
from vektos_pipeline.toolchain.programs import find_node, node_environment

KILLED = """
import os, sys
from pathlib import Path
from vektos_pipeline.toolchain.cache import install_once
install_once(Path(sys.argv[1]), lambda folder: ((folder / "half").touch(), os._exit(9)))
"""


def test_a_killed_install_is_started_afresh(tmp_path, capsys):
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path / "tool"]).returncode == 9
    folder = install_once(tmp_path / "tool", lambda folder: (folder / "whole").touch(), "a tool")
    assert [path.name for path in folder.glob("[!.]*")] == ["whole"]
    output = capsys.readouterr()
    assert (output.out, "Installing a tool" in output.err) == ("", True)


def test_those_who_ask_at_once_share_one_install(tmp_path):
    installs = []

    def install(folder):
        time.sleep(0.2)
        installs.append(folder)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: install_once(tmp_path / "tool", install), range(4)))
    assert installs == [tmp_path / "tool"]


def test_editing_a_kits_script_does_not_install_its_packages_again(tmp_path):
    (tmp_path / "package.json").write_text("{}")
    (tmp_path / "package-lock.json").write_text('{ "lockfileVersion": 3, "packages": {} }')
    copies = []
    for text in ("first", "second"):
        (tmp_path / "script.ts").write_text(text)
        copies.append(install_kit(tmp_path))
    assert [(copy / "script.ts").read_text() for copy in copies] == ["first", "second"]
    assert copies[0].parent == copies[1].parent


def test_a_kit_that_cannot_be_installed_says_why(tmp_path):
    (tmp_path / "package.json").write_text("{}")
    (tmp_path / "package-lock.json").write_text("{")
    with pytest.raises(ToolUnavailable, match="npm said"):
        install_kit(tmp_path)


def test_a_proxy_that_refuses_npm_is_reported_and_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", node_environment()["PATH"])
    monkeypatch.setenv("VEKTOS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_registry", "https://registry.invalid")
    monkeypatch.setattr("vektos_pipeline.toolchain.programs._INSTALL_TIMEOUT_S", 120)
    with Provider() as proxy:
        monkeypatch.setenv("npm_config_https_proxy", proxy.url)
        with pytest.raises(ToolUnavailable, match=r"(?s)can reach its registry.*code E501"):
            install_kit(GRADING_KIT)


def test_a_node_that_is_too_old_is_passed_over(tmp_path, monkeypatch):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.20.0")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert subprocess.check_output([find_node(), "--version"]).startswith(b"v24.")


def install_linked(folder):
    (folder / "packages").mkdir()
    (folder / "node_modules").symlink_to(folder / "packages")


@pytest.mark.parametrize("keeps_links", [True, False])
def test_an_install_that_was_copied_elsewhere_is_made_again(tmp_path, keeps_links):
    first = install_once(tmp_path / "old/tool", install_linked)
    copy = shutil.copytree(first, tmp_path / "new/tool", symlinks=keeps_links)
    assert (install_once(copy, install_linked) / "node_modules").readlink() == copy / "packages"


def test_an_install_that_lost_its_packages_is_made_again(tmp_path):
    (install_once(tmp_path / "tool", install_linked) / "node_modules").unlink()
    assert (install_once(tmp_path / "tool", install_linked) / "node_modules").is_dir()


def test_what_holds_no_path_of_its_own_may_be_moved(tmp_path):
    first = install_once(tmp_path / "old", lambda folder: (folder / "kept").touch(), movable=True)
    moved = install_once(first.rename(tmp_path / "new"), install_linked, movable=True)
    assert [path.name for path in moved.glob("[!.]*")] == ["kept"]
