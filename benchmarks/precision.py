"""How many findings in public code are real: `python -m benchmarks.precision`.

`--draw SEED` prints a new sample, with the code around each finding, to be read and labelled.
"""

import argparse
import csv
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from benchmarks.public_code import packages

LABELS = Path(__file__).with_name("precision_labels.csv")
SAMPLE_SIZE = 200


class Finding(NamedTuple):
    package: str
    file: str
    line: int
    column: int
    rule: str


def findings() -> dict[Finding, tuple[Path, str]]:
    """Every finding, with its file and its message."""
    found = {}
    for package in packages():
        command = [sys.executable, "-m", "vektos_pipeline", "grade", "--format", "json"]
        command += ["--design-system", str(package.config)]
        done = subprocess.run(command, cwd=package.sources, stdout=subprocess.PIPE, check=False)
        if done.returncode > 1:
            sys.exit(f"{package.spec} could not be graded.")
        report = json.loads(done.stdout)
        print(
            f"{package.spec}: {report['files']} files, {len(report['violations'])} findings",
            file=sys.stderr,
        )
        for each in report["violations"]:
            key = Finding(package.spec, each["file"], each["line"], each["column"], each["rule"])
            found[key] = (package.sources / each["file"], each["message"])
    return found


def draw(seed: int) -> None:
    found = findings()
    for finding in sorted(random.Random(seed).sample(sorted(found), SAMPLE_SIZE)):
        path, message = found[finding]
        print(",".join(map(str, finding)), message, sep="\t")
        for line in path.read_text("utf-8").split("\n")[
            max(0, finding.line - 2) : finding.line + 1
        ]:
            print("   ", line.strip()[:240])


def measure() -> None:
    found = findings()
    drawn, real, gone = Counter[str](), Counter[str](), 0
    with LABELS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            key = Finding(
                row["package"], row["file"], int(row["line"]), int(row["column"]), row["rule"]
            )
            gone += key not in found
            for name in (f"`{key.rule}`", "**All**"):
                drawn[name] += 1
                real[name] += row["label"] == "real"
    print("| Rule | Drawn | Real |\n|---|--:|--:|")
    for name in sorted(drawn, key=lambda name: (name == "**All**", -drawn[name], name)):
        print(f"| {name} | {drawn[name]} | {real[name]} |")
    print(f"\nThere are {len(found):,} findings today. {gone} of the labelled ones are gone.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, metavar="SEED")
    seed = parser.parse_args().draw
    measure() if seed is None else draw(seed)
