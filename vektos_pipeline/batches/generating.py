"""Pays for one run, at most once."""

from collections.abc import Callable, Mapping
from decimal import Decimal

from vektos_pipeline.agents.model import AgentResult, Assignment, Status
from vektos_pipeline.agents.registry import get_agent
from vektos_pipeline.agents.waiting import Patience
from vektos_pipeline.batches.batch import Batch, batch_lease
from vektos_pipeline.batches.plan import DEFAULT_MODEL
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.retrying import patience_of, with_retries
from vektos_pipeline.batches.spending import check_budget
from vektos_pipeline.config.agents import AgentSettings, read_command
from vektos_pipeline.config.run import output_folder, read_run_options
from vektos_pipeline.config.waivers import read_waivers
from vektos_pipeline.contexts.serving import serve
from vektos_pipeline.contexts.workspace import build_workspace
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.feedback.coach import Coach
from vektos_pipeline.graders.violation import Solution, Violation
from vektos_pipeline.scoring.waivers import is_waived
from vektos_pipeline.store.leases import lease


def generate(project: Project, batch: Batch, run_id: str, budget_usd: Decimal | None) -> Status:
    """Brings the run to its end, unless it has one. Raises `Paused` if no run should follow."""
    # The lease outlives a killed parent process, so a restart waits for an orphan that is still
    # working, and does not buy its run again.
    with lease(project.store.files, f"{batch_lease(batch.name)}/{run_id}"):
        batch.runs.recover()
        if (result := batch.runs.result(run_id)) and result.outcome:
            return result.outcome.status
        patience = patience_of(project, batch)

        def attempt() -> AgentResult:
            check_budget(batch, project.prices, budget_usd)
            return _attempt(project, batch, run_id, patience)

        return with_retries(attempt, patience).status


def _attempt(project: Project, batch: Batch, run_id: str, patience: Patience) -> AgentResult:
    options, cell = read_run_options(project.config), batch.plan.runs[run_id]
    snapshot, context = batch.snapshot(), batch.context(cell.context)
    assert context is not None, "only imported runs have no context, and they are never missing"
    workspace = build_workspace(batch.task(cell.task), snapshot)
    retained = output_folder(project.config) / "workspaces" / run_id
    coach = Coach(_grader(project, batch, run_id), workspace) if context.checked else None
    journal = None
    try:
        with serve(context, snapshot) as served:
            assignment = Assignment(
                prompt=batch.plan.prompts[cell.task],
                workspace=workspace,
                context=served,
                model=None if cell.model == DEFAULT_MODEL else cell.model,
                timeout_s=options.timeout,
                retain_at=retained if options.retain_workspaces else None,
                settings=_settings(project, batch),
                patience=patience,
                coach=coach,
            )
            journal = batch.runs.begin(run_id)
            outcome = get_agent(cell.agent).run(assignment, journal)
            journal.close(outcome, counts=outcome.status != "infra-error")
    except ToolUnavailable as error:
        if journal:
            raise
        outcome = AgentResult("infra-error", error=str(error), retry="briefly")
        batch.runs.begin(run_id).close(outcome, counts=False)
    return outcome


def _grader(
    project: Project, batch: Batch, run_id: str
) -> Callable[[Mapping[str, bytes]], list[Violation]]:
    """What the source graders would charge the run for, if it ended with some files."""
    task, system = batch.plan.runs[run_id].task, batch.system()
    waivers = read_waivers(project.config)

    def grade(files: Mapping[str, bytes]) -> list[Violation]:
        found = project.graders.grade(Solution(run_id, task, files), system).violations
        return [violation for violation in found if not is_waived(waivers, task, violation)]

    return grade


def _settings(project: Project, batch: Batch) -> AgentSettings:
    """The plan's, so that editing vektos.toml changes no batch that is under way."""
    planned = dict(batch.plan.settings or {})
    # The program's paths are this machine's.
    return AgentSettings(**planned | {"command": read_command(project.config)})
