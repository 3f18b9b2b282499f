"""How long each page takes with 10,000 runs stored, and the report with 2,000.

python -m benchmarks.dashboard [STORE]

A STORE is filled once and kept, for the next time.
"""

import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.history import make_history
from tests.support.batches import Run, make_batch
from tests.support.jobs import make_job
from tests.support.pipeline import refresh
from vektos_pipeline.batches.project import Project
from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.report.files import write_report
from vektos_pipeline.store.tables.findings import PAGE_FINDINGS
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS
from vektos_pipeline.toolchain.browser import launch_chromium

LARGE, USUAL = "day-0001", "day-0040"
JOB = "shorter"
WAIVING = ConfigFile(
    bundled("samples") / "vektos.toml",
    {"waivers": [{"rule": "raw-length", "reason": "A regrade."}]},
)


def filled(store: Path) -> Project:
    """One batch of 2,000 runs and 80 of 100, two of them regraded and with screenshots."""
    if not store.exists():
        make_history(store, 1, 2000)
        project = make_history(store, 81, 100)
        for batch in (LARGE, USUAL):
            refresh(replace(project, config=WAIVING), batch)
        add_screenshots(project, (LARGE, USUAL))
        make_job(project, JOB)
    return Project.open(store)


def add_screenshots(project: Project, batches: tuple[str, ...]) -> None:
    """Rendering thousands would take an hour, so each run gets a copy of one, moved a little."""
    first = project.store.rows(RUNS, USUAL)[0]["run_id"]
    code = [row for row in project.store.rows(GENERATED_CODE, USUAL) if row["run_id"] == first]
    make_batch(
        project, "rendered", [Run(files={"page.tsx": code[0]["content"]})], code_graders=True
    )
    [rendered] = project.store.rows(PAGE_FINDINGS, "rendered")
    rng = random.Random(0)

    def copy_for(run_id: str) -> dict[str, object]:
        regions = json.loads(rendered["regions"])
        for region in regions:
            region["boxes"] = [[n + rng.randrange(9) for n in box] for box in region["boxes"]]
        return rendered | {"run_id": run_id, "regions": json.dumps(regions)}

    for batch in batches:
        rows = map(copy_for, project.batch(batch).plan.runs)
        project.store.publish(PAGE_FINDINGS, batch, rows, version="copied", inputs="copied")


def pages(project: Project) -> dict[str, str]:
    usual, large = (list(project.batch(name).plan.runs) for name in (USUAL, LARGE))
    return {
        "Overview": "/",
        "Batches": "/batches",
        "Runs": "/runs",
        "Runs, filtered and sorted, page 40": "/runs?context=bare&sort=-violations&page=40",
        "All runs as CSV": "/runs.csv",
        "A batch of 100": f"/batches/{USUAL}",
        "What to fix in it": f"/fixes?batch={USUAL}",
        "Its gallery": f"/gallery?batch={USUAL}",
        "It before and after a regrade": f"/batches/{USUAL}/regrades",
        "One of its runs": f"/runs/{usual[0]}",
        "Two side by side": f"/runs/side-by-side?run={usual[2]}&run={usual[3]}",
        "A batch of 2,000": f"/batches/{LARGE}",
        "What to fix in that": f"/fixes?batch={LARGE}",
        "A run of that": f"/runs/{large[-1]}",
        "That run's screenshot": f"/runs/{large[-1]}/light.png",
        "The gallery of that": f"/gallery?batch={LARGE}",
        "That before and after a regrade": f"/batches/{LARGE}/regrades",
        "The latest audit": "/audit",
        "Improve's jobs": "/improve",
        "One job": f"/improve/{JOB}",
    }


@contextmanager
def serving(store: Path) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    command = [sys.executable, "-m", "vektos_pipeline", "serve", "--port", "0", "--store", store]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            [address] = re.findall(r"http://\S+", server.stderr.readline())
            with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                client.get("/static/icon.svg")
                yield client, psutil.Process(server.pid)
        finally:
            server.terminate()


def milliseconds(action, *arguments) -> float:
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def print_pages(project: Project, store: Path) -> None:
    print("| Page | First request | Its CPU time | Later, median |\n|---|--:|--:|--:|")
    with serving(store) as (client, server):

        def get(path: str) -> None:
            client.get(path).raise_for_status()

        auditing = milliseconds(client.post, "/audit")
        for name, path in pages(project).items():
            before = sum(server.cpu_times()[:2])
            first = milliseconds(get, path)
            cpu = 1000 * (sum(server.cpu_times()[:2]) - before)
            later = median(milliseconds(get, path) for _ in range(5))
            print(f"| {name} | {first:.0f} ms | {cpu:.0f} ms | {later:.0f} ms |")
    print(f"\nAuditing the bundled guidance took {auditing:.0f} ms.")


def print_report(project: Project, folder: Path) -> None:
    report = folder / "report.html"
    writing = milliseconds(write_report, project, LARGE, folder)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page()
        loading = milliseconds(page.goto, report.as_uri())
        task = page.locator("summary:has(+ #task-1)")
        unfolding = milliseconds(lambda: (task.click(), page.locator("#task-1").bounding_box()))
    print("\n| report.html | Writing all three files | Opening it | Unfolding a task's runs |")
    print("|--:|--:|--:|--:|")
    size = report.stat().st_size / 1e6
    print(f"| {size:.1f} MB | {writing:.0f} ms | {loading:.0f} ms | {unfolding:.0f} ms |")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        place = Path(sys.argv[1]) if sys.argv[1:] else Path(scratch, "store")
        history = filled(place)
        print_pages(history, place)
        print_report(history, Path(scratch))
