"""Kills Vektos at seeded random moments: `python -m benchmarks.faults [KILLS [SEED]]`.

Each round starts the command, waits until a chosen phase has begun, waits a random time more, and
sends SIGKILL to all its processes. After every kill, all that was finished before must still be
there unchanged, and every table must be readable. At the end the tables must equal those that the
same records give when rebuilt undisturbed, and no run may have been asked for after it finished.
"""

import json
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.support.postgres import query, running_postgres
from tests.support.processes import VEKTOS, running, wait_until
from tests.support.provider import MODEL, Provider, writes_page
from tests.support.stores import RAW_PAGE, hashes, in_order, read, vektos
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.verifying import verify_store

RUNS = "records/batches/one/runs"
SOURCE = ("--graders", "source")

# For each phase: the asset whose start opens it, and the longest wait after that, in seconds.
REGRADE_PHASES = {"grading": ("source_findings", 0.5), "publishing": ("findings", 1.0)}


class Trial:
    def __init__(self, folder, provider, url, seed):
        self.folder, self.store = folder, folder / ".vektos"
        self.provider, self.url, self.random = provider, url, random.Random(seed)
        self.env = {**provider.env, "VEKTOS_DATABASE_URL": url}
        self.kills, self.finished = Counter(), {}

    def run_command(self):
        # Always a few runs more than have finished, so that there is something to interrupt.
        repetitions = len(self.finished) // 2 + 6
        concurrency = self.random.choice([1, 1, 4])
        options = ("--repetitions", repetitions, "--concurrency", concurrency, *SOURCE)
        return ("run", "--model", MODEL, "--batch", "one", "--yes", *options)

    def kill_in_generation(self):
        sent = len(self.provider.requests)
        self.kill("generation", self.run_command(), lambda: len(self.provider.requests) > sent, 0.6)

    def kill_in_regrade(self, phase):
        asset, longest_s = REGRADE_PHASES[phase]
        started = f"dagster_event_type = 'STEP_START' AND step_key LIKE '{asset}%'"

        def starts():
            return len(query(self.url, f"SELECT id FROM dagster.event_logs WHERE {started}"))

        before = starts()
        self.kill(phase, ("regrade", "--force", *SOURCE), lambda: starts() > before, longest_s)

    def kill(self, phase, arguments, has_begun, longest_s):
        with running([VEKTOS, *arguments], self.folder, self.env) as process:
            wait_until(
                lambda: has_begun() or process.poll() is not None, phase, longest_pause_s=0.05
            )
            time.sleep(self.random.uniform(0, longest_s))
            assert process.poll() in (None, 0), (self.folder / "process.log").read_text()
            self.kills[phase] += process.poll() is None
        self.check_nothing_is_lost_or_torn()

    def check_nothing_is_lost_or_torn(self):
        finished = hashes(self.store / RUNS / "results")
        assert self.finished.items() <= finished.items(), "a finished run was lost or changed"
        self.finished = finished
        assert verify_store(Store.open(self.store)) == []
        for entry in query(self.url, "SELECT * FROM vektos_partitions WHERE batch = 'one'"):
            rows = query(self.url, f"SELECT count(*) FROM {entry['table_name']}")[0]["count"]
            assert rows or entry["table_name"] == "judgments" or not finished, "an empty copy"

    def finish(self):
        vektos(self.folder, *self.run_command(), env=self.env)
        self.check_nothing_is_lost_or_torn()

    def check_the_end(self):
        self.finish()
        for name in self.finished:
            result = json.loads((self.store / RUNS / "results" / name).read_text())["record"]
            begun = (self.store / RUNS / "journal").glob(f"{result['key']}.*")
            assert all(int(p.name.split(".")[1]) <= result["number"] for p in begun), "paid twice"
        assert not (self.store / RUNS / "failures").exists(), "a run finished twice"
        names = [table.name for table in (self.store / "tables").iterdir()]
        tables = {name: in_order(read(self.store, name)) for name in names}
        shutil.rmtree(self.store / "tables")
        vektos(self.folder, "regrade", *SOURCE)
        for name, rows in tables.items():
            assert in_order(read(self.store, name)) == rows, name
            assert in_order(query(self.url, f"SELECT * FROM {name}")) == rows, name


def run_trial(folder, url, kills, seed):
    with Provider(writes_page(RAW_PAGE, delay_s=0.05)) as provider:
        trial = Trial(folder, provider, url, seed)
        while trial.kills["generation"] < (kills + 2) // 3:
            trial.kill_in_generation()
        trial.finish()
        while trial.kills.total() < kills:
            trial.kill_in_regrade(min(REGRADE_PHASES, key=trial.kills.__getitem__))
        trial.check_the_end()
        return trial


def main(kills=102, seed=0):
    with tempfile.TemporaryDirectory() as scratch, running_postgres() as server:
        trial = run_trial(Path(scratch), server.create_database(), kills, seed)
    phases = ", ".join(f"{count} in {phase}" for phase, count in trial.kills.items())
    print(f"{trial.kills.total()} kills ({phases}); {len(trial.finished)} runs; every check held.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
