"""A batch against a provider that keeps failing.

    python -m benchmarks.flaky_provider [TASKS [REPETITIONS [DOWN_S]]]

The stand-in answers one request in five with a 429, a 500, a 529, a reset or a stall, and once a
third of the batch is done it is down for two minutes. One `vektos run` of the `full` profile must
complete every run, buy no answer twice, keep books that agree with the stand-in's bill, and reach
the comparisons of the same batch against a calm provider.
"""

import random
import sys
import tempfile
import threading
import time
import zlib
from collections import Counter
from pathlib import Path

from tests.support.batches import page
from tests.support.provider import MODEL, Provider, Reply, Tokens, writes_page
from tests.support.stores import read, vektos
from vektos_pipeline.tasks.loading import basic_tasks

FAULTS = {
    "429": Reply("Rate limit reached", status=429, headers={"Retry-After": "2"}),
    "500": Reply("Internal error", status=500),
    "529": Reply("Overloaded", status=529),
    "reset": Reply(reset=True),
    "stall": Reply(delay_s=3600),
}
DOWN = Reply("Service unavailable", status=503)
CONFIG = 'request_timeout = "20s"\n'
TOKENS = Tokens()
VERDICT = ("context", "verdict", "ratio", "ratio_low", "ratio_high", "answer")


def source(request):
    """The same page for the same task and context, with fewer mistakes under guidance."""
    system, prompt = (message["content"] for message in request.body["messages"][:2])
    is_guided = "# Project instructions" in system or "# Skills" in system
    return page((1 if is_guided else 6) + zlib.crc32(prompt.encode()) % 3)


class Faults:
    """Decides each request's fate, and counts the fates."""

    def __init__(self, share, down_after, down_s):
        self.fates, self._lock, self._random = Counter(), threading.Lock(), random.Random(0)
        self._share, self._down_after, self._down_s = share, down_after, down_s
        self._up_at = None

    def __call__(self, request):
        with self._lock:
            if self._up_at is None and self.fates["answered"] >= self._down_after:
                self._up_at = time.monotonic() + self._down_s
            if self._up_at and time.monotonic() < self._up_at:
                fate = "down"
            elif self._random.random() < self._share:
                fate = min(FAULTS, key=self.fates.__getitem__)
            else:
                fate = "answered"
            self.fates[fate] += 1
        return {**FAULTS, "down": DOWN}.get(fate) or writes_page(source, tokens=TOKENS)(request)


def run_batch(folder, faults, tasks, repetitions):
    folder.mkdir()
    (folder / "vektos.toml").write_text(CONFIG)
    matrix = ("--profile", "full", "--model", MODEL, "--repetitions", repetitions)
    matrix += tuple(f"--task={task}" for task in tasks)
    options = ("--concurrency", 4, "--graders", "source", "--batch", "one", "--yes")
    with Provider(faults) as provider:
        done = vektos(folder, "run", *matrix, *options, env=provider.env, cold=True)
    return folder / ".vektos", done.stderr


def verdicts(store):
    return sorted([row[name] for name in VERDICT] for row in read(store, "comparisons"))


def main(task_count=15, repetitions=3, down_s=120):
    tasks = list(basic_tasks())[:task_count]
    runs = 3 * len(tasks) * repetitions
    answers = 2 * runs
    faults = Faults(0.2, answers // 3, down_s)
    with tempfile.TemporaryDirectory() as scratch:
        store, said = run_batch(Path(scratch, "flaky"), faults, tasks, repetitions)
        fates, costs = faults.fates, read(store, "token_costs")
        print(dict(fates), flush=True)
        ended = Counter((row["status"], row["attempts"]) for row in read(store, "runs"))
        assert ended == {("completed", 1): runs}, ended
        assert fates["answered"] == answers, "an answered request was bought again"
        priced = [row for row in costs if row["cost_usd"] is not None]
        assert sum(row["input_tokens"] for row in priced) == answers * TOKENS.fresh
        assert sum(row["output_tokens"] for row in priced) == answers * TOKENS.output
        unknown = len(costs) - len(priced)
        assert unknown == fates.total() - answers - fates["429"], "a failed request is not booked"
        assert "waiting to try again" in said
        calm, _ = run_batch(Path(scratch, "calm"), Faults(0, answers, 0), tasks, repetitions)
        assert verdicts(store) == verdicts(calm), (verdicts(store), verdicts(calm))
        reached = ", ".join(f"{context} {verdict}" for context, verdict, *_ in verdicts(store))
    print(
        f"{runs} runs completed. {answers} answers, each bought once and booked; {unknown} failed "
        f"requests booked at an unknown cost. As in a calm batch: {reached}."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
