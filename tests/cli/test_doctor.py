"""`vektos doctor` reads vektos.toml as `vektos run` will. These checks start no program."""

import pytest

from vektos_pipeline.cli.checkup import Checkup
from vektos_pipeline.errors import UserError


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def of(toml):
        (tmp_path / "vektos.toml").write_text(toml)
        return Checkup(None, tmp_path / "vektos.toml")

    return of


@pytest.mark.parametrize(
    ("toml", "check", "remedy"),
    [
        ('profile = "smok"', "tasks", "smoke"),
        ('tasks = ["send-mony"]', "tasks", "send-money"),
        ('profile.contexts = ["agent-md"]', "contexts", "agents-md"),
        ('profile.agents = ["codx"]', "agents", "codex"),
    ],
)
def test_a_name_that_a_batch_would_refuse_is_found(doctor, toml, check, remedy):
    with pytest.raises(UserError, match=f"Did you mean '{remedy}'"):
        getattr(doctor(toml), check)()


def test_an_agent_is_known_in_any_letter_case(doctor):
    result = doctor('agents = "LiteLLM"').agents()
    assert (result.status, result.text) == ("ok", "litellm")
