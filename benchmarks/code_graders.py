"""The cost of tsc, oxlint, page and axe together: `python -m benchmarks.code_graders [--twice]`.

The batch is 100 distinct pages that render: the bundled references and samples in turn, each with a
style of its own added. The baseline grades a sample of them one by one, so that every tool starts
afresh. Tools are installed before the clock starts. `--twice` grades the whole batch again.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.loading import basic_tasks
from vektos_pipeline.toolchain.site import open_site

RUNS = 100
SAMPLE = slice(0, RUNS, 25)

TASKS = basic_tasks()
SNAPSHOT = snapshot_system(ConfigFile(Path("vektos.toml")))


def make_batch():
    pages = [(t.id, {k: v.encode() for k, v in t.reference.items()}) for t in TASKS.values()]
    for folder in sorted(page.parent for page in bundled("samples").glob("*/*/*/page.tsx")):
        files = {f.name: f.read_bytes() for f in folder.iterdir() if f.name != "usage.jsonl"}
        pages.append((folder.parent.name, files))
    for number, (task, files) in enumerate(islice(cycle(pages), RUNS)):
        own = f'import {{ css as own }} from "@vektos/ds/css";\nown({{ order: {number} }});\n'
        yield Solution(str(number), task, files | {"page.tsx": files["page.tsx"] + own.encode()})


def grade(solutions):
    stages = [list(stage.grade(solutions, SNAPSHOT, TASKS)) for stage in (compiling, rendering)]
    assert not any(grade.provisional for stage in stages for grade in stage)
    return [[replace(grade, screenshots={}) for grade in run] for run in zip(*stages, strict=True)]


def afresh(solutions, at_a_time):
    with ThreadPoolExecutor(at_a_time) as threads:
        return list(threads.map(lambda solution: grade([solution])[0], solutions))


def timed(work, *arguments):
    started = time.perf_counter()
    grades = work(*arguments)
    return grades, (time.perf_counter() - started) / len(grades)


def main():
    batch = list(make_batch())
    open_site(SNAPSHOT)
    together, warm_s = timed(grade, batch)
    print("| Tools | Runs | Seconds a run | Against the batch | Same findings as in the batch |")
    print("|---|---|---|---|---|")
    print(f"| Kept warm for the batch | {RUNS} | {warm_s:.2f} | | |")
    trials = [
        ("Afresh for each run", together[SAMPLE], (afresh, batch[SAMPLE], 1)),
        ("Afresh, two runs at a time", together[SAMPLE], (afresh, batch[SAMPLE], 2)),
    ]
    if "--twice" in sys.argv:
        trials.append(("Kept warm, a second time", together, (grade, batch)))
    for name, expected, work in trials:
        grades, seconds = timed(*work)
        same = sum(a == b for a, b in zip(grades, expected, strict=True))
        print(f"| {name} | {len(grades)} | {seconds:.2f} | {seconds / warm_s:.1f}× | {same} |")


if __name__ == "__main__":
    main()
