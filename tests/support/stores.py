"""Small stores, and reading them as an analyst would."""

import hashlib
import json
import os
import subprocess
from pathlib import Path

import duckdb

from tests.support.processes import BIN, run_vektos

TASK = "confirm-account-deletion"
TODO_GRADER = Path(__file__).with_name("todo_grader.py")

CLEAN_PAGE = """\
import { Button } from "@vektos/ds";

export default function Page() {
  return <Button>Delete</Button>;
}
"""
RAW_PAGE = """\
import { Button } from "@vektos/ds";

export default function Page() {
  // TODO: ask first
  return <p style={{ color: "#c00", padding: 12 }}><Button>Delete</Button></p>;
}
"""
USAGE = {
    "model": "house-model",
    "requested_at": "2026-06-01T12:00:00Z",
    "usage": {"prompt_tokens": 1000, "completion_tokens": 100},
}
PRICE = '[[prices]]\nmodel = "house-model"\ninput = 2\noutput = 10\n'


def write_runs(folder, repetitions=2):
    """A folder to import, in which `bare` makes two mistakes a run and `guided` none."""
    for context, page in (("bare", RAW_PAGE), ("guided", CLEAN_PAGE)):
        for repetition in range(1, repetitions + 1):
            run = folder / context / TASK / str(repetition)
            run.mkdir(parents=True, exist_ok=True)
            (run / "page.tsx").write_text(page)
            (run / "usage.jsonl").write_text(json.dumps(USAGE) + "\n")
    return folder


def vektos(folder, *arguments, env=None, code=0, input="", cold=False):
    """Runs the command in `folder`, and holds it to an exit code and to no traceback.

    `cold` starts a new interpreter, for what Python reads only then. It takes seconds longer.
    """
    env = {**os.environ, "COLUMNS": "120", **(env or {})}
    if cold:
        command = [BIN / "vektos", *map(str, arguments)]
        options = {"input": input, "capture_output": True, "text": True, "timeout": 2400}
        done = subprocess.run(command, cwd=folder, env=env, **options)
    else:
        done = run_vektos(arguments, folder, env, input)
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done


def read(store, table):
    """A table's rows through DuckDB, with no Vektos code."""
    files = f"{store}/tables/{table}/**/*.parquet"
    return (
        duckdb.connect().read_parquet(files, hive_partitioning=True).arrow().read_all().to_pylist()
    )


def in_order(rows):
    return sorted(rows, key=lambda row: [str(row[name]) for name in sorted(row)])


def hashes(folder):
    """The hash of every file below `folder`."""
    return {
        str(path.relative_to(folder)): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in Path(folder).rglob("*")
        if path.is_file()
    }
