"""A seeded store of realistic history: `python -m benchmarks.history STORE [BATCHES [RUNS]]`.

Each run is a bundled sample or reference page, grown to about 150 lines by sections whose style
values are drawn at random. Contexts differ in how often a value is a mistake. All files differ.
"""

import random
import sys
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from string import Template

from tests.support.pipeline import refresh
from vektos_pipeline.batches.folders import FoundRun, read_runs
from vektos_pipeline.batches.importing import import_runs
from vektos_pipeline.batches.project import Project
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.pricing.usage import Request, Usage
from vektos_pipeline.store.store import Store
from vektos_pipeline.tasks.loading import basic_tasks

LINES = 150
MISTAKE_RATES = {"bare": 0.4, "agents-md": 0.12}
BEFORE_GRADING = (
    *("design_system", "task_prompts", "contexts", "price_table", "generated_code"),
    *("runs", "tool_calls", "judgments", "token_costs"),
)
FIRST_DAY = datetime(2026, 1, 1, 9, tzinfo=UTC)

SECTION = Template(Path(__file__).with_name("history_section.tsx.template").read_text())
VALUES = {
    "gap": (["2", "3", "4"], ["10px", "7"]),
    "padding": (["4", "6"], ["1.25rem", "[18px]"]),
    "background": (["bg.surface", "bg.subtle"], ["#f7f7f8", "gray.100", "fg.muted"]),
    "size": (["lg", "xl"], ["22px", "3xl"]),
    "weight": (["medium", "semibold"], ["bold"]),
    "color": (["fg.default", "fg.muted"], ["#111", "text.primary"]),
    "alarm": (["danger.text"], ["red", "danger.default"]),
}


def make_history(store_path, batches, runs_per_batch, seed=0, graded=True):
    """Fills the store and returns the project. Unless `graded`, it stops before the graders."""
    project = Project(Store.open(store_path), ConfigFile(bundled("samples") / "vektos.toml"))
    pages = {
        (r.context, r.task): r.files["page.tsx"].decode()
        for r in read_runs(bundled("samples"), project.tasks)
    }
    names = [f"day-{index + 1:04}" for index in range(batches)]
    for index, name in enumerate(names):
        rng = random.Random(f"{seed} {index}")
        day = FIRST_DAY + timedelta(days=365 * index / batches)
        cells = ((c, task, n) for n in count(1) for task in basic_tasks() for c in MISTAKE_RATES)
        runs = []
        for context, task, repetition in islice(cells, runs_per_batch):
            page = pages.get((context, task)) or project.tasks[task].reference["page.tsx"]
            files = {"page.tsx": grow(page, MISTAKE_RATES[context], rng).encode()}
            runs.append(FoundRun(context, task, repetition, files, requests(context, day, rng)))
        import_runs(project, runs, name)
        refresh(project, name, only=None if graded else BEFORE_GRADING)
    return project


def grow(page, mistake_rate, rng):
    while True:
        values = {
            name: f'"{rng.choice(wrong if rng.random() < mistake_rate else right)}"'
            for name, (right, wrong) in VALUES.items()
        }
        page += SECTION.substitute(
            values,
            name=f"Section{rng.getrandbits(48):x}",
            title=rng.choice(["Fees", "Payouts", "Refunds", "Limits"]),
            offset=rng.randrange(10_000),
            shown=rng.randrange(3, 20),
        )
        if page.count("\n") >= LINES - 9:
            return page


def requests(context, day, rng):
    guidance = 0 if context == "bare" else 2500
    return tuple(
        Request(
            "sample",
            day + timedelta(seconds=20 * turn),
            Usage(
                guidance + rng.randrange(1500, 4000),
                3000 * turn,
                output_tokens=rng.randrange(200, 1500),
            ),
        )
        for turn in range(rng.randrange(2, 6))
    )


if __name__ == "__main__":
    path, *sizes = sys.argv[1:]
    make_history(path, *(list(map(int, sizes)) + [100, 100][len(sizes) :]))
