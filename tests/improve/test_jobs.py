"""Jobs taken to their end in this process, against a stand-in provider."""

import json
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from tests.improve.support import (
    BETTER,
    SEALED,
    UNSEALED,
    fenced,
    finish,
    is_writers,
    page_for,
    playing,
)
from tests.support.pipeline import refresh
from tests.support.provider import Reply, Tokens, standing_in
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.improve.bench import spent_on
from vektos_pipeline.improve.outputs import write_outputs

TEN_CENTS_A_RUN = Tokens(fresh=333_333, output=0)


def test_bad_replies_cost_a_candidate_each_and_leave_the_sealed_tasks_unused(team, monkeypatch):
    replies = "", fenced("word " * 50_000), Reply(fenced(BETTER), truncated=True), fenced("Try.\n")
    with standing_in(monkeypatch, playing(*replies)) as provider:
        job = finish(team, rounds=4)
    assert [each.status for each in job.rounds[1:]] == ["refused"] * 3 + ["dropped"]
    assert job.batches == ["job-round-0", "job-round-4"]
    assert not any("zsealed" in request.text for request in provider.requests)
    write_outputs(team, job, Path("out"))
    written = json.loads(Path("out/improve.json").read_text())
    assert (written["verdict"], written["finished"], written["sealed_uses"]) == (None, True, 0)
    assert written["answer"].startswith("No gain was shown.")
    assert Path("out/AGENTS.md").read_text() == job.plan.text


def test_the_proof_has_its_money_and_a_larger_budget_resumes(team, monkeypatch):
    respond = playing(fenced(BETTER), tokens=TEN_CENTS_A_RUN)
    with standing_in(monkeypatch, respond) as provider:
        with pytest.raises(Paused, match=r"1 of 2 runs finished\. Raise the budget of \$0\.500"):
            finish(team, budget_usd="0.5")
        with pytest.raises(Paused, match=r"would take the job to about \$1\.40"):
            finish(team, budget_usd="1")
        assert not any(map(is_writers, provider.requests))
        job = finish(team, budget_usd="1.5")
    assert (len(job.rounds), job.result.verdict) == (2, "helps")
    assert len(provider.requests) == 1 + 2 * (2 + 2 + 8)
    assert job.result.spent_usd == spent_on(team, job) < Decimal("1.5")


def test_a_writer_that_is_refused_its_key_pauses_the_job_and_costs_no_candidate(team, monkeypatch):
    with standing_in(monkeypatch, playing(Reply("Bad key", status=401), fenced("Try.\n"))):
        with pytest.raises(Paused):
            finish(team, rounds=1)
        assert [each.status for each in finish(team, rounds=1).rounds] == ["kept", "dropped"]


def test_a_program_can_be_the_writer(team, monkeypatch):
    text = "# Pages\n\nTry.\n"
    script = f"import sys; assert 'raw-length' in sys.stdin.read(); print({fenced(text)!r})"
    with Path("vektos.toml").open("a") as config:
        config.write(f"[command]\nrun = {json.dumps([sys.executable, '-c', script])}\n")
    with standing_in(monkeypatch, playing()):
        job = finish(Project.open(), writer_model="command", rounds=1)
    assert (job.rounds[1].text, job.rounds[1].writer_usd) == (text, None)


def test_runs_and_replies_can_be_brought_in_from_outside(team):
    out = Path("out")

    def go_on():
        return finish(team, agents=["imported"], writer_model=None, rounds=1, output=out)

    def bring_in(batch, tasks):
        for context in (out / batch / "contexts").iterdir():
            for task in tasks:
                run = out / batch / "runs" / context.name / task / "1"
                run.mkdir(parents=True, exist_ok=True)
                (run / "page.tsx").write_text(page_for(task, (context / "AGENTS.md").read_text()))
        refresh(team, import_folder(team, out / batch / "runs", batch).name)

    with pytest.raises(Paused, match=r"2 runs .* vektos import out/job-round-0/runs --batch job-"):
        go_on()
    assert "Hello open-a" in (out / "job-round-0/tasks/open-a/prompt.md").read_text()
    bring_in("job-round-0", [UNSEALED[0], SEALED[0]])
    with pytest.raises(Paused, match="It needs 1 run of"):
        go_on()
    bring_in("job-round-0", UNSEALED)
    with pytest.raises(Paused, match=r"save its reply as out/job-writer/reply-1\.md"):
        go_on()
    request = (out / "job-writer/request-1.md").read_text()
    assert "The guidance never mentions it." in request
    assert "zsealed" not in request
    (out / "job-writer/reply-1.md").write_text("\ufeff" + fenced(BETTER), newline="\r\n")
    for batch, tasks in (("job-round-1", UNSEALED), ("job-proof", SEALED)):
        with pytest.raises(Paused, match=batch):
            go_on()
        bring_in(batch, tasks)
    result = go_on().result
    assert (result.verdict, result.cost_diff_usd, result.sealed_uses) == ("helps", None, 2)
