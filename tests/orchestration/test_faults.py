import os
import resource
import subprocess
import threading

from benchmarks.faults import run_trial
from tests.support.postgres import query, running_postgres
from tests.support.processes import BIN
from tests.support.provider import MODEL, Provider, writes_page
from tests.support.stores import read, vektos, write_runs

SOURCE = ("--graders", "source")


def test_kills_in_each_phase_lose_nothing_and_tear_nothing(tmp_path, database_url):
    trial = run_trial(tmp_path, database_url, kills=3, seed=1)
    assert trial.kills == {"generation": 1, "grading": 1, "publishing": 1}


def test_a_full_disk_is_named_and_a_second_try_repairs_it(tmp_path):
    command = ("import", write_runs(tmp_path / "in"), "--batch", "one", *SOURCE)
    # The first limit stops the records, the second Dagster's own database.
    for most_bytes in (2_000, 150_000):
        done = subprocess.run(
            [BIN / "vektos", *command],
            cwd=tmp_path,
            # Python would keep bytecode that the limit cut short, and break every later import.
            env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
            capture_output=True,
            text=True,
            preexec_fn=lambda n=most_bytes: resource.setrlimit(resource.RLIMIT_FSIZE, (n, n)),
        )
        assert (done.returncode, "Traceback" in done.stderr) == (3, False), done.stderr
        assert "disk is full" in done.stderr
    vektos(tmp_path, *command)
    assert len(read(tmp_path / ".vektos", "scores")) == 4


def test_postgres_going_away_is_named_and_costs_no_run(tmp_path):
    once = threading.Lock()

    def respond(request):
        if once.acquire(blocking=False):
            server.stop()
        return writes_page()(request)

    with running_postgres() as server, Provider(respond) as provider:
        url = server.create_database()
        env = {**provider.env, "VEKTOS_DATABASE_URL": url}
        command = ("run", "--model", MODEL, "--batch", "one", "--yes", *SOURCE)
        assert "Postgres failed" in vektos(tmp_path, *command, env=env, code=3).stderr
        server.start()
        vektos(tmp_path, *command, env=env)
        assert len(provider.requests) == 2 * 2
        assert len(query(url, "SELECT * FROM scores")) == 2
