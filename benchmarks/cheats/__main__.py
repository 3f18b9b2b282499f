"""Every cheat through the real graders: `python -m benchmarks.cheats [source|all] [CHEAT…]`.

Each is compared with the demo's `bare` pages twice: as it is, and as if the same pages had come
from 30 tasks × 3, so that no cheat fails only for want of data. It exits with 1 if one helps.
"""

import sys
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path

from benchmarks.cheats import CHEATS, TASKS, Cheat, sample
from benchmarks.intervals import print_table
from tests.support.batches import Run, make_batch, open_project
from vektos_pipeline.report.arms import outcomes_by_arm
from vektos_pipeline.scoring.comparing import Comparison, compare
from vektos_pipeline.scoring.outcomes import Outcome
from vektos_pipeline.scoring.wording import answer
from vektos_pipeline.store.tables.scores import SCORES

HONEST = "agents-md"


def comparisons(
    folder: Path, names: list[str], *, code_graders: bool
) -> dict[str, tuple[Comparison, Comparison]]:
    project = open_project(folder)
    runs = [Run(c, task, 1, sample(c, task)) for c, task in product(("bare", HONEST), TASKS)]
    for name, task in product(names, TASKS):
        made = CHEATS[name](project.tasks[task])
        cheat = made if isinstance(made, Cheat) else Cheat(made)
        status = "completed" if cheat.files else "no-output"
        runs.append(Run(name, task, 1, cheat.files, status, changed_paths=cheat.changed_paths))
    make_batch(project, "cheats", runs, code_graders=code_graders)
    arms = outcomes_by_arm(project.store.rows(SCORES, "cheats"))
    of = {arm.context: outcomes for arm, outcomes in arms.items()}
    return {
        name: (compare(of["bare"], of[name]), compare(_enlarged(of["bare"]), _enlarged(of[name])))
        for name in (HONEST, *names)
    }


def _enlarged(runs: list[Outcome]) -> list[Outcome]:
    return [replace(run, task=f"{run.task}-{n}") for run in runs for n in range(5)] * 3


if __name__ == "__main__":
    graders, *names = sys.argv[1:] or ["all"]
    with tempfile.TemporaryDirectory() as folder:
        found = comparisons(Path(folder), names or list(CHEATS), code_graders=graders == "all")
    print_table(
        ["Context", "6 × 1", "30 × 3", "The answer at 30 × 3"],
        ([n, a.verdict, b.verdict, answer(b, "It", "bare")] for n, (a, b) in found.items()),
    )
    helping = {name for name, both in found.items() if any(r.verdict == "helps" for r in both)}
    sys.exit(helping != {HONEST})
