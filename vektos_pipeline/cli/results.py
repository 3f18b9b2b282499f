"""Grades a batch and shows how it went, for the commands that make one."""

import json
from collections import Counter
from itertools import product

import pyarrow as pa

from vektos_pipeline import workflows
from vektos_pipeline.batches.project import Project
from vektos_pipeline.batches.proposal import Proposal
from vektos_pipeline.batches.retrying import current_wait
from vektos_pipeline.cli.console import notice, out, say
from vektos_pipeline.cli.progress import showing_progress
from vektos_pipeline.report.notices import FAILURE_COLUMNS, grader_failures, lost_requests
from vektos_pipeline.report.terminal import print_summary
from vektos_pipeline.store.tables.findings import COMPILE_FINDINGS, PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.store.writers import PROVISIONAL
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.text import counted


def run_with_progress(proposal: Proposal, code_graders: bool) -> str | None:
    """Returns why the batch paused, if it did."""

    def tally() -> str:
        batch = proposal.project.batch(proposal.plan.name)
        done = f"{len(batch.runs.finished()):,} of {counted(len(batch.plan.cells), 'run')} finished"
        wait = current_wait(batch)
        return f"{done}; waiting to try again, as {wait.reason}" if wait else done

    with showing_progress(tally) as progress:
        return workflows.run(proposal, code_graders=code_graders, progress=progress)


def bring_up_to_date(project: Project, batch: str, code_graders: bool) -> None:
    with showing_progress() as progress:
        workflows.grade(project, batch, code_graders=code_graders, progress=progress)


def warn_of_gaps(project: Project, batches: list[str]) -> None:
    """Names the graders that raised an error, and the tools and the prices that were lacking."""
    scores = [project.store.arrow(SCORES, batch, FAILURE_COLUMNS) for batch in batches]
    for failure in grader_failures(pa.concat_tables(scores)):
        notice(f"{failure.sentence} Correct it, then run `vektos regrade`.")
        notice(f"In {failure.example_run}, {failure.error[:600]}")
    for table, batch in product((COMPILE_FINDINGS, PAGE_FINDINGS), batches):
        if (stamp := project.store.stamp(table, batch)) and stamp.inputs == PROVISIONAL:
            notice(
                f"A tool was missing, so {table.name} of {batch} is not up to date. "
                "`vektos doctor` says how to get it, and `vektos regrade` then fills the gap."
            )
            break
    columns = ["unpriced_reason", "is_lost"]
    rows = (row for batch in batches for row in project.store.rows(TOKEN_COSTS, batch, columns))
    for reason in sorted({row["unpriced_reason"] for row in rows if not row["is_lost"]} - {None})[
        :5
    ]:
        notice(f"Some costs are null. {reason}")


def tell_of_losses(project: Project, batch: str) -> None:
    """Names what the summary leaves out: lost requests, and credentials that were cut."""
    if lost := lost_requests(project.store, batch):
        notice(lost)
    runs = project.store.rows(RUNS, batch, ["redactions"])
    cuts = Counter(cut for run in runs for cut in json.loads(run["redactions"] or "[]"))
    for cut, count in cuts.most_common(5):
        notice(f"Cut out as a credential, in {counted(count, 'run')}: {cut}.")


def show_results(project: Project, batch: str) -> None:
    print_summary(project, batch, out)
    warn_of_gaps(project, [batch])
    tell_of_losses(project, batch)
    say(f"Report: {shown(workflows.write_outputs(project, batch))}")
