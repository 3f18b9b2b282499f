"""`vektos improve` against a stand-in provider."""

import json
import subprocess

from tests.improve.support import (
    BETTER,
    ORIGINAL,
    RULE,
    WRITER,
    fenced,
    is_writers,
    playing,
    write_project,
)
from tests.support.processes import VEKTOS, running, wait_until
from tests.support.provider import MODEL, Provider, Reply
from tests.support.stores import read, vektos

COMMAND = (
    *("improve", "AGENTS.md", "--model", MODEL, "--writer-model", WRITER, "--rounds", 2),
    *("--budget-usd", 5, "--output", "out", "--graders", "source", "--yes"),
)


def test_a_killed_job_resumes_proves_its_gain_and_keeps_the_sealed_tasks_from_the_writer(tmp_path):
    write_project(tmp_path)
    respond = playing("I would rather not.", fenced(BETTER))

    def stalling(request):
        is_stalled = RULE in request.text and "open-b" in request.text
        return Reply(delay_s=600) if is_stalled else respond(request)

    with Provider(stalling) as provider:
        with running([VEKTOS, *COMMAND], tmp_path, provider.env):
            # Two runs of the original, two candidates, and one run and a half of the second.
            wait_until(lambda: len(provider.requests) == 4 + 2 + 3, "the second round")
        provider.respond = respond
        done = vektos(tmp_path, *COMMAND, env=provider.env)
        assert len(provider.requests) == 9 + 2 + 2 * 8
        assert vektos(tmp_path, *COMMAND, env=provider.env).stdout.endswith(done.stdout[-300:])
        assert len(provider.requests) == 9 + 2 + 2 * 8

    asked = [request.text for request in provider.requests if is_writers(request)]
    assert len(asked) == 2
    assert all("Hello open-" in text and "zsealed" not in text for text in asked)
    assert "0 fenced blocks" in asked[1]
    first_sealed = next(n for n, each in enumerate(provider.requests) if "zsealed" in each.text)
    assert not any(map(is_writers, provider.requests[first_sealed:]))

    result = json.loads((tmp_path / "out/improve.json").read_text())
    assert (result["verdict"], result["sealed_uses"], result["budget_usd"]) == ("helps", 1, 5)
    assert [each["status"] for each in result["rounds"]] == ["kept", "refused", "kept"]
    assert "candidate-2 cut violations by 92% against original" in done.stdout
    store = tmp_path / ".vektos"
    assert [row["answer"] for row in read(store, "comparisons")] == [result["answer"]]
    costs = read(store, "token_costs")
    assert sum(row["purpose"] == "writer" for row in costs) == 2
    assert float(sum(row["cost_usd"] for row in costs)) == result["spent_usd"]

    assert (tmp_path / "AGENTS.md").read_text() == ORIGINAL
    assert (tmp_path / "out/AGENTS.md").read_text() == BETTER
    assert (tmp_path / "out/report.html").is_file()
    subprocess.run(["git", "apply", "out/improve.diff"], cwd=tmp_path, check=True)
    assert (tmp_path / "AGENTS.md").read_text() == BETTER
