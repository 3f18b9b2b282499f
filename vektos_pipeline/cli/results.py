"""Grades a batch and shows how it went, for the commands that make one."""

from itertools import product

from vektos_pipeline import workflows
from vektos_pipeline.batches.project import Project
from vektos_pipeline.cli.console import notice, out, say
from vektos_pipeline.cli.progress import showing_progress
from vektos_pipeline.report.terminal import print_summary
from vektos_pipeline.store.tables.findings import COMPILE_FINDINGS, PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import TOKEN_COSTS
from vektos_pipeline.store.writers import PROVISIONAL
from vektos_pipeline.systems.sources import shown


def bring_up_to_date(project: Project, batch: str, code_graders: bool) -> None:
    with showing_progress() as progress:
        workflows.grade(project, batch, code_graders=code_graders, progress=progress)


def warn_of_gaps(project: Project, batches: list[str]) -> None:
    """Names the tools and the prices that were lacking."""
    for table, batch in product((COMPILE_FINDINGS, PAGE_FINDINGS), batches):
        if (stamp := project.store.stamp(table, batch)) and stamp.inputs == PROVISIONAL:
            notice(
                f"A tool was missing, so {table.name} of {batch} is not up to date. "
                "`vektos doctor` says how to get it, and `vektos regrade` then fills the gap."
            )
            break
    rows = (r for b in batches for r in project.store.rows(TOKEN_COSTS, b, ["unpriced_reason"]))
    for reason in sorted({row["unpriced_reason"] for row in rows} - {None})[:5]:
        notice(f"Some costs are null. {reason}")


def show_results(project: Project, batch: str) -> None:
    print_summary(project, batch, out)
    warn_of_gaps(project, [batch])
    say(f"Report: {shown(workflows.write_outputs(project, batch))}")
