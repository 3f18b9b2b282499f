"""What the commands and the Python API do. Dagster is imported only once the input is checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from vektos_pipeline.batches.batch import is_running
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import Proposal
from vektos_pipeline.config.broker import check_broker
from vektos_pipeline.config.run import output_folder
from vektos_pipeline.config.settings import check_config
from vektos_pipeline.errors import VektosError
from vektos_pipeline.report.files import FILES, write_files, write_report
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.postgres import check_database
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS
from vektos_pipeline.store.writers import report_path

_PAID = ("design_system", "task_prompts", "contexts", "generated_code", "runs", "judgments")

OnAsset = Callable[[str], None]
"""Is told the name of each asset as work on it starts."""


def _silent(asset: str) -> None:
    pass


def open_checked(store: str | Path | None, config: str | Path | None) -> Project:
    """The project, with every mistake in its settings found before any work starts."""
    project = Project.open(store, config)
    check_config(project.config)
    _ = project.graders
    check_database(project.store)
    check_broker()
    return project


def run(proposal: Proposal, *, code_graders: bool, progress: OnAsset = _silent) -> str | None:
    """Pays for the runs that a batch lacks, and grades it. Returns why it paused, if it did."""
    project, name, paused = proposal.project, proposal.accept().name, None
    if proposal.missing or proposal.judge_samples:
        from vektos_pipeline.defs import jobs
        from vektos_pipeline.orchestration import launching

        # Grading is a Dagster run of its own, in which steps need no process each.
        config = jobs.paid_run_config(proposal)
        paused = launching.execute(
            project, jobs.RUN_BATCH, config, _PAID, [name], progress=progress
        )
    grade(project, name, code_graders=code_graders, progress=progress)
    return paused


def grade(project: Project, batch: str, *, code_graders: bool, progress: OnAsset = _silent) -> None:
    """Brings one batch's tables up to date."""
    regrade = Regrade(project, [batch], code_graders)
    survey = regrade.survey()
    if survey.running:
        raise VektosError(f"The batch {batch} is running already. Try again when it has ended.")
    if survey.damaged:
        raise VektosError(survey.damaged[batch])
    regrade.apply(survey, progress)


@dataclass(frozen=True)
class Survey:
    work: dict[str, list[str]] = field(default_factory=dict)
    """What is out of date, by batch."""
    current: list[str] = field(default_factory=list)
    running: list[str] = field(default_factory=list)
    damaged: dict[str, str] = field(default_factory=dict)
    """The batches whose records cannot be read, each with the reason."""


@dataclass(frozen=True)
class Regrade:
    """Brings `batches` up to date. It calls no model."""

    project: Project
    batches: Sequence[str]
    code_graders: bool = True
    force: bool = False

    def survey(self) -> Survey:
        from vektos_pipeline.defs.assets import Staleness

        found, staleness = Survey(), Staleness(self.project)
        for name in self.batches:
            try:
                if is_running(self.project.store, name):
                    found.running.append(name)
                elif assets := staleness.outdated(
                    name, code_graders=self.code_graders, force=self.force
                ):
                    self._check_records(name, assets)
                    found.work[name] = assets
                else:
                    found.current.append(name)
            except StoreError as error:
                found.damaged[name] = str(error)
        return found

    def _check_records(self, name: str, assets: list[str]) -> None:
        if RUNS.name in assets or GENERATED_CODE.name in assets:
            # Damage that showed only in the Dagster run would stop the other batches too.
            batch = self.project.batch(name)
            batch.check_nothing_is_lost()
            batch.runs.attempts()

    def apply(self, survey: Survey, progress: OnAsset = _silent) -> None:
        if not (work := survey.work):
            return
        from vektos_pipeline.defs import jobs
        from vektos_pipeline.orchestration import launching

        config = jobs.run_config(
            graders="all" if self.code_graders else "source",
            force=self.force,
            current_system=self.project.grading_system is not None,
        )
        launching.execute(
            self.project,
            jobs.REGRADE,
            config,
            {asset for assets in work.values() for asset in assets},
            list(work),
            may_touch=survey.current,
            progress=progress,
        )


def write_outputs(project: Project, batch: str) -> Path:
    """Puts the batch's report files under `output_path`, and returns the report's path."""
    from vektos_pipeline.defs.assets import Staleness

    folder = output_folder(project.config)
    if "report" in Staleness(project).outdated(batch, code_graders=False):
        write_report(project, batch, folder)
    else:
        stored = {name: project.store.files.read(report_path(batch, name)) or b"" for name in FILES}
        write_files(stored, folder)
    return folder / "report.html"
