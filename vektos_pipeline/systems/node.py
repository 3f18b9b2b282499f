"""Runs the scripts in `kit/`, which ask Panda, Tailwind and TypeScript about a system."""

import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.toolchain.cache import cache_dir
from vektos_pipeline.toolchain.kits import install_kit
from vektos_pipeline.toolchain.programs import find_node, node_environment

KIT = Path(__file__).with_name("kit")

_TIMEOUT_S = 300


def ask_node(script: str, request: Mapping[str, object], about: Path, sources: Sources) -> Any:
    """The script's answer about the user's file `about`. The files it read join `sources`."""
    kit = install_kit(KIT)
    with tempfile.TemporaryDirectory(prefix="vektos-") as folder:
        output = Path(folder, "answer.json")
        try:
            done = subprocess.run(
                [find_node(), "--no-warnings", kit / script, output],
                input=json.dumps(request, default=str).encode(),
                cwd=about.parent,
                env=node_environment() | {"NODE_COMPILE_CACHE": str(cache_dir() / "node")},
                capture_output=True,
                timeout=_TIMEOUT_S,
            )
            failure = done.stderr.decode(errors="replace").strip()[-500:] or "it ended Node"
        except subprocess.TimeoutExpired:
            failure = f"it did not finish in {_TIMEOUT_S} s"
        answer: Any = json.loads(output.read_bytes()) if output.exists() else {"error": failure}
    if "error" in answer:
        raise UserError(
            f"{shown(about)} cannot be loaded: {answer['error'].strip().rstrip('.')}. "
            "Correct it, and check that the packages it imports are installed."
        )
    ours = str(kit.parent.resolve())
    sources.note(path for path in answer["result"]["sources"] if not path.startswith(ours))
    return answer["result"]
