"""An edit task, from a team's page to its figures."""

from dataclasses import replace

import pytest

from tests.support.code_grading import bundled_snapshot
from tests.support.files import write
from tests.support.stores import read, vektos
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.matrix import resolve
from vektos_pipeline.cli.page_copy import copy_page
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.contexts.workspace import build_prompt, build_workspace
from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.loading import basic_tasks, load_task, load_tasks
from vektos_pipeline.tasks.model import Task

ORDERS = """\
import { Button } from "@vektos/ds";
import { ink } from "../theme/ink";
export function Orders() {
  return (
    <main>
      <h1 style={{ color: ink, background: "#fff" }}>Orders</h1>
      <Button>Export</Button>
    </main>
  );
}
"""
APP = {
    "package.json": {"name": "app"},
    "src/pages/Orders.tsx": f"\ufeff{ORDERS}".replace("\n", "\r\n"),
    "src/theme/ink.ts": 'export { ink } from "@/shades";\n',
    "src/shades/index.ts": 'export const ink = "#111";\n',
}


def test_a_page_is_copied_with_what_it_imports(tmp_path):
    files = copy_page(write(tmp_path, APP) / "src/pages/Orders.tsx", bundled_snapshot())
    page = ORDERS.replace("../theme/ink", "./parts/theme/ink") + "\nexport default Orders;\n"
    assert files == {
        "page.tsx": page,
        "parts/theme/ink.ts": 'export { ink } from "../shades/index";\n',
        "parts/shades/index.ts": APP["src/shades/index.ts"],
    }


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.tsx", 'import logo from "./logo.png";', "holds only text"),
        ("a.tsx", "export const size = 3;", "has no component"),
        ("a.css", "p {}", "is not a page"),
    ],
)
def test_what_cannot_start_a_task_is_refused(tmp_path, name, text, problem):
    write(tmp_path, {name: text, "logo.png": b"\x89PNG\0"})
    with pytest.raises(UserError, match=problem):
        copy_page(tmp_path / name, bundled_snapshot())


def test_from_a_page_to_its_figures(tmp_path):
    vektos(write(tmp_path, APP), "task", "new", "--from", "src/pages/Orders.tsx")
    task = load_task(tmp_path / "tasks/edit-orders")
    assert build_workspace(task, bundled_snapshot())["src/task/parts/theme/ink.ts"]
    assert "Edit the page" in build_prompt(task, bundled_snapshot().system)

    def edited(folder, line):
        page = task.start["page.tsx"].replace("</main>", f"{line}</main>")
        write(tmp_path / "runs" / folder, {**task.start, "page.tsx": page})

    edited("bare/edit-orders/1", '<Button>Report</Button><p style={{ color: "#c00" }}>Late</p>')
    edited("bare/edit-orders/2", "")
    edited("guided/edit-orders/1", "<Button>Report</Button>")
    write(tmp_path / "runs/bare/empty-state/1", basic_tasks()["empty-state"].reference)
    shown = vektos(tmp_path, "import", "runs", "--batch", "one", "--graders", "source").stdout

    scores = [run for run in read(tmp_path / ".vektos", "scores") if run["family"] == "edit"]
    found = {(r["context"], r["repetition"]): (r["status"], r["violations"]) for r in scores}
    assert found == {
        ("bare", 1): ("completed", 1),
        ("bare", 2): ("no-output", None),
        ("guided", 1): ("completed", 0),
    }
    assert ["edit", "1.0", "0.0"] in [line.split() for line in shown.splitlines()]
    assert "Families" in (tmp_path / "benchmark/report.html").read_text()


def test_the_check_names_an_unfair_reference_and_checks_that_cannot_fail(tmp_path):
    plain = 'export default () => <p style={{ color: "#111", background: "white" }}>Hi</p>;'
    files = {"prompt.md": "Greet.", "task.toml": 'title = "Hi"', "reference/page.tsx": plain}
    write(tmp_path / "tasks/greeting", files | {"start/page.tsx": "export default () => null;"})
    shown = vektos(tmp_path, "task", "check", code=1).stdout
    assert "reference/page.tsx:1:41 raw-color" in shown
    assert "empty page: 100% of the checks pass.\n           It passes every check." in shown
    assert "start/page.tsx:1:1 blank-page" in shown


def test_only_a_task_with_a_start_can_migrate(tmp_path):
    write(tmp_path / "old", {"prompt.md": "Migrate.", "task.toml": 'title = "A"\nmigrate = true'})
    with pytest.raises(UserError, match="nothing to migrate"):
        load_task(tmp_path / "old")


def test_a_task_of_the_first_release_keeps_its_hash():
    task = Task("a", "A", "Build it.")
    assert Inputs().add(task).startswith("c25077892a8d9bbc")
    assert Inputs().add(replace(task, sealed=True)) != Inputs().add(task)


@pytest.mark.parametrize(
    ("profile", "count", "sealed"), [("full", 15, 0), ("hard", 15, 0), ("hard-full", 30, 15)]
)
def test_only_the_new_profiles_have_the_hard_tasks(project, profile, count, sealed):
    chosen = resolve(project, read_flags(profile=profile, models="house-model")).tasks
    assert (len(chosen), sum(project.tasks[task].sealed for task in chosen)) == (count, sealed)
    assert set(chosen).isdisjoint(basic_tasks()) == (profile != "full")


def test_a_teams_task_takes_the_place_of_a_hard_one_of_its_name(tmp_path):
    name = next(task.id for task in load_tasks().values() if task.family)
    write(tmp_path / name, {"prompt.md": "Mine.", "task.toml": 'title = "Mine"'})
    assert load_tasks([tmp_path])[name].prompt == "Mine."
