"""Drives a real open-weights model through `vektos run`, to graded and stored runs.

SmolLM2-135M-Instruct runs on the CPU behind `transformers serve`, in an environment of its own
under the Vektos cache. The model is tiny and its code is poor: this shows that the path works.
"""

import os
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from tests.support.processes import free_port, is_listening
from vektos_pipeline.toolchain.cache import cache_dir, install_once

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PACKAGES = ("torch==2.13.0", "transformers[serving]", "requests", "pillow")
STARTUP_TIMEOUT_S = 600


def install(folder: Path) -> None:
    venv.create(folder, with_pip=True)
    pip = [folder / "bin/python", "-m", "pip", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, *PACKAGES], check=True, stdout=sys.stderr)


@contextmanager
def serving(log: Path) -> Iterator[str]:
    """The address of a server that has loaded the model."""
    folder = install_once(cache_dir() / "benchmarks" / "transformers", install, "transformers")
    port = free_port()
    command = [folder / "bin/transformers", "serve", MODEL, "--host=127.0.0.1", f"--port={port}"]
    options = ["--device=cpu", "--dtype=float32", "--default-seed=0"]
    # On a busy machine, torch's threads spend most of their time waiting for each other.
    env = {**os.environ, "HF_HUB_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1"}
    with (
        log.open("wb") as output,
        subprocess.Popen([*command, *options], env=env, stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + STARTUP_TIMEOUT_S
            while not is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"The server did not start:\n{log.read_text()[-2000:]}")
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def run_batch(folder: Path, address: str) -> None:
    (folder / "vektos.toml").write_text(f'[[prices]]\nmodel = "{MODEL}"\ninput = 0\noutput = 0\n')
    env = {name: value for name, value in os.environ.items() if not name.startswith("VEKTOS_")}
    env |= {"OPENAI_BASE_URL": address, "OPENAI_API_BASE": address, "OPENAI_API_KEY": "none"}
    env["VEKTOS_CACHE"] = str(cache_dir())
    command = [sys.executable, "-m", "vektos_pipeline", "run", "--agent=litellm", "--yes"]
    options = [f"--model=openai/{MODEL}", "--profile=smoke"]
    subprocess.run([*command, *options], cwd=folder, env=env, check=True, stdout=sys.stderr)


def print_runs(tables: Path) -> None:
    def rows_of(table: str, run_id: str) -> pd.DataFrame:
        frame = pd.read_parquet(tables / table)
        return frame[frame.run_id == run_id]

    print("| Context | Status | Input tokens | Output tokens | Code | Findings | Score |")
    print("|---|---|---|---|---|---|---|")
    runs = pd.read_parquet(tables / "runs").sort_values("context", ascending=False)
    for run in runs.to_dict("records"):
        costs, code, findings, scores = (
            rows_of(table, run["run_id"])
            for table in ("token_costs", "generated_code", "findings", "scores")
        )
        print(
            f"| `{run['context']}` | `{run['status']}` | {costs.input_tokens.sum():,} "
            f"| {costs.output_tokens.sum():,} | {code.size_bytes.sum():,} bytes "
            f"| {len(findings)} | {scores.score.item():g} |"
        )


def main() -> None:
    with TemporaryDirectory(prefix="vektos-local-model-") as name:
        # A folder given as the argument keeps the store, to look at the code and the report.
        folder = Path(sys.argv[1] if sys.argv[1:] else name)
        folder.mkdir(exist_ok=not sys.argv[1:])
        with serving(folder / "server.log") as address:
            run_batch(folder, address)
        print_runs(folder / ".vektos" / "tables")


if __name__ == "__main__":
    main()
