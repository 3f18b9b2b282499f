"""How the pipeline's commands talk: results on stdout, and all else on stderr."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import product

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from vektos_pipeline import workflows
from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive import refresh
from vektos_pipeline.derive.targets import PROVISIONAL
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.report.terminal import print_summary
from vektos_pipeline.store.tables.findings import COMPILE_FINDINGS, PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import TOKEN_COSTS
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.text import printable

out = Console(highlight=False)
err = Console(highlight=False, stderr=True)

# In a log, where every line stays, only the steps that can take long are worth one.
_DOING = {
    "generated_code": "Collecting the code",
    "source_findings": "Reading the source",
    "compile_findings": "Compiling and linting",
    "page_findings": "Rendering and using the pages",
    "scores": "Scoring",
}


def plain(text: str, style: str = "") -> Text:
    """Text that a terminal shows as it is: neither markup nor an escape sequence."""
    return Text(printable(text), style)


def say(text: str, style: str = "") -> None:
    out.print(plain(text, style), soft_wrap=True)


def notice(text: str) -> None:
    err.print(plain(f"notice: {text}", "yellow"), soft_wrap=True)


def confirm(question: str) -> None:
    """Returns only if the user says yes."""
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline()):
        print(file=sys.stderr)
        raise UserError("There is nobody to ask. Pass --yes to go ahead.")
    if answer.strip().lower() not in ("y", "yes"):
        raise VektosError("Nothing was done.")


@contextmanager
def showing_progress(tally: Callable[[], str] | None = None) -> Iterator[refresh.Progress]:
    """Shows the asset that is being built and, as it changes, what `tally` says."""
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    bar = Progress(*columns, console=err, transient=True, disable=not err.is_terminal)
    line = bar.add_task("Starting")
    logged: set[str] = set()
    ended = threading.Event()

    def show(text: str | None) -> None:
        if text and text not in logged:
            logged.add(text)
            bar.update(line, description=text)
            if not err.is_terminal:
                print(f"{text}…", file=sys.stderr, flush=True)

    def watch(count: Callable[[], str]) -> None:
        while not ended.wait(1):
            with suppress(VektosError):
                show(count())

    if tally:
        threading.Thread(target=watch, args=(tally,), daemon=True).start()
    try:
        with bar if err.is_terminal else nullcontext():
            yield lambda asset: show(_DOING.get(asset))
    finally:
        ended.set()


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
