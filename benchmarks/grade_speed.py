"""`vektos grade` beside other linters: `python -m benchmarks.grade_speed`.

Each tool is timed as a whole process, on the same files. CPU time is shown beside it, because
`vektos grade` uses every core. `--quick` prints only the first table.
"""

import compileall
import json
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from benchmarks.mutator import CARRIERS, Mutation, mutations, plant
from benchmarks.public_code import packages
from benchmarks.recall import findings, references
from benchmarks.shadcn_lint import __main__ as shadcn
from vektos_pipeline.bundled import PACKAGE, bundled
from vektos_pipeline.cli.grading.cache import GradeCache
from vektos_pipeline.syntax.project import is_gradable
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.toolchain.kits import install_kit
from vektos_pipeline.toolchain.programs import find_node, node_environment

LINTERS = Path(__file__).with_name("linters")
MUTANTS = 200
EDITS = 20
ROUNDS = 3
VEKTOS = (sys.executable, "-m", "vektos_pipeline", "grade", "--format", "json")
# The other tools read stories and tests.
EVERY_FILE = ("--exclude", "!*")
GROUPS = {
    "raw-color": "Raw colours",
    "raw-length": "Raw lengths and numbers",
    "raw-number": "Raw lengths and numbers",
    "escape-hatch": "Escape hatches",
    **dict.fromkeys(("wrong-role", "palette"), "Roles and palette"),
    **dict.fromkeys(("unknown-token", "unknown-breakpoint"), "Unknown names"),
}


class Timed(NamedTuple):
    seconds: float
    cpu_seconds: float
    output: str


def timed(command: Sequence[str | Path], folder: Path) -> Timed:
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    environment, start, cpu_before = node_environment(), time.perf_counter(), cpu()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode > 1 and "stylelint" not in str(command[1]):  # Its 2 means findings.
        sys.exit(f"{command[1]} failed:\n{done.stderr[-2000:]}")
    return Timed(time.perf_counter() - start, cpu() - cpu_before, done.stdout)


def prepare(folder: Path) -> None:
    """Makes a folder a project with the linters, and the bundled system's Panda configuration."""
    shutil.copytree(install_kit(LINTERS), folder, symlinks=True, dirs_exist_ok=True)
    (folder / "node_modules").unlink()
    (folder / "node_modules").symlink_to((install_kit(LINTERS) / "node_modules").resolve())
    config = (bundled("design_system") / "panda.config.ts").read_text()
    (folder / "panda.config.ts").write_text(config.replace("./src/**", "./**"))


def write_mutants(folder: Path) -> list[Mutation]:
    chance, solutions = random.Random(1), references()
    planted = [mutation for mutation in mutations() if not mutation.tailwind]
    # A plain sample would hold few of the forms that are not style values in a script.
    rare = [mutation for mutation in planted if mutation.form not in CARRIERS]
    planted = [*rare, *chance.sample([m for m in planted if m not in rare], MUTANTS - len(rare))]
    for index, mutation in enumerate(planted):
        (folder / str(index)).mkdir(parents=True)
        for name, content in plant(chance.choice(solutions), mutation, chance).files.items():
            (folder / str(index) / name).write_bytes(content)
    return planted


def lint(folder: Path, name: str) -> tuple[Timed, Timed, set[str]]:
    """ESLint's and stylelint's runs on a subfolder, and the files that either found fault with."""

    def run(script: str, target: str, report: str) -> Timed:
        command = [f"node_modules/{script}", target, "-f", "json", "-o", report]
        return timed([find_node(), *command], folder)

    eslint = run("eslint/bin/eslint.js", name, "es.json")
    stylelint = run("stylelint/bin/stylelint.mjs", f"{name}/**/*.css", "css.json")
    scripts, sheets = (json.loads((folder / out).read_text()) for out in ("es.json", "css.json"))
    flagged = {each["filePath"] for each in scripts if any(m["ruleId"] for m in each["messages"])}
    return eslint, stylelint, flagged | {each["source"] for each in sheets if each["warnings"]}


def middle(runs: Sequence[Timed]) -> Timed:
    return sorted(runs)[len(runs) // 2]


def from_cold(command: Sequence[str], folder: Path) -> Timed:
    """With the cache to fill."""
    with chdir(folder):
        GradeCache([Path(command[-1])], "").path.unlink(missing_ok=True)
    return timed(command, folder)


def after_edits(command: Sequence[str], folder: Path) -> list[Timed]:
    """After a new first line in each of some files, which moves all of its findings."""
    runs = []
    for file in random.Random(1).sample(sorted((folder / "public").rglob("*.ts*")), EDITS):
        file.write_text(f"// Edited\n{file.read_text()}")
        runs.append(timed(command, folder))
    require_same(runs[-1], command, folder)
    return runs


def after_a_constant(command: Sequence[str], folder: Path) -> Timed:
    """After a constant that five files use as a colour has become a raw one."""
    constant = folder / "public/planted/ink.ts"
    constant.parent.mkdir()
    constant.write_text('export const ink = "inherit";')
    for number in range(5):
        user = 'import { ink } from "./ink"; export const a = <p style={{ color: ink }} />;'
        constant.with_name(f"{number}.tsx").write_text(user)
    timed(command, folder)
    constant.write_text('export const ink = "#123456";')
    run = timed(command, folder)
    if [v["uses"] for v in json.loads(run.output)["violations"] if v["value"] == "#123456"] != [5]:
        sys.exit("The constant was not found with its five uses.")
    require_same(run, command, folder)
    return run


def require_same(cached: Timed, command: Sequence[str], folder: Path) -> None:
    if cached.output != timed([*command, "--no-cache"], folder).output:
        sys.exit("The findings from the cache are not those from cold.")


def race(command: Sequence[str], folder: Path, app: Path) -> dict[str, Timed]:
    """Each tool from cold. They take turns, since a machine's speed drifts."""
    shadcn.public_app(app)
    shutil.copytree(folder / "public", app / "src/public")
    oxlint = [*shadcn.oxlint_in(app), "src/public"]
    eslint = [find_node(), "node_modules/eslint/bin/eslint.js", "public", "-f", "json"]
    tools = {
        "ESLint with jsx-a11y and Panda's rules": lambda: timed(eslint, folder),
        "ESLint with jsx-a11y alone": lambda: timed([*eslint, "-c", "a11y.config.js"], folder),
        "@shadcn/lint under oxlint": lambda: timed(oxlint, app),
        "`vektos grade`, from cold": lambda: from_cold(command, folder),
    }
    rounds = [{label: run() for label, run in tools.items()} for _ in range(ROUNDS)]
    return {label: middle([each[label] for each in rounds]) for label in tools}


def files_read(run: Timed) -> int:
    report = json.loads(run.output)
    if isinstance(report, list):
        return len(report)
    return int(report.get("number_of_files") or report["files"])


def print_race(command: Sequence[str], folder: Path) -> Timed:
    """Returns the run of `vektos grade` from cold."""
    with tempfile.TemporaryDirectory() as scratch:
        rows = race(command, folder, Path(scratch, "app"))
    both, alone, _, cold = rows.values()
    edits = sorted(after_edits(command, folder))
    rows |= {
        f"After one edit, the median of {EDITS}": middle(edits),
        "The slowest of those": edits[-1],
        "After an edit to a constant that five files use": after_a_constant(command, folder),
    }
    print("| Tool | Files | Takes | Against the first | Against the second |")
    print("|---|--:|--:|--:|--:|")
    for label, run in rows.items():
        ratios = " | ".join(f"{eslint.seconds / run.seconds:.1f}×" for eslint in (both, alone))
        takes = f"{run.seconds:.2f} s ({run.cpu_seconds:.1f})"
        print(f"| {label} | {files_read(run):,} | {takes} | {ratios} |")
    fast = [sum(each.seconds / run.seconds >= 25 for run in edits) for each in (both, alone)]
    print(f"\nOf {EDITS} edits, {fast[0]} reached 25× the first, and {fast[1]} the second.")
    return cold


def print_catches(planted: list[Mutation], ours: Timed, flagged: set[str]) -> None:
    ours_found = {
        (Path(v["file"]).parent.name, v["rule"]) for v in json.loads(ours.output)["violations"]
    }
    theirs_found = {Path(file).parent.name for file in flagged}
    total, by_us, by_them = Counter[str](), Counter[str](), Counter[str]()
    for index, mutation in enumerate(planted):
        group = GROUPS.get(mutation.rule, "Components, imports, comments and accessibility")
        total[group] += 1
        by_us[group] += (str(index), mutation.rule) in ours_found
        by_them[group] += str(index) in theirs_found
    print("\n| Planted | Number | `vektos grade` | ESLint or stylelint |\n|---|--:|--:|--:|")
    for group, number in total.most_common():
        print(f"| {group} | {number} | {by_us[group]} | {by_them[group]} |")
    print()


def print_scaling(folder: Path, command: list[str], many: Timed) -> None:
    files = sorted(path for path in (folder / "public").rglob("*") if is_gradable(path.name))
    tenth = timed([*command, *files[::10]], folder).seconds
    page = (folder / "planted/0/page.tsx").read_text()
    imports, _, body = page.partition("\nconst ")
    long = []
    for copies in (40, 400):
        block = f"\n{{\nconst {body.replace('export default ', '')}\n}}"
        (folder / "long.tsx").write_text(imports + block * copies)
        long.append(timed([*VEKTOS, "long.tsx"], folder).seconds)
    runs, system, start = references() * 20, bundled_system(), time.process_time()
    for files in runs:
        findings(files, system)
    each = (time.process_time() - start) / len(runs) * 1000
    lines = sum(files["page.tsx"].count(b"\n") for files in runs) / len(runs)
    print("\n| Input | Takes |\n|---|---|")
    print(f"| Ten times the files | {many.seconds / tenth:.1f} times as long |")
    print(f"| One file, ten times the size | {long[1] / long[0]:.1f} times as long |")
    print(f"| One run of {lines:.0f} lines, in a regrade | {each:.1f} ms |")


def main(quick: bool) -> None:
    compileall.compile_dir(PACKAGE, quiet=1)  # As installing does.
    public = packages()[0]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        prepare(folder)
        planted = write_mutants(folder / "planted")
        shutil.copytree(public.sources, folder / "public")
        with_system = [*VEKTOS, *EVERY_FILE, "--design-system", str(public.config)]
        timed([*with_system, "panda.config.ts"], folder)  # Fills the cache of loaded systems.
        on_public = print_race([*with_system, "public"], folder)
        if not quick:
            ours = timed([*VEKTOS, "planted"], folder)
            eslint, stylelint, flagged = lint(folder, "planted")
            print_catches(planted, ours, flagged)
            for name, run in (("Vektos", ours), ("ESLint", eslint), ("stylelint", stylelint)):
                print(f"{name} took {run.seconds:.1f} s ({run.cpu_seconds:.1f}) over them.")
            print_scaling(folder, [*with_system, "--no-cache"], on_public)
        one = middle([timed([*VEKTOS, "planted/0/page.tsx"], folder) for _ in range(9)])
        print(f"One file takes {one.seconds:.2f} s ({one.cpu_seconds:.2f}), as a whole process.")


if __name__ == "__main__":
    main(quick="--quick" in sys.argv)
