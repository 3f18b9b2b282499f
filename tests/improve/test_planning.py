from pathlib import Path

import pytest

from tests.improve.support import ORIGINAL, SEALED, UNSEALED, planned
from tests.support.provider import MODEL, standing_in
from vektos_pipeline.batches.project import Project
from vektos_pipeline.errors import UserError
from vektos_pipeline.improve.records import Job, Round


@pytest.fixture(autouse=True)
def no_request(monkeypatch):
    with standing_in(monkeypatch) as provider:
        yield
    assert provider.requests == []


def test_the_chosen_tasks_are_split_and_all_sealed_ones_prove_if_none_is_chosen(team):
    plan = planned(team).job.plan
    assert (plan.tasks, plan.sealed_tasks) == (UNSEALED, SEALED)
    plan = planned(team, profile="smoke").job.plan
    assert plan.tasks == ("confirm-account-deletion",)
    assert set(plan.sealed_tasks) == {task.id for task in team.tasks.values() if task.sealed}
    [notice] = planned(team, tasks=[UNSEALED[0], SEALED[0]]).notices
    assert "1 sealed task cannot show a gain" in notice


def test_with_no_choice_it_uses_the_bundled_families(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("AGENTS.md").write_text(ORIGINAL)
    plan = planned(Project.open()).job.plan
    assert (len(plan.tasks), len(plan.sealed_tasks), plan.repetitions) == (15, 15, 3)
    assert (plan.round_runs, plan.proof_runs) == (30, 90)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"tasks": SEALED}, "Every task that was chosen is sealed"),
        ({"models": [MODEL, "openai/gpt-5"]}, "tests one model"),
        ({"contexts": ["bare", "ds-mcp"]}, "Give only one"),
        ({"file": "NONE.md"}, "NONE.md does not exist"),
        ({"output": Path()}, "would overwrite AGENTS.md"),
        ({"output": Path("vektos.toml")}, "is a file"),
        ({"rounds": 0}, "--rounds is 0"),
        ({"max_tokens": -1}, "--max-tokens is -1"),
        ({"budget_usd": None}, "takes a budget"),
        ({"name": "../up"}, "cannot name"),
        ({"writer_model": "claud=opus"}, "no agent 'claud'"),
        ({"writer_model": "openai/house-model"}, "no known price"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_stored(team, flags, message):
    with pytest.raises(UserError, match=message):
        planned(team, **flags)
    assert not Path(".vektos").exists()


def test_the_same_command_finds_the_same_job_and_another_file_does_not(team):
    planned(team, name=None).job.save()
    [name] = Job.names(team.store)
    richer = planned(team, name=None, budget_usd=9).job
    assert (richer.plan.name, richer.revision) == (name, 2)
    assert planned(team, name=name, models=None, writer_model=None).job.revision == 1
    Path("AGENTS.md").write_text("Use it well.\n")
    assert planned(team, name=None).job.plan.name != name
    with pytest.raises(UserError, match="these have changed: text"):
        planned(team, name=name)


def test_a_skill_is_replaced_within_all_that_the_agent_has(team):
    Path("ds").mkdir()
    Path("ds/SKILL.md").write_text("---\nname: ds\ndescription: For pages.\n---\nOld.\n")
    Path("ds/forms.md").write_text("Forms.\n")
    plan = planned(Project.open(), file="ds", contexts=["ours=AGENTS.md"]).job.plan
    context = plan.context_of(Round(2, "New."))
    assert (context.name, context.instructions) == ("candidate-2", {"AGENTS.md": ORIGINAL})
    assert context.skills == {"ds/SKILL.md": b"New.", "ds/forms.md": b"Forms.\n"}
