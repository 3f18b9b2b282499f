from pathlib import Path

import pytest

from tests.support.stores import vektos
from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.creating import create_task, name_for
from vektos_pipeline.tasks.loading import load_tasks


def test_the_command_makes_a_task_that_loads_and_never_overwrites_it(tmp_path):
    made = vektos(tmp_path, "task", "new", "refunds")
    assert "vektos task check refunds" in made.stdout
    (tmp_path / "tasks/refunds/prompt.md").write_text("Mine.")

    again = vektos(tmp_path, "task", "new", "refunds", code=2)
    assert "already exists" in again.stderr
    assert load_tasks([tmp_path / "tasks"])["refunds"].prompt == "Mine."


def test_the_task_is_made_beside_the_configuration(tmp_path):
    (tmp_path / "team").mkdir()
    (tmp_path / "team/vektos.toml").touch()
    vektos(tmp_path, "task", "new", "refunds", "--config", "team/vektos.toml")
    assert (tmp_path / "team/tasks/refunds/task.toml").is_file()


@pytest.mark.parametrize("name", ["", "../out", "a/b", "My Task", "1st", "a" * 65, "send-money"])
def test_an_unusable_name_makes_nothing(tmp_path, name):
    with pytest.raises(UserError):
        create_task(name, tmp_path / "tasks")
    assert list(tmp_path.iterdir()) == []


def test_a_file_in_the_way_is_explained(tmp_path):
    (tmp_path / "tasks").touch()
    with pytest.raises(UserError, match="cannot be made"):
        create_task("refunds", tmp_path / "tasks")


@pytest.mark.parametrize("path", ["src/OrderList.tsx", "app/order-list/page.tsx", "order_list.jsx"])
def test_a_page_names_its_task(path):
    assert name_for(Path(path)) == "edit-order-list"
