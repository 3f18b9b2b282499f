"""`vektos run` against a stand-in provider: what is paid for is never lost or bought again."""

import signal
import threading

import psutil
import pytest

from tests.support.processes import VEKTOS, kill, running, start, wait_until
from tests.support.provider import MODEL, Provider, Reply, Tokens, writes_page
from tests.support.stores import hashes, read, vektos

RUN = ("run", "--model", MODEL, "--batch", "one", "--graders", "source")


@pytest.fixture
def provider():
    with Provider() as provider:
        yield provider


def results(folder):
    return hashes(folder / ".vektos/records/batches/one/runs/results")


def stalling_after(finished):
    """Lets so many runs finish. Later ones get their first answer, and then hang."""
    places = threading.Semaphore(finished)

    def respond(request):
        if request.tool_results and not places.acquire(blocking=False):
            return Reply(delay_s=600)
        return writes_page()(request)

    return respond


@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_killed_batch_resumes_with_no_run_lost_or_paid_twice(tmp_path, provider, concurrency):
    provider.respond = stalling_after(3)
    command = [VEKTOS, *RUN, "--repetitions", 4, "--concurrency", concurrency, "--yes"]
    with running(command, tmp_path, provider.env):
        wait_until(lambda: len(provider.requests) == 2 * (3 + concurrency), "runs in flight")
        refused = vektos(tmp_path, *RUN, "--yes", env=provider.env, code=3)
        assert "running already" in refused.stderr
    kept, sent = results(tmp_path), len(provider.requests)
    assert len(kept) == 3

    provider.respond = writes_page()
    vektos(tmp_path, *RUN, "--concurrency", concurrency, "--yes", env=provider.env)
    assert len(provider.requests) - sent == 2 * 5
    assert kept.items() < results(tmp_path).items()
    assert [row["status"] for row in read(tmp_path / ".vektos", "runs")] == ["completed"] * 8
    assert len(read(tmp_path / ".vektos", "token_costs")) == 2 * 8 + concurrency

    vektos(tmp_path, "run", "--batch", "one", "--graders", "source", env=provider.env)
    assert len(provider.requests) - sent == 2 * 5


@pytest.mark.parametrize("concurrency", [1, 2])
def test_an_interrupt_keeps_what_finished_and_leaves_no_process(tmp_path, provider, concurrency):
    provider.respond = stalling_after(1)
    command = [VEKTOS, *RUN, "--repetitions", 2, "--concurrency", concurrency, "--yes"]
    process = start(command, tmp_path, provider.env)
    try:
        wait_until(lambda: len(provider.requests) == 2 * (1 + concurrency), "runs in flight")
        below = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 3
        wait_until(lambda: not any(map(is_alive, below)), "its processes to end", 30)
    finally:
        kill(process)
    log = (tmp_path / "process.log").read_text()
    assert "Interrupted" in log
    assert "Traceback" not in log
    assert len(results(tmp_path)) == 1
    assert len(provider.requests) == 2 * (1 + concurrency)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_budget_pauses_the_batch_and_a_larger_one_resumes_it(tmp_path, provider):
    provider.respond = writes_page(tokens=Tokens(fresh=1_000_000, output=0))  # $0.30 a run
    options = ("--repetitions", 3, "--concurrency", 2, "--budget-usd", "0.25", "--yes")
    paused = vektos(tmp_path, *RUN, *options, env=provider.env, code=3)
    assert "budget of $0.25 is spent" in paused.stderr
    assert "--batch one --concurrency 2 --graders source --budget-usd 0.25" in paused.stderr
    done = len(read(tmp_path / ".vektos", "scores"))
    assert 1 <= done <= 2

    plan = vektos(tmp_path, *RUN, "--dry-run", env=provider.env).stdout
    assert f"Estimated cost: ${0.3 * (6 - done):.2f}" in plan
    vektos(tmp_path, *RUN, "--budget-usd", "5", env=provider.env, input="y\n")
    assert len(provider.requests) == 2 * 6
    assert (tmp_path / "benchmark/report.html").is_file()


def test_concurrency_holds_across_dagster_runs(tmp_path, provider):
    inside, most = [], []

    def respond(request):
        if request.tool_results:
            inside.pop()
        else:
            inside.append(1)
            most.append(len(inside))
            first_is_in.set()
            second_is_waiting.wait(600)
        return writes_page()(request)

    first_is_in, second_is_waiting = threading.Event(), threading.Event()
    provider.respond = respond
    command = [VEKTOS, "run", "--model", MODEL, "--graders", "source", "--yes", "--batch"]
    with running([*command, "one"], tmp_path, provider.env) as first:
        assert first_is_in.wait(240)
        with running([*command, "two"], tmp_path, provider.env) as second:
            wait_until(lambda: len(list(tmp_path.glob(".vektos/scratch/*"))) == 2, "the second")
            threading.Timer(3, second_is_waiting.set).start()
            assert (first.wait(240), second.wait(240)) == (0, 0)
    assert most == [1] * 4


@pytest.mark.parametrize(
    ("arguments", "env", "message"),
    [
        (("--model", "gpt-4o-minni", "--yes"), {}, "gpt-4o-minni"),
        (("--model", MODEL, "--task", "send-mony", "--yes"), {}, "Did you mean 'send-money'"),
        (("--model", MODEL, "--config", "none.toml", "--yes"), {}, "none.toml does not exist"),
        (("--model", MODEL, "--yes"), {"VEKTOS_DATABASE_URL": "nonsense"}, "not a Postgres URL"),
        (("--model", MODEL), {}, "Pass --yes"),
    ],
    ids=range(5),
)
def test_bad_input_gets_one_message_and_spends_nothing(tmp_path, provider, arguments, env, message):
    done = vektos(tmp_path, "run", *arguments, env=provider.env | env, code=2)
    assert done.stderr.count("error:") == 1
    assert message in done.stderr
    assert provider.requests == []
    assert list(tmp_path.iterdir()) == []
