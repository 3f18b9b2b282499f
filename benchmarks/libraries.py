"""A new user's first hour on each library: `python -m benchmarks.libraries [LIBRARY…]`.

Each app of tests/libraries is copied and installed, and `vektos init`, `doctor` and `import` are
run in it with no edit. The tables go to stdout, and whatever fell short to stderr. Exits with 1
unless every sound page is fulfilled, has at most one violation and does not fail.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tests.libraries.installed import (
    LIBRARIES,
    NPM_INSTALL,
    copy_app,
    pages_of,
    planted_lines,
    sound_pages,
)
from tests.support.files import write
from vektos_pipeline.batches.project import Project
from vektos_pipeline.report.breakdown import is_counted
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.toolchain.browser import find_chromium
from vektos_pipeline.toolchain.cache import cache_dir
from vektos_pipeline.toolchain.programs import node_environment
from vektos_pipeline.toolchain.setup import run_setup

BATCH = "pages"

# What npm and the script that starts Chromium call.
_PROGRAMS = ("node", "npm", "sh", "env", "cat", "find", "grep", "id", "ls", "sed", "uname")
_NETWORK_SETTING = re.compile("npm_config_.*|.*_proxy|node_extra_ca_certs|ssl_cert_.*", re.I)


@dataclass
class Journey:
    library: str
    passed: dict[str, bool] = field(default_factory=dict)
    """Whether each command succeeded."""
    sound: dict[str, dict] = field(default_factory=dict)
    """The row of `scores` for each task's sound page."""
    planted: int = 0
    found: int = 0
    system_faults: int = 0
    """Components and rules, each pair once."""

    @property
    def is_fine(self):
        pages = [self.sound.get(task) for task in sound_pages(self.library)]
        return all(self.passed.values()) and all(page and is_sound(page) for page in pages)

    def note(self, text):
        print(f"{self.library}: {text}", file=sys.stderr, flush=True)


def is_sound(page):
    return page["fulfilment"] == 1 and page["violations"] in (0, 1) and page["gate"] != "fail"


def bare_environment(folder):
    """A new HOME and a PATH of its own, so that `doctor` meets none of this machine's agents."""
    for name in ("bin", "home"):
        (folder / name).mkdir()
    for name in _PROGRAMS:
        (folder / "bin" / name).symlink_to(shutil.which(name, path=node_environment()["PATH"]))
    return {
        "HOME": str(folder / "home"),
        "PATH": str(folder / "bin"),
        "LANG": "C.UTF-8",
        "VEKTOS_CACHE": str(cache_dir()),
        "VEKTOS_CHROMIUM": str(find_chromium() or ""),
        "npm_config_cache": str(Path.home() / ".npm"),
        "npm_config_userconfig": str(Path.home() / ".npmrc"),
    } | {name: value for name, value in os.environ.items() if _NETWORK_SETTING.fullmatch(name)}


def make_journey(library, folder):
    journey, app, pages = Journey(library), copy_app(library, folder / "app"), folder / "pages"
    run_setup(NPM_INSTALL, app)
    for task, files in sound_pages(library).items():
        write(pages / "good" / task / "1", files)
    bad = {page.parents[1].name: page for page in pages_of(library, "bad").glob("*/1/page.tsx")}
    for task, page in bad.items():
        write(pages / "bad" / task / "1", {page.name: page.read_text()})

    vektos = Path(sys.executable).with_name("vektos")
    options = {"cwd": app, "env": bare_environment(folder), "capture_output": True, "text": True}
    for command in (["init"], ["doctor"], ["import", pages, "--batch", BATCH]):
        done = subprocess.run([vektos, *command], **options)
        journey.passed[command[0]] = done.returncode == 0
        if done.returncode:
            journey.note(f"{command[0]} exits with {done.returncode}\n{done.stdout}{done.stderr}")
    if journey.passed["import"]:
        read_grades(journey, Project.open(app / ".vektos", app / "vektos.toml").store, bad)
    return journey


def read_grades(journey, store, bad):
    findings = store.rows(FINDINGS, BATCH)
    faults = {(f["system_component"], f["rule"]) for f in findings if f["system_component"]}
    journey.system_faults = len(faults)
    for run in store.rows(SCORES, BATCH):
        counted = [f for f in findings if f["run_id"] == run["run_id"] and is_counted(f)]
        if run["context"] == "good":
            journey.sound[run["task"]] = run
            for f in counted:
                journey.note(f"{run['task']}/{f['file']}:{f['line']} {f['rule']}: {f['message']}")
            if run["fulfilment"] is None:
                journey.note(f"{run['task']} is unmeasured: {run['unmeasured']}")
            continue
        for line, mistake in planted_lines(bad[run["task"]]).items():
            is_found = any(finding["line"] == line for finding in counted)
            journey.planted += 1
            journey.found += is_found
            if not is_found:
                journey.note(f"missed on line {line} of the bad page: {mistake}")


def cell_of(run):
    if not run or run["fulfilment"] is None:
        return "unmeasured"
    return f"{run['fulfilment']:.0%}, {run['violations']}, {run['gate']}"


def row_of(journey, tasks):
    return [
        journey.library,
        *("passed" if journey.passed[command] else "failed" for command in ("init", "doctor")),
        *(cell_of(journey.sound.get(task)) for task in tasks),
        f"{journey.found} of {journey.planted}",
        str(journey.system_faults),
    ]


def print_table(headings, rows):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(row)} |")


def print_tables(journeys):
    """First the tasks that every library has a page for, then those that only some have."""
    tasks = {library: set(sound_pages(library)) for library in LIBRARIES}
    shared = sorted(set.intersection(*tasks.values()))
    print("Each task's sound page: fulfilment, violations, gate.")
    print_table(
        ["Library", "`init`", "`doctor`", *shared, "Mistakes found", "The system's faults"],
        [row_of(journey, shared) for journey in journeys],
    )
    others = sorted({task for j in journeys for task in tasks[j.library]}.difference(shared))
    rows = [
        [j.library, *(cell_of(j.sound.get(t)) if t in tasks[j.library] else "" for t in others)]
        for j in journeys
        if tasks[j.library].intersection(others)
    ]
    if rows:
        print_table(["Library", *others], rows)


def main(libraries):
    if unknown := set(libraries) - set(LIBRARIES):
        sys.exit(f"There is no app for {min(unknown)}. Choose from {', '.join(LIBRARIES)}.")
    journeys = []
    for library in libraries or LIBRARIES:
        with tempfile.TemporaryDirectory() as folder:
            journeys.append(make_journey(library, Path(folder)))
    print_tables(journeys)
    return 0 if all(journey.is_fine for journey in journeys) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
