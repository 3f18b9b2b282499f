"""How well and how fast the corpus is searched: `python -m benchmarks.search`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.retrieval import evaluation
from vektos_pipeline.retrieval.evaluation import Question
from vektos_pipeline.retrieval.indexing import open_index
from vektos_pipeline.retrieval.models import load_models
from vektos_pipeline.store.store import Store
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit
from vektos_pipeline.toolchain.programs import find_node

_AXE_RULES = "JSON.stringify(require('axe-core').getRules())"


def axe_questions() -> Iterator[Question]:
    """Words that nobody here wrote: each axe-core rule's help, with the criteria that it names."""
    output = subprocess.check_output([find_node(), "-p", _AXE_RULES], cwd=install_kit(GRADING_KIT))
    for rule in json.loads(output):
        numbers = [tag[4:] for tag in rule["tags"] if tag[:4] == "wcag" and tag[4:].isdigit()]
        if numbers:
            yield Question(
                rule["help"], tuple(f"{n[0]}.{n[1]}.{n[2:]}" for n in numbers), "held-out"
            )


def seconds(work: Callable[[], object]) -> tuple[float, float]:
    """On the clock, and of CPU time on all cores together."""
    started, used = time.perf_counter(), sum(os.times()[:4])
    work()
    return time.perf_counter() - started, sum(os.times()[:4]) - used


def main(folder: Path) -> None:
    store, config = Store.open(folder / ".vektos"), ConfigFile(folder / "vektos.toml")
    load_models(config)
    indexing_s = seconds(lambda: open_index(store, config))
    index = open_index(store, config)
    own = evaluation.load_questions()
    held_out = [question for question in own if question.split == "held-out"]
    sets = {
        "Held out": held_out,
        "axe-core's rules": list(axe_questions()),
        "Tuning": [question for question in own if question.split == "tuning"],
    }
    print("| Recall@5 / MRR | Keyword | Vector | Fused | Reranked |\n|---|---|---|---|---|")
    for name, questions in sets.items():
        summaries = evaluation.summarize(evaluation.evaluate(index, questions))
        figures = " | ".join(f"{s.recall_at_5:.2f} / {s.mrr:.2f}" for s in summaries)
        print(f"| {name} ({len(questions)}) | {figures} |")

    command = [sys.executable, "-m", "vektos_pipeline", "search"]
    run = partial(subprocess.check_output, cwd=folder)
    times = {
        "A warm search": [seconds(partial(index.search, q.text)) for q in held_out],
        "`vektos search`, starting Python and loading the models too": [
            seconds(partial(run, [*command, q.text])) for q in held_out[:5]
        ],
        "Building the index": [indexing_s],
    }
    print("\n| Seconds, median / slowest | Clock | CPU |\n|---|---|---|")
    for name, taken in times.items():
        figures = " | ".join(f"{median(s):.2f} / {max(s):.2f}" for s in zip(*taken, strict=True))
        print(f"| {name} | {figures} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
