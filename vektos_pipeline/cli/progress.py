"""Shows what the pipeline is working on."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from vektos_pipeline.cli.console import err
from vektos_pipeline.errors import VektosError
from vektos_pipeline.workflows import OnAsset

# In a log, where every line stays, only the steps that can take long are worth one.
_DOING = {
    "generated_code": "Collecting the code",
    "source_findings": "Reading the source",
    "compile_findings": "Compiling and linting",
    "page_findings": "Rendering and using the pages",
    "scores": "Scoring",
}


@contextmanager
def showing_progress(tally: Callable[[], str] | None = None) -> Iterator[OnAsset]:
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
