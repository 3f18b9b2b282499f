import errno
import json
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from tests.support.pipeline import refresh
from tests.support.provider import (
    MODEL,
    PAGE,
    Call,
    Reply,
    Tokens,
    standing_in,
    writes_page,
)
from tests.support.provider_protocols import Chat
from vektos_pipeline.agents.litellm_client import check_model
from vektos_pipeline.batches.generating import generate
from vektos_pipeline.batches.judging import judge_batch
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import propose
from vektos_pipeline.batches.retrying import current_wait
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.config.run import read_flags
from vektos_pipeline.errors import UserError
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.tables.findings import JUDGMENTS
from vektos_pipeline.store.tables.runs import RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES


@pytest.fixture
def provider(monkeypatch):
    with standing_in(monkeypatch) as provider:
        yield provider


@pytest.fixture
def batch(project, provider):
    return propose(project, read_flags(models=[MODEL]), "one").accept()


def rows(project, table):
    refresh(project, "one")
    return project.store.rows(table, "one")


def test_a_run_is_paid_for_once(project, batch, provider):
    run_id = batch.missing()[0]
    assert [generate(project, batch, run_id, None) for _ in range(2)] == ["completed"] * 2
    assert len(provider.requests) == 2
    assert batch.runs.result(run_id).outcome.files == {"page.tsx": PAGE.encode()}
    assert batch.transcript(run_id)[-1].text == "Done."


def test_a_rate_limit_costs_no_conversation_and_slows_the_whole_batch(project, batch, provider):
    first, second = batch.missing()
    provider.script(writes_page(), Reply(status=429, headers={"Retry-After": "200"}))
    assert generate(project, batch, first, None) == "completed"
    assert [row["attempt"] for row in rows(project, TOKEN_COSTS)] == [1, 1]
    assert current_wait(batch).reason == "the provider limits the rate"
    provider.waits.clear()
    generate(project, batch, second, None)
    assert provider.waits[0] > 30


def test_a_lasting_outage_pauses_counts_against_nobody_and_is_resumed(project, batch, provider):
    run_id = batch.missing()[0]
    provider.respond = Reply(status=503)
    with pytest.raises(Paused, match="not back within `outage_timeout`"):
        generate(project, batch, run_id, None)
    assert [(row["status"], row["score"]) for row in rows(project, SCORES)] == [
        ("infra-error", None)
    ]
    assert run_id in batch.missing()
    provider.respond = writes_page()
    assert generate(project, batch, run_id, None) == "completed"
    assert [row["status"] for row in rows(project, SCORES)] == ["completed"]


def test_a_conversation_that_the_provider_keeps_failing_on_stops_no_other(project, batch, provider):
    provider.script(writes_page())
    provider.respond = Reply(status=500)
    assert generate(project, batch, batch.missing()[0], None) == "infra-error"
    assert len(batch.runs.attempts()) == 1


def test_a_program_is_started_again_until_its_provider_is_back(project, provider, tmp_path):
    tries = tmp_path / "tries"
    script = f"echo >> {tries}; [ $(wc -l < {tries}) -gt 5 ] || exit 75; echo > src/task/page.tsx"
    Path("vektos.toml").write_text(f"[command]\nrun = {json.dumps(['sh', '-c', script])}")
    project = Project.open()
    batch = propose(project, read_flags(agents=["command"]), "one").accept()
    assert generate(project, batch, batch.missing()[0], None) == "completed"
    assert [(row["attempts"], row["agent"]) for row in rows(project, RUNS)] == [(6, "command")]
    assert [row["cost_usd"] for row in rows(project, SCORES)] == [None]


def test_a_batch_keeps_the_conditions_that_it_was_planned_with(project, provider):
    Path("vektos.toml").write_text("[conditions]\nmax_output_tokens = 9000")
    proposal = propose(Project.open(), read_flags(models=[MODEL]), "one")
    assert proposal.payers() == [
        "litellm is paid for by your openai key or account, for each request."
    ]
    batch = proposal.accept()
    Path("vektos.toml").write_text("")
    generate(Project.open(), batch, batch.missing()[0], None)
    assert json.loads(rows(project, RUNS)[0]["conditions"])["max_output_tokens"] == 9000
    with pytest.raises(UserError, match="`max_output_tokens` has changed"):
        propose(Project.open(), read_flags(), "one")


def test_a_batch_from_before_there_were_conditions_resumes(project, provider):
    proposal = propose(project, read_flags(models=[MODEL]), "one")
    batch = replace(proposal, plan=replace(proposal.plan, settings=None)).accept()
    generate(project, batch, batch.missing()[0], None)
    resumed = propose(project, read_flags(), "one")
    assert (resumed.plan, len(resumed.missing)) == (batch.plan, 1)
    assert "An earlier Vektos began one" in resumed.check()[0]


def test_a_batch_that_two_models_answered_says_so(project, batch, provider):
    for run_id, model in zip(batch.missing(), ("autumn", "winter"), strict=True):
        provider.respond = writes_page(model=model)
        generate(project, batch, run_id, None)
    refresh(project, "one")
    assert "autumn in 1 run, winter in 1 run" in Summary.read(project.store, "one").caveats[0]


@pytest.mark.parametrize("budget", ["", " "])
def test_an_empty_budget_is_not_taken_for_none(budget):
    with pytest.raises(UserError, match="budget is empty"):
        read_flags(budget_usd=budget)


def test_an_expired_sign_in_pauses_at_once(project, batch, provider):
    provider.script(Reply("The key has expired.", status=401))
    with pytest.raises(Paused, match="expired"):
        generate(project, batch, batch.missing()[0], None)
    assert len(provider.requests) == 1


def test_a_spent_budget_starts_no_run(project, batch, provider):
    provider.respond = writes_page(tokens=Tokens(fresh=1_000_000))
    first, second = batch.missing()
    generate(project, batch, first, Decimal("0.01"))
    with pytest.raises(Paused, match=r"budget of \$0.01 is spent"):
        generate(project, batch, second, Decimal("0.01"))
    assert len(provider.requests) == 2


def test_an_unknown_cost_is_not_taken_for_free(project, batch, provider):
    provider.respond = writes_page(tokens=None)
    first, second = batch.missing()
    generate(project, batch, first, Decimal(100))
    with pytest.raises(Paused, match="reports no usage"):
        generate(project, batch, second, Decimal(100))


def test_a_request_that_was_cut_off_counts_as_the_dearest(project, batch, provider):
    provider.script(Reply(calls=(Call("list_files"),), tokens=None))
    provider.respond = writes_page(tokens=Tokens(fresh=1_000_000, output=0))  # $0.15
    first, second = batch.missing()
    generate(project, batch, first, None)
    with pytest.raises(Paused, match=r"has cost \$0.3000"):
        generate(project, batch, second, Decimal("0.2"))
    assert generate(project, batch, second, Decimal("0.4")) == "completed"


def test_a_run_that_a_full_disk_will_not_take_is_not_lost(project, batch, provider, monkeypatch):
    run_id, real_link = batch.missing()[0], Path.hardlink_to

    def link(path, source):
        if provider.requests and path.is_relative_to(project.store.location):
            raise OSError(errno.ENOSPC, "No space left on device")
        real_link(path, source)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "hardlink_to", link)
        with pytest.raises(StoreError, match=r"disk is full.*finished run is kept"):
            generate(project, batch, run_id, None)
    assert generate(project, batch, run_id, None) == "completed"
    assert len(provider.requests) == len(rows(project, TOKEN_COSTS)) == 2


def test_the_judge_is_paid_once_and_booked_apart(project, batch, provider):
    generate(project, batch, batch.missing()[0], None)
    unjudged = rows(project, SCORES)[0]
    Path("vektos.toml").write_text(f'[judge]\nagent = "litellm"\nmodel = "{MODEL}"\nsamples = 2')
    project = Project.open()
    rubrics = batch.task(batch.plan.cells[0].task).rubrics
    marks = [{"rubric": rubric.id, "score": 1, "reason": "It does."} for rubric in rubrics]
    provider.respond = lambda request: Reply(json.dumps({"marks": marks}))
    provider.script(Reply(status=401), Reply(status=429))
    with pytest.raises(Paused):
        judge_batch(project, batch, None)
    for _ in range(2):
        judge_batch(project, batch, None)
        assert len(provider.requests) == 2 + 4
    assert len(rows(project, JUDGMENTS)) == 2 * len(rubrics)
    purposes = [row["purpose"] for row in rows(project, TOKEN_COSTS)]
    assert purposes == ["generation"] * 2 + ["judge"] * 2
    assert rows(project, SCORES)[0]["cost_usd"] == unjudged["cost_usd"]


def test_a_budget_holds_on_the_cost_that_openrouter_reports(project, provider, monkeypatch):
    def with_cost(*arguments):
        response = whole(*arguments)
        return response | {"usage": response["usage"] | {"cost": 0.25}}

    whole = Chat.whole
    monkeypatch.setattr(Chat, "whole", with_cost)
    monkeypatch.setenv("OPENROUTER_API_KEY", "dummy")
    monkeypatch.setenv("OPENROUTER_API_BASE", provider.env["OPENAI_BASE_URL"])
    flags = read_flags(models=["openrouter/acme/large"], budget_usd="0.5")
    batch = propose(project, flags, "one").accept()
    first, second = batch.missing()
    assert generate(project, batch, first, flags.budget_usd) == "completed"
    with pytest.raises(Paused, match=r"has cost \$0.5000"):
        generate(project, batch, second, flags.budget_usd)


def test_no_model_with_a_bundled_price_is_refused(project, monkeypatch):
    makers = {"claude": "anthropic", "gemini": "gemini"}
    for maker in ("OPENAI", "ANTHROPIC", "GEMINI"):
        monkeypatch.setenv(f"{maker}_API_KEY", "dummy")
        for address in ("BASE_URL", "API_BASE"):
            monkeypatch.delenv(f"{maker}_{address}", raising=False)
    for model in {price.model for price in project.prices.listing()} - {"sample", "house-model"}:
        check_model(f"{makers.get(model.split('-')[0], 'openai')}/{model}")
