"""Asks a model for the next file, and pays for each request at most once."""

from collections.abc import Sequence
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

from vektos_pipeline.agents.model import AgentResult, Assignment, Event
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.audit.model import estimate_tokens
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.importing import AGENT as IMPORTED
from vektos_pipeline.batches.ledger import Attempt
from vektos_pipeline.batches.plan import DEFAULT_MODEL
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.retrying import patience_of, with_retries
from vektos_pipeline.batches.spending import Paused
from vektos_pipeline.config.agents import AgentSettings, read_command
from vektos_pipeline.config.run import read_run_options
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.contexts.reference import describe_basics
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.improve import outside
from vektos_pipeline.improve.candidates import Refused, check, file_in, team_code, untruths
from vektos_pipeline.improve.records import JobPlan, Round
from vektos_pipeline.improve.templating import render
from vektos_pipeline.report.diagnosis import Diagnosis


def write(
    project: Project,
    plan: JobPlan,
    best: Round,
    history: Sequence[Round],
    diagnosis: Diagnosis,
    output: Path,
) -> Round:
    """The next candidate. Raises `Paused` if the writer cannot be reached."""
    number, books, code = len(history), project.batch(plan.batch(0)), team_code(project, output)
    key = f"{plan.name}-writer-{number}"
    books.rewrites.recover()
    if books.rewrites.result(key) is None:
        request = _request(plan, best, history, diagnosis, code)
        if plan.writer_agent == IMPORTED:
            reply = outside.reply_to(request, output / f"{plan.name}-writer", number)
            outcome = AgentResult("completed", reply=reply)
            attempt = Attempt(key, 1, datetime.now(UTC), outcome=outcome, counts=True)
            books.rewrites.commit(attempt, [Event("user", request)])
        else:
            _ask(project, plan, books, key, request)
    result = books.rewrites.result(key)
    assert result, "the writer has answered, or the job has paused"
    assert result.outcome
    prices = [project.prices.price(each).usd for each in result.requests]
    usd = sum(filter(None, prices), Decimal(0)) if prices and None not in prices else None
    try:
        if result.outcome.status not in ("completed", "no-output"):
            raise Refused(f"The writer did not finish. {result.outcome.error}")
        text = file_in(result.outcome.reply)
        check(project, plan, text, history, code)
    except Refused as refusal:
        return Round(number, "", "refused", str(refusal), usd)
    return Round(number, text, writer_usd=usd)


def writer_settings(project: Project) -> AgentSettings:
    """`[conditions]` are those of the runs, and would cut a long file short."""
    return AgentSettings(command=read_command(project.config))


def _request(
    plan: JobPlan, best: Round, history: Sequence[Round], diagnosis: Diagnosis, code: TeamCode
) -> str:
    """All that the writer is told."""
    return render(
        "request.md",
        plan=plan,
        best=best,
        size=estimate_tokens(best.text),
        later=history[best.number + 1 :],
        untruths=untruths(best.text, code),
        diagnosis=diagnosis,
        system=code.system,
        basics=describe_basics(code.system),
        # Neither a file nor a page's code can hold this hash of them, and so fake their end.
        boundary=digest(best.text, repr(diagnosis)),
    )


def _ask(project: Project, plan: JobPlan, books: Batch, key: str, request: str) -> None:
    patience = patience_of(project, books)
    # With no workspace and no context, the request is all that it has to read.
    assignment = Assignment(
        request,
        {},
        Context("bare"),
        None if plan.writer_model == DEFAULT_MODEL else plan.writer_model,
        read_run_options(project.config).timeout,
        settings=writer_settings(project),
        patience=patience,
    )

    def attempt() -> AgentResult:
        journal = books.rewrites.begin(key)
        outcome = get_agent(plan.writer_agent).run(assignment, journal)
        journal.close(outcome, counts=outcome.status != "infra-error")
        return outcome

    if (outcome := with_retries(attempt, patience)).status == "infra-error":
        raise Paused(f"The writer cannot be reached. {outcome.error}")
