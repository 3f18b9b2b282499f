"""Vektos against a reviewer of public apps: `python -m benchmarks.review`.

`--draw FOLDER` grades the apps in FOLDER, each installed and set up by `vektos init`, and prints
what a reviewer is to judge. Without it, the verdicts in review_labels.csv are counted.
"""

import argparse
import csv
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

from scipy.stats import binomtest

LABELS = Path(__file__).with_name("review_labels.csv")
FINDINGS_AN_APP, SUGGESTIONS_AN_APP, SEED = 24, 8, 1
QUESTIONS = {
    "finding": "Findings that the owner would ask to have changed",
    "request": "The owner's own requests that Vektos found",
    "suggestion": "Suggestions that can be pasted in",
}


def findings_of(app: Path) -> list[dict]:
    command = [sys.executable, "-m", "vektos_pipeline", "grade", "--format", "json"]
    done = subprocess.run(command, cwd=app, stdout=subprocess.PIPE, check=False)
    return [{"app": app.name, **each} for each in json.loads(done.stdout)["violations"]]


def draw(folder: Path) -> dict[str, list[dict]]:
    """Equally many from each app, or all that it has."""
    drawn: dict[str, list[dict]] = {"finding": [], "suggestion": [], "all": []}
    sample = random.Random(SEED).sample
    for app in sorted(folder.iterdir()):
        found = findings_of(app)
        # The other suggestions name a component, and are no code to paste.
        replacing = [each for each in found if each["suggestion"] and each["property"]]
        drawn["all"] += found
        drawn["finding"] += sample(found, min(FINDINGS_AN_APP, len(found)))
        drawn["suggestion"] += sample(replacing, min(SUGGESTIONS_AN_APP, len(replacing)))
    return drawn


def count() -> None:
    with LABELS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    print("| | Yes | Share | 95% interval |\n|---|--:|--:|--:|")
    for question, title in QUESTIONS.items():
        verdicts = [row["verdict"] == "yes" for row in rows if row["question"] == question]
        yes, total = sum(verdicts), len(verdicts)
        low, high = binomtest(yes, total).proportion_ci(method="wilson")
        print(f"| {title} | {yes} of {total} | {yes / total:.0%} | {low:.0%} to {high:.0%} |")
    refused = Counter(r["rule"] for r in rows if (r["question"], r["verdict"]) == ("finding", "no"))
    print(f"\nFindings that the owner would let pass: {dict(refused.most_common())}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=Path, metavar="FOLDER")
    folder = parser.parse_args().draw
    count() if folder is None else print(json.dumps(draw(folder)))
