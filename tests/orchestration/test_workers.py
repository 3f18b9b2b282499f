"""Two Celery workers, Redis, Postgres and an S3 server, all real, on one machine."""

import json
import shutil
import threading
from contextlib import ExitStack

import psutil
import pytest
import s3fs

from tests.support.postgres import query
from tests.support.processes import BIN, VEKTOS, free_port, is_listening, kill, running, wait_until
from tests.support.provider import MODEL, Provider, Reply, writes_page
from tests.support.stores import RAW_PAGE, TODO_GRADER, in_order, read, vektos, write_runs
from vektos_pipeline.toolchain.programs import install_program

RUN = (
    "run",
    "--model",
    MODEL,
    "--batch",
    "one",
    "--repetitions",
    3,
    "--graders",
    "source",
    "--yes",
)
TABLES = ("task_prompts", "contexts", "generated_code", "findings", "tool_calls")
TIMES = ("started_at", "duration_s", "attempts")


def program(name, package):
    return shutil.which(name) or install_program(package) / "bin" / name


@pytest.fixture
def cluster(tmp_path, database_url):
    """The environment of a machine in the cluster."""
    redis, s3, *others = (free_port() for _ in range(9))
    names = [
        f"{part}.port{grpc}" for part in ("master", "volume", "filer") for grpc in ("", ".grpc")
    ]
    ports = [f"-{name}={port}" for name, port in zip([*names, "s3.port.grpc"], others, strict=True)]
    (tmp_path / "s3").mkdir()
    seaweed = [
        program("weed", "seaweedfs"),
        "server",
        "-dir=s3",
        "-ip=127.0.0.1",
        "-ip.bind=127.0.0.1",
        "-s3",
    ]
    env = {
        "VEKTOS_STORE": "s3://vektos/store",
        "VEKTOS_DATABASE_URL": database_url,
        "VEKTOS_BROKER_URL": f"redis://127.0.0.1:{redis}/0",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{s3}",
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    broker = [program("redis-server", "redis-server"), "--bind", "127.0.0.1", "--port", redis]
    with (
        running(broker, tmp_path, log="redis.log"),
        running(
            [
                *seaweed,
                f"-s3.port={s3}",
                *ports,
                "-s3.port.iceberg=0",
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=64",
            ],
            tmp_path,
            env,
            "s3.log",
        ),
    ):
        wait_until(lambda: is_listening(redis) and is_listening(s3), "Redis and S3")
        bucket(env).mkdir("vektos")
        yield env


def bucket(env):
    return s3fs.S3FileSystem(key="dummy", secret="dummy", endpoint_url=env["AWS_ENDPOINT_URL"])


def worker(folder, env, name):
    command = [BIN / "celery", "-A", "vektos_pipeline.worker", "worker", "-c", 1, "-n", name]
    return running(command, folder, env, f"{name}.log")


def workers_of(url, step):
    events = query(url, f"SELECT event FROM dagster.event_logs WHERE step_key LIKE '%{step}[%'")
    return {
        name for name in ("@first", "@second", "@third") for row in events if name in row["event"]
    }


def test_workers_give_the_embedded_tables_and_outlive_a_kill(tmp_path, cluster, database_url):
    third_run_began = threading.Event()

    def respond(request):
        if len(provider.requests) >= 5 and request.tool_results and not third_run_began.is_set():
            third_run_began.set()
            return Reply(delay_s=600)
        return writes_page(RAW_PAGE)(request)

    with Provider(writes_page(RAW_PAGE)) as provider, ExitStack() as stack:
        env = cluster | provider.env
        vektos(tmp_path, *RUN, env=provider.env)
        provider.requests.clear()
        provider.respond = respond
        pair = [stack.enter_context(worker(tmp_path, env, name)) for name in ("first", "second")]
        batch = stack.enter_context(running([VEKTOS, *RUN, "--concurrency", 2], tmp_path, env))

        def results():
            return len(bucket(env).find("vektos/store/records/batches/one/runs/results"))

        # One worker hangs in a run while the other does the rest; only the first is still busy.
        wait_until(lambda: results() == 5 or batch.poll(), "all runs but one")
        assert batch.poll() is None, (tmp_path / "process.log").read_text()
        kill(holder_of_a_run(env, pair))
        assert batch.wait(600) == 0, (tmp_path / "process.log").read_text()
        assert len(provider.requests) == 2 * 6 + 2
        assert workers_of(database_url, "generate_run") == {"@first", "@second"}

        bucket(env).get("vektos/store/tables", str(tmp_path / "copy/tables"), recursive=True)
        for table in TABLES:
            embedded = in_order(read(tmp_path / ".vektos", table))
            assert in_order(read(tmp_path / "copy", table)) == embedded != []
            assert in_order(query(database_url, f"SELECT * FROM {table}")) == embedded
        # The killed attempt's request is on the books, and in no run's cost.
        assert len(read(tmp_path / "copy", "token_costs")) == 2 * 6 + 1
        for table, costs in (("runs", TIMES), ("scores", ())):
            spread, embedded = (
                in_order(
                    {k: v for k, v in row.items() if k not in costs} for row in read(store, table)
                )
                for store in (tmp_path / "copy", tmp_path / ".vektos")
            )
            assert spread == embedded

        alone = {**env, "VEKTOS_BROKER_URL": ""}
        vektos(
            tmp_path,
            "import",
            write_runs(tmp_path / "in"),
            "--batch",
            "two",
            "--graders",
            "source",
            env=alone,
        )
        stack.enter_context(worker(tmp_path, env, "third"))
        wait_until(lambda: "celery@third" in (tmp_path / "third.log").read_text(), "the new worker")
        shutil.copy(TODO_GRADER, tmp_path)
        (tmp_path / "vektos.toml").write_text(f'graders = ["{TODO_GRADER.name}"]')
        assert (
            "Regraded 2 batches"
            in vektos(tmp_path, "regrade", "--graders", "source", env=env).stdout
        )
        todos = query(database_url, "SELECT DISTINCT batch FROM findings WHERE rule = 'todo'")
        assert len(todos) == 2
        steps = query(database_url, "SELECT DISTINCT step_key FROM dagster.event_logs")
        assert {"step_key": "source_findings.grade_source_findings[00001]"} in steps


def holder_of_a_run(env, workers):
    def holders():
        leases = bucket(env).find("vektos/store/leases/batches/one")
        cards = [bucket(env).cat_file(path) for path in leases if "/one/one-" in path]
        return [json.loads(card)["pid"] for card in cards if card]

    wait_until(lambda: len(holders()) == 1, "the other run's lease to be given back")
    return next(w for w in workers if w.pid == psutil.Process(holders()[0]).ppid())
