"""The smoke profile through `vektos run`, with the real programs and a model that leaks a key."""

from decimal import Decimal

import pyarrow.parquet as pq
import pytest

from tests.support.provider import KEY, PAGE, Reply, write_call
from tests.support.stores import read, vektos

CONFIG = """
retain_workspaces = true

[[prices]]
model = "claude-sonnet-5-6"
from = 2020-01-01
input = 3
output = 15
"""


def leak(request):
    if request.tool_results:
        return Reply(f"Done, with the key {KEY}.")
    return Reply(calls=(write_call(request, "src/task/page.tsx", f"// {KEY}\n{PAGE}"),))


def readable(path):
    if path.suffix == ".parquet":
        return repr(pq.ParquetFile(path).read().to_pylist()).encode()
    return path.read_bytes()


@pytest.mark.parametrize(
    ("choice", "model", "version", "usd"),
    [
        (["--agent=claude-code", "--model=sonnet"], "claude-sonnet-5-6", "2.1.358", "0.004155"),
        ([], "gpt-6.3-astra", "0.177.3", "0.01108"),
    ],
    ids=["claude-code at an own price", "codex by default at the bundled price"],
)
def test_a_program_completes_the_smoke_profile_and_no_key_is_kept(
    machine, provider, choice, model, version, usd
):
    project = machine / "project"
    project.mkdir()
    (project / "vektos.toml").write_text(CONFIG)
    provider.respond = leak
    options = [*choice, "--graders", "source", "--yes"]
    done = vektos(project, "run", *options)

    store = project / ".vektos"
    columns = ("context", "status", "answered_by", "agent_version")
    assert sorted(tuple(map(run.get, columns)) for run in read(store, "runs")) == [
        (context, "completed", model, version) for context in ("agents-md", "bare")
    ]
    assert [row["content"] for row in read(store, "generated_code")] == [
        f"// [redacted]\n{PAGE}"
    ] * 2
    assert [row["cost_usd"] for row in read(store, "token_costs")] == [Decimal(usd)] * 4
    assert len(read(store, "tool_calls")) == len(read(store, "scores")) == 2
    assert len(list(project.glob("benchmark/workspaces/*/src/task/page.tsx"))) == 2

    files = [path for path in project.rglob("*") if path.is_file()]
    assert [path for path in files if KEY.encode() in readable(path)] == []
    assert KEY not in done.stdout + done.stderr
