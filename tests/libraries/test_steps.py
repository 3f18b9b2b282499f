"""Steps, and whose fault a finding is, in the real libraries' markup."""

import json
import shlex
from pathlib import Path

import pytest

from tests.libraries.installed import installed_app, packages_of, sound_pages
from tests.support.code_grading import grade_each
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import read_config
from vektos_pipeline.graders.code import rendering
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.systems.startup import read_startup
from vektos_pipeline.systems.startup.surroundings import surroundings_of
from vektos_pipeline.tasks.loading import load_task
from vektos_pipeline.toolchain.fixture import snapshot_fixture

CONTROLS = Path(__file__).with_name("controls")


def snapshot_of(library, package, folder):
    """The app in its light theme, with no tokens loaded and no second install."""
    app = installed_app(library, folder)
    setup = json.dumps(f"cp -PRl {shlex.quote(str(packages_of(library)))} .")
    table = f'[fixture]\nentry = "src/main.tsx"\nsetup = {setup}\ndark = "none"\n'
    (app / "vektos.toml").write_text(table)
    system = DesignSystem(package, "css", packages=(package,))
    around = surroundings_of(read_startup(app / "src/main.tsx"), system, [])
    return Snapshot(system, snapshot_fixture(read_config(app / "vektos.toml"), around))


@pytest.mark.parametrize(
    ("library", "package", "tasks", "faults"),
    [
        # A virtual list, and messages that leave when a transition ends.
        ("antd", "antd", ["success-feedback"], {"color-contrast", "target-size"}),
        # A toast that keeps time with an animation, and marks that trap the focus.
        ("fluent", "@fluentui/react-components", ["success-feedback"], {"aria-hidden-focus"}),
        # A switch that is a button, and tabs that are links.
        ("primer", "@primer/react", [], set()),
        # Inputs that are hidden under their labels.
        ("mantine", "@mantine/core", [], {"color-contrast"}),
    ],
)
def test_sound_pages_do_every_step_and_get_no_finding(tmp_path, library, package, tasks, faults):
    pages = {"controls": (CONTROLS / f"{library}.tsx").read_text()}
    pages |= {task: sound_pages(library)[task] for task in tasks}
    loaded = [load_task(CONTROLS), *(load_task(bundled("tasks") / task) for task in tasks)]
    grades = grade_each(rendering, pages, loaded, snapshot_of(library, package, tmp_path)).values()
    assert [(g.fulfilment, g.violations, g.unmeasured) for g in grades] == [(1, [], {})] * len(
        pages
    )
    assert {fault.rule for grade in grades for fault in grade.ignored} == faults
