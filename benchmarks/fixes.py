"""Whether `vektos grade --fix` does harm: `python -m benchmarks.fixes [APP…]`.

Without an APP, the bundled samples are rendered before and after. An APP is the folder of an
installed app with a vektos.toml. A copy of it is fixed, and checked with the app's own `tsc`.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.code_graders import SNAPSHOT, TASKS
from vektos_pipeline.bundled import bundled
from vektos_pipeline.graders.code import rendering
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.toolchain.programs import find_node


def grade(folder: Path, *flags: str) -> tuple[list[dict[str, object]], str]:
    """The violations and the notices."""
    command = [sys.executable, "-m", "vektos_pipeline", "grade", "--format", "json", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(f"In {folder}:\n{done.stderr}")
    return json.loads(done.stdout)["violations"], done.stderr


def fix(folder: Path) -> str:
    """The table's cells for how much was fixed."""
    before, known = grade(folder)[0], ("--baseline-file", "known.json")
    grade(folder, *known, "--update-baseline")
    if new := grade(folder, *known, "--fix")[0]:
        sys.exit(f"--fix brought in findings that a baseline does not know: {new}")
    after = grade(folder)[0]
    if not before:
        sys.exit(f"There are no findings to fix in {folder}.")
    if "Fixed 0 findings" not in grade(folder, "--fix")[1]:
        sys.exit(f"A second --fix changed something in {folder}.")
    raw = sum(found["grader"] == "raw-values" or found["rule"] == "palette" for found in before)
    fixed = len(before) - len(after)
    return f"{len(before):,} | {raw:,} | {fixed} ({fixed / len(before):.1%})"


def solutions(samples: Path) -> list[Solution]:
    folders = sorted(page.parent for page in samples.glob("*/*/*/page.tsx"))
    return [
        Solution(
            str(folder.relative_to(samples)),
            folder.parent.name,
            {f.name: f.read_bytes() for f in folder.iterdir() if f.name != "usage.jsonl"},
        )
        for folder in folders
    ]


def check_samples(copy: Path) -> str:
    shutil.copytree(bundled("samples"), copy)
    shares = fix(copy)
    pairs = zip(solutions(bundled("samples")), solutions(copy), strict=True)
    pages = [page for old, new in pairs if old != new for page in (old, new)]
    shots = [each.screenshots.get("light") for each in rendering.grade(pages, SNAPSHOT, TASKS)]
    shown = [(old, new) for old, new in zip(shots[::2], shots[1::2], strict=True) if old or new]
    same = sum(old == new for old, new in shown)
    return f"{shares} | {same} of the {len(shown)} changed pages that render look the same"


def type_errors(app: Path) -> Counter[str]:
    project = "tsconfig.app.json" if (app / "tsconfig.app.json").exists() else "tsconfig.json"
    tsc = [find_node(), "node_modules/typescript/bin/tsc", "-p", project, "--noEmit"]
    command = [*tsc, "--incremental", "--tsBuildInfoFile", "checked.json"]
    done = subprocess.run(command, cwd=app, capture_output=True, text=True, check=False)
    if not (app / "checked.json").exists():
        sys.exit(f"tsc failed in {app}:\n{done.stdout}{done.stderr}")
    return Counter(map(str, re.findall(r"^(.+)\((\d+),\d+\): error (TS\d+)", done.stdout, re.M)))


def check_app(app: Path, copy: Path) -> str:
    # A baseline would hide the findings that are counted.
    left_out = shutil.ignore_patterns("node_modules", ".git", "vektos-baseline.json")
    shutil.copytree(app, copy, ignore=left_out)
    (copy / "node_modules").symlink_to((app / "node_modules").resolve())
    before, shares, after = type_errors(copy), fix(copy), type_errors(copy)
    verdict = "the same" if before == after else f"then {after.total()}: {after - before}"
    return f"{shares} | {before.total()} type errors, and {verdict} after"


def main(apps: list[Path]) -> None:
    print("| Code | Findings | Raw values and shades | Fixed | Check |\n|---|--:|--:|--:|---|")
    for app in apps or [None]:
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, "copy")
            cells = check_app(app, copy) if app else check_samples(copy)
        print(f"| {app or 'The bundled samples'} | {cells} |", flush=True)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
