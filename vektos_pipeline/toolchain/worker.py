"""The Node process that keeps the compiler, the linter and the bundler warm."""

import contextlib
import json
import os
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.toolchain.cache import cache_dir
from vektos_pipeline.toolchain.programs import find_node, node_environment
from vektos_pipeline.toolchain.watchdog import Limits, OverLimit, Watchdog

LIMITS = Limits(cpu_s=60)

# Keys and tokens in the environment are none of the tools' business.
_PASSED_ON = ("PATH", "HOME", "SYSTEMROOT", "LD_LIBRARY_PATH")


class ToolCrashed(ToolUnavailable):
    """A tool ended for no known reason."""


class Worker:
    """Starts when it is first called, and again after it was stopped or has crashed."""

    def __init__(self, kit: Path, site: Mapping[str, object], limits: Limits | None = None) -> None:
        self._command = [str(kit / "node/worker.ts"), json.dumps(site, default=str)]
        self._limits = limits or LIMITS
        self._running: tuple[subprocess.Popen[bytes], Watchdog, Path] | None = None
        self._resources = contextlib.ExitStack()

    def call(self, operation: str, argument: object = None) -> Any:
        """The result of one of the operations in `kit/node/worker.ts`.

        Raises `OverLimit`, `ToolCrashed` if it crashes twice, or `ToolUnavailable` with the
        tool's own words.
        """
        request = json.dumps({"operation": operation, "input": argument}).encode() + b"\n"
        try:
            answer = self._exchange(request)
        except ToolCrashed:
            answer = self._exchange(request)
        if "error" in answer:
            # A server under it may have died; the next run must not inherit that.
            self.close()
            raise ToolUnavailable(answer["error"][:2000])
        return answer["result"]

    def close(self) -> None:
        self._running = None
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, request: bytes) -> Any:
        process, watchdog, log = self._running = self._running or self._start()
        assert process.stdin is not None
        assert process.stdout is not None
        line = b""
        try:
            with watchdog.watching(), contextlib.suppress(BrokenPipeError):
                process.stdin.write(request)
                process.stdin.flush()
                line = process.stdout.readline()
        except OverLimit:
            self.close()
            raise
        if line.endswith(b"\n"):
            return json.loads(line)
        last_words = log.read_text(errors="replace")[-500:].strip()
        self.close()
        raise ToolCrashed(f"Node.js ended unexpectedly. {last_words}".strip())

    def _start(self) -> tuple[subprocess.Popen[bytes], Watchdog, Path]:
        enter = self._resources.enter_context
        scratch = Path(enter(tempfile.TemporaryDirectory(prefix="vektos-")))
        inherited = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        settings = {
            "TMPDIR": str(scratch),
            "NO_COLOR": "1",
            # Compiling the tools' own code is a third of the time that they take to start.
            "NODE_COMPILE_CACHE": str(cache_dir() / "node"),
            # esbuild and the compiler collect garbage less often, while they have room.
            "GOGC": "400",
            "GOMEMLIMIT": "700MiB",
        }
        log = scratch / "log"
        enter(contextlib.suppress(BrokenPipeError))
        process = enter(
            subprocess.Popen(
                [find_node(), *self._command],
                cwd=scratch,
                env=node_environment(inherited) | settings,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=enter(log.open("wb")),
            )
        )
        watchdog = Watchdog(process.pid, self._limits)
        self._resources.callback(watchdog.kill)
        return process, watchdog, log
