"""A batch's answer in the terminal."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from vektos_pipeline.batches.project import Project
from vektos_pipeline.report.breakdown import TaskCell, by_family
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.report.system_faults import SystemFault, read_system_faults
from vektos_pipeline.scoring.wording import SAMPLE_NOTICE, dollars, number, percent
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.terminal import new_table, plain
from vektos_pipeline.text import counted

_FAULTS_SHOWN = 3


def print_summary(project: Project, batch: str, console: Console) -> None:
    """Prints the contexts side by side, then each comparison in a sentence."""
    summary = Summary.read(project.store, batch)
    if summary.is_sample:
        console.print(Text(f"{SAMPLE_NOTICE}.", "bold yellow"))
    if summary.arms:
        console.print(_contexts(summary))
    if len(families := by_family(summary.arms, project.store.rows(SCORES, batch))) > 1:
        console.print(_families(summary, families))
    for position, answer in enumerate(summary.answers):
        console.print(plain(answer, "" if position else "bold"))
    for caveat in summary.caveats:
        console.print(plain(caveat, "dim"))
    if faults := read_system_faults(project.store, batch):
        console.print(plain(_for_the_owner(faults)))


def _for_the_owner(faults: list[SystemFault]) -> str:
    named = [
        f"{f.rule} in {f.component} ({counted(f.runs, 'run')})" for f in faults[:_FAULTS_SHOWN]
    ]
    more = f", and {len(faults) - len(named)} more in the report" if faults[_FAULTS_SHOWN:] else ""
    return f"The design system's own faults, which cost no page anything: {', '.join(named)}{more}."


def _families(summary: Summary, families: dict[str, list[TaskCell]]) -> Table:
    table = new_table()
    table.add_column("Violations by family", overflow="fold")
    for arm in summary.arms:
        table.add_column(plain(summary.label(arm)), justify="right", overflow="fold")
    for family, cells in families.items():
        table.add_row(plain(family), *(number(cell.violations) for cell in cells))
    return table


def _contexts(summary: Summary) -> Table:
    table = new_table()
    table.collapse_padding = True  # Or a context's name is folded at 80 columns.
    table.add_column("Context", overflow="fold")
    for heading in ("Runs", "Completed", "Violations", "Adoption", "Score", "Passed", "Cost a run"):
        table.add_column(heading, justify="right", no_wrap=True)
    for arm in summary.arms:
        table.add_row(
            plain(summary.label(arm)),
            f"{arm['runs']:,}",
            percent(arm["completion_rate"]),
            number(arm["mean_violations"]),
            percent(arm["mean_adoption"]),
            number(arm["mean_score"], 0),
            percent(arm["pass_rate"]),
            dollars(arm["mean_cost_usd"]),
        )
    return table
