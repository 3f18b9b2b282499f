from pathlib import Path

import pytest

from tests.support.provider import MODEL
from tests.support.stores import TASK
from vektos_pipeline.batches.matrix import resolve
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import propose
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.config.settings import check_config
from vektos_pipeline.errors import UserError


@pytest.fixture(autouse=True)
def _no_agent_on_path(project, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("OPENAI_API_KEY", "dummy")


def configured(text):
    Path("vektos.toml").write_text(text)
    project = Project.open()
    check_config(project.config)
    return project


def plan(project, name="one", **flags):
    return propose(project, read_flags(**flags), name)


@pytest.mark.parametrize(
    ("profile", "contexts", "tasks", "repetitions"),
    [
        (None, ("bare", "agents-md"), 1, 1),
        ("small", ("skill",), 5, 1),
        ("medium", ("agents-md", "skill"), 15, 1),
        ("Full", ("bare", "agents-md", "skill"), 15, 3),
        ("mcp", ("bare", "storybook-mcp", "ds-mcp"), 5, 3),
    ],
)
def test_profiles(project, profile, contexts, tasks, repetitions):
    options = resolve(project, read_flags(profile=profile, models=[MODEL]))
    assert (options.contexts, len(options.tasks)) == (contexts, tasks)
    assert (options.repetitions, options.models) == (repetitions, (("litellm", MODEL),))


def test_flags_beat_the_profile_which_beats_the_file():
    project = configured(
        'contexts = ["skill"]\nrepetitions = 5\nmodels = "m"\n'
        '[profile]\ntasks = ["send-money"]\nrepetitions = 2\n'
    )
    options = resolve(project, read_flags(tasks=[TASK]))
    assert (options.tasks, options.repetitions, options.contexts) == ((TASK,), 2, ("skill",))


def test_each_agent_has_its_own_models():
    project = configured('agents = ["codex", "litellm"]\n[models]\nlitellm = ["a", "b"]\n')
    expected = (("codex", "default"), ("litellm", "a"), ("litellm", "b"))
    assert resolve(project, read_flags()).models == expected
    flags = read_flags(models=["codex=c", "a"])
    assert resolve(project, flags).models == (("codex", "c"), ("litellm", "a"))


def test_contexts_are_interleaved(project):
    cells = plan(project, models=[MODEL], tasks=["*"], repetitions=2).plan.cells
    assert [cell.context for cell in cells] == ["bare", "agents-md"] * 30
    assert [cell.repetition for cell in cells] == [1] * 30 + [2] * 30


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nrepetition = 2", r"vektos.toml:2: repetition: .*Did you mean 'repetitions'"),
        ("concurrency = 0", r"vektos.toml:1: concurrency: should be greater"),
        ('\n\n[profile]\ntask = ["a"]', r"vektos.toml:4: profile.task: .*Did you mean 'tasks'"),
        ('timeout = "soon"', r'timeout: should be seconds or a duration such as "30m"'),
        ("budget_usd = nan", r"budget_usd: should be a finite number"),
        ('tasks = ["send-mony"]\nmodels = "m"', r"vektos.toml:1: tasks: .*mean 'send-money'"),
        ('agents = "claude"', r"vektos.toml:1: agents: .*Did you mean 'claude-code'"),
        ('profile = "huge"', r"vektos.toml:1: profile: .*Choose from: full"),
        ("[schedule]\ncron = '* * * * *'", r"schedule.budget_usd: this is required"),
        ("[schedule]\nbudget_usd = 1\ncron = 'daily'", r"vektos.toml:3: schedule.cron"),
        ("a = [", r"vektos.toml is not valid TOML"),
        ("a = " + "[" * 5000, r"nests too deeply"),
        ("", r"Neither codex nor claude is on PATH"),
    ],
    ids=range(13),
)
def test_a_mistake_in_the_file_is_named_with_its_line(text, message):
    with pytest.raises(UserError, match=message):
        plan(configured(text))


@pytest.mark.parametrize(
    "path", ["/tmp/x", "../x", "a/../../x", "C:\\x", "~/x", ".", ".git/x", "out"]
)
def test_an_unsafe_output_path_is_refused(tmp_path, path):
    (tmp_path / "out").symlink_to(tmp_path.parent)
    with pytest.raises(UserError, match="output_path"):
        configured(f"output_path = '{path}'")


def test_an_unpriced_model_is_a_notice_but_cannot_have_a_budget(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_BASE", "http://127.0.0.1:9/v1")
    assert "cost will be null" in plan(project, models=["openai/local"]).check()[-1]
    with pytest.raises(UserError, match="no budget can hold"):
        plan(project, models=["openai/local"], budget_usd=1).check()


def test_a_resume_needs_only_the_name_and_may_add_repetitions(project):
    first = plan(project, models=[MODEL], tasks=["send-money"]).accept().plan
    assert plan(project).plan == first
    more = plan(project, repetitions=3).accept().plan
    assert (more.cells[:2], len(more.cells)) == (first.cells, 6)
    assert plan(project, repetitions=1).plan == more


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"models": ["gpt-5"]}, "its agents are litellm with openai/gpt-4o-mini, not"),
        ({"tasks": ["send-money"]}, f"its tasks are {TASK}, not send-money"),
        ({"contexts": ["bare"]}, "its contexts are bare, new, not bare"),
        ({"baseline": "new"}, "its baseline is bare"),
    ],
)
def test_a_resume_with_another_matrix_is_refused(project, flags, message):
    Path("AGENTS.md").write_text("Use tokens.")
    plan(project, models=[MODEL], contexts=["bare", "new=AGENTS.md"]).accept()
    with pytest.raises(UserError, match=message):
        plan(project, **flags)


def test_a_resume_with_a_changed_context_is_refused(project):
    Path("AGENTS.md").write_text("Use tokens.")
    plan(project, models=[MODEL], contexts=["bare", "new=AGENTS.md"]).accept()
    Path("AGENTS.md").write_text("Use components.")
    with pytest.raises(UserError, match="the context new has changed"):
        plan(project)


def test_a_batch_resumes_after_an_upgrade_that_reads_its_system_differently(project, monkeypatch):
    config = '[design_system]\ntokens = "tokens.css"'
    Path("tokens.css").write_text(":root { --ink: #111 }")
    with monkeypatch.context() as older:
        older.setattr("vektos_pipeline.batches.proposal.code_digest", lambda *_: "")
        before = configured(f'{config}\nroles.ink = "text"')
        first = plan(before, models=[MODEL], contexts=["bare"], tasks=[TASK]).accept().plan
        with pytest.raises(UserError, match="the design system has changed"):
            plan(configured(config))
    assert plan(configured(config)).plan == first
    Path("tokens.css").write_text(":root { --ink: #222 }")
    with pytest.raises(UserError, match="the design system has changed"):
        plan(configured(config))
