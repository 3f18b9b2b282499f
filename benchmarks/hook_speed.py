"""How long `vektos hook` takes to answer for one edit: `python -m benchmarks.hook_speed`."""

import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.public_code import packages
from vektos_pipeline.syntax.project import is_gradable

REPEATS = 9
PLANTED = 'export const Note = () => <p style={{ color: "#64748b" }} />;\n'


def answer(folder: Path, file: Path) -> tuple[float, float]:
    """The seconds that the whole process takes, on the clock and on the CPU."""
    edit = {"file_path": str(file), "old_string": "", "new_string": PLANTED}
    event = json.dumps({"hook_event_name": "PostToolUse", "tool_name": "Edit", "tool_input": edit})
    command = [sys.executable, "-m", "vektos_pipeline", "hook"]
    start, cpu = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, cwd=folder, input=event, capture_output=True, text=True)
    if "1 new finding" not in done.stderr:
        sys.exit(f"The hook did not report the planted colour alone:\n{done.stderr}")
    return time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu


def print_row(folder: Path, file: Path) -> None:
    answer(folder, file)  # Fills the cache of loaded systems.
    runs = [answer(folder, file) for _ in range(REPEATS)]
    seconds, cpu = map(median, zip(*runs, strict=True))
    files = sum(is_gradable(path.name) for path in (folder / "src").rglob("*"))
    print(f"| {files:,} | {seconds:.2f} s ({cpu:.2f}) |")


def main() -> None:
    public = packages()[0]
    pages = sorted(public.sources.rglob("*.tsx"), key=lambda path: (path.stat().st_size, path))
    page = pages[len(pages) * 3 // 4]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        for path in public.config.parent.glob(f"{public.config.stem}.*"):
            shutil.copy(path, folder / ("vektos.toml" if path == public.config else path.name))
        (folder / "node_modules").symlink_to(public.config.parent / "node_modules")
        file = folder / "src" / page.relative_to(public.sources)
        edited = f"{page.read_text()}\n{PLANTED}"
        print(f"`{public.spec}`, a file of {len(edited.splitlines())} lines\n")
        print("| Files in the project | The hook (CPU) |\n|--:|--:|")
        file.parent.mkdir(parents=True)
        file.write_text(edited)
        print_row(folder, file)
        shutil.copytree(public.sources, folder / "src", dirs_exist_ok=True)
        file.write_text(edited)
        print_row(folder, file)


if __name__ == "__main__":
    main()
