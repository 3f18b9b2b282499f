"""Times a regrade of seeded history: `python -m benchmarks.regrade [BATCHES]`.

The history is graded from nothing. Then a grader that changes the findings of every batch is added,
and `vektos regrade --graders source` is timed as a whole. The bare graders are timed on the same
files, already in memory, on all cores: just before and just after, as a machine's speed drifts.
"""

import gc
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from multiprocessing import get_context
from pathlib import Path

import psutil

from benchmarks.history import make_history
from vektos_pipeline.batches.project import Project
from vektos_pipeline.machine import usable_cores
from vektos_pipeline.rows.stages import solutions_of
from vektos_pipeline.store.partitions import Partition
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS

RUNS_PER_BATCH = 100
GRADER = Path(__file__).with_name("regrade_grader.py")
REGRADE = [sys.executable, "-m", "vektos_pipeline", "regrade", "--graders", "source"]


def timed(folder):
    """Seconds, and the peak of the memory of all its processes together in MB."""
    started, peak = time.monotonic(), 0
    process = psutil.Popen(REGRADE, cwd=folder, stdout=subprocess.DEVNULL)
    while True:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        with suppress(psutil.TimeoutExpired):
            if process.wait(0.25):
                raise SystemExit("The regrade failed.")
            return time.monotonic() - started, peak / 2**20


@cache
def project_in(folder):
    gc.freeze()  # As the pipeline's workers do.
    return Project.open(folder / ".vektos", folder / "vektos.toml")


def grade_bare(folder, batch):
    project = project_in(folder)
    graders, system, solutions = (
        project.graders,
        project.batch(batch).system(),
        solutions_of(*(Partition(project.store, table, batch) for table in (RUNS, GENERATED_CODE))),
    )
    started = time.monotonic()
    for solution in solutions:
        graders.grade(solution, system)
    return time.monotonic() - started


def bare_seconds(folder, batches):
    """The time inside the graders alone, with every core at work, divided by the cores."""
    cores = usable_cores()
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        return sum(pool.map(grade_bare, [folder] * len(batches), batches)) / cores


def main(batches="100"):
    runs = int(batches) * RUNS_PER_BATCH
    print("| Runs | Work | Seconds | Peak memory |\n|--:|---|--:|--:|")

    def report(work, seconds, megabytes=None):
        memory = "" if megabytes is None else f"{megabytes:,.0f} MB"
        print(f"| {runs:,} | {work} | {seconds:.1f} | {memory} |", flush=True)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        project = make_history(folder / ".vektos", int(batches), RUNS_PER_BATCH, graded=False)
        report("Grading from nothing", *timed(folder))
        report("Nothing to do", *timed(folder))
        shutil.copy(GRADER, folder)
        (folder / "vektos.toml").write_text(f'graders = ["{GRADER.name}"]\n')
        report("The bare graders, before", bare_seconds(folder, project.store.batches()))
        report("Regrading, with one more grader", *timed(folder))
        report("The bare graders, after", bare_seconds(folder, project.store.batches()))


if __name__ == "__main__":
    main(*sys.argv[1:])
