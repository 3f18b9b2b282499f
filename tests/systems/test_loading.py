import os
import subprocess
import sys

import pytest

from tests.support.files import write
from tests.systems.projects import BUTTON, load, values
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.loading import load_system_at

WARM_START = """
import sys, pathlib
from vektos_pipeline.systems.loading import load_system_at
sys.addaudithook(lambda event, _: event == "subprocess.Popen" and sys.exit("started a process"))
print(load_system_at(pathlib.Path(sys.argv[1])).components[0].name, "pydantic" in sys.modules)
"""
CONFIG = '[design_system]\ntokens = "tokens"\n'


def test_a_warm_cache_starts_no_node_and_sees_an_edit_behind_a_barrel(tmp_path):
    files = {
        "vektos.toml": f'{CONFIG}components = "ui"',
        "tokens/a.css": ":root { --ink: #111 }",
        "ui/index.ts": 'export * from "./button";',
        "ui/button.tsx": BUTTON,
    }
    load(tmp_path, files)
    done = subprocess.run([sys.executable, "-c", WARM_START, tmp_path], capture_output=True)
    assert done.stdout.split() == [b"Button", b"False"], done.stderr

    write(tmp_path, {"ui/button.tsx": BUTTON.replace("loud", "bold")})
    assert load_system_at(tmp_path).components[0].props[0].choices == ("calm", "bold")


def test_the_cache_sees_new_and_changed_files_whatever_their_times(tmp_path):
    load(tmp_path, {"vektos.toml": CONFIG, "tokens/a.css": ":root { --ink: #111 }"})
    before = (tmp_path / "tokens/a.css").stat()
    write(tmp_path, {"tokens/a.css": ":root { --ink: #222 }"})
    os.utime(tmp_path / "tokens/a.css", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert values(load_system_at(tmp_path)) == {"ink": {"light": "#222"}}

    write(tmp_path, {"tokens/more/b.css": ":root { --paper: #fff }"})
    (tmp_path / "tokens/loop").symlink_to(tmp_path)
    assert list(values(load_system_at(tmp_path))) == ["ink", "paper"]


def test_a_damaged_or_unwritable_cache_costs_only_time(tmp_path, monkeypatch):
    monkeypatch.setenv("VEKTOS_CACHE", str(tmp_path / "cache"))
    system = load(tmp_path, {"t.css": ":root { --ink: #111 }"})
    [entry] = (tmp_path / "cache/systems").iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    assert load_system_at(tmp_path / "t.css") == system
    monkeypatch.setenv("VEKTOS_CACHE", str(entry))
    assert load_system_at(tmp_path / "t.css") == system


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("[design_system]", "tokens: this is required"),
        ("[design_system]\ntokens = []", r":2: design_system\.tokens: this is empty"),
        ('[design_system]\ntokens = "gone.css"', r":2: .*nothing was found at gone\.css"),
        ('[design_system]\ntokens = "vektos.toml"', "is no token source"),
        ('[design_system]\ntokens = "a\\u0000b"', "nothing was found"),
        (f'{CONFIG}component = "ui"', "Did you mean 'components'"),
        (f'{CONFIG}components = "ui"', "nothing was found at ui"),
        (f'{CONFIG}roles.ink = "txt"', r":3: design_system\.roles\.ink"),
        (f'{CONFIG}styling = "panda"', "needs a Panda configuration"),
        (f"package_name = 3\n{CONFIG}", ":1: package_name"),
        ("design_system = 3", "should be a table"),
    ],
)
def test_a_mistake_in_the_configuration_is_placed(tmp_path, config, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, {"vektos.toml": config, "tokens/a.css": ":root { --ink: #111 }"})


def test_paths_may_be_written_as_on_windows(tmp_path):
    files = {"vektos.toml": "[design_system]\ntokens = '.\\a\\t.css'", "a/t.css": "*{--ink:red}"}
    assert values(load(tmp_path, files)) == {"ink": {"light": "red"}}


def test_a_path_that_leads_to_no_system_is_refused(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        load_system_at(tmp_path / "gone.css")
    with pytest.raises(UserError, match="No design tokens were found"):
        load_system_at(tmp_path)
    with pytest.raises(UserError, match=r"no \[design_system\] table"):
        load_system_at(write(tmp_path, {"vektos.toml": "repetitions = 2"}))
