"""A batch's three files. The same data gives the same bytes."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import groupby
from pathlib import Path

from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.run import output_folder
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.logic import logic_digest
from vektos_pipeline.report.manifest import manifest
from vektos_pipeline.report.results import Results
from vektos_pipeline.report.results_json import results_document
from vektos_pipeline.report.screenshots import embedded_screenshots, embedded_thumbnails
from vektos_pipeline.report.templating import ENVIRONMENT
from vektos_pipeline.report.theme import stylesheet
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.runs import RUNS


def _html(results: Results) -> bytes:
    screenshots = embedded_screenshots(results)
    page = ENVIRONMENT.get_template("report.html").render(
        results=results,
        manifest=manifest(results),
        tasks={task: list(runs) for task, runs in groupby(results.scores, lambda r: r["task"])},
        findings=results.by_run(FINDINGS),
        screenshots=screenshots,
        pictures=results.pictures(screenshots),
        thumbnails=embedded_thumbnails(results),
        errors={run["run_id"]: run["error"] for run in results.rows(RUNS, ["run_id", "error"])},
        stylesheet=stylesheet(),
    )
    return page.encode(errors="replace")


def _json(value: object, indent: int | None = None) -> str:
    def plain(item: Decimal | date) -> float | str:
        return float(item) if isinstance(item, Decimal) else item.isoformat()

    return json.dumps(value, indent=indent, default=plain, allow_nan=False)


def _results_json(results: Results) -> bytes:
    """Each run stands on one line: to indent, `json` gives up its fast encoder."""
    document = results_document(results)
    runs = ",".join(f"\n    {_json(run)}" for run in document.pop("runs"))
    head = _json(document, indent=2).removesuffix("\n}")
    return f'{head},\n  "runs": [{runs}\n  ]\n}}\n'.encode()


FILES: dict[str, Callable[[Results], bytes]] = {
    "report.html": _html,
    "results.json": _results_json,
    "manifest.json": lambda results: f"{_json(manifest(results), indent=2)}\n".encode(),
}


def render_files(project: Project, batch: str) -> dict[str, bytes]:
    results = Results.read(project, batch)
    return {name: render(results) for name, render in FILES.items()}


def render_and_renew(project: Project, batch: str) -> dict[str, bytes]:
    """`render_files`, which also replace this batch's earlier files under `output_path`."""
    files = render_files(project, batch)
    if batch_in_output(project) == batch:
        # Grades are stored even where that folder is read-only.
        with suppress(UserError):
            write_files(files, output_folder(project.config))
    return files


def batch_in_output(project: Project) -> str | None:
    """Which of this store's batches the files under `output_path` are about, if any."""
    with suppress(OSError, ValueError, KeyError, TypeError, VektosError):
        written = json.loads((output_folder(project.config) / "manifest.json").read_bytes())
        plan = project.batch(written["batch"]).plan
        if written["created_at"] == plan.created_at.isoformat():
            return plan.name
    return None


def write_report(project: Project, batch: str, folder: Path) -> list[Path]:
    return write_files(render_files(project, batch), folder)


def write_files(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Writes the files into `folder`, each whole or not at all."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            _replace(folder / name, data)
    except OSError as error:
        raise UserError(
            f"The report cannot be written to {folder}: {error.strerror}. Give another folder."
        ) from error
    return [folder / name for name in files]


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@cache
def version() -> str:
    """The fingerprint of all that shapes the files, beside the data."""
    return digest(logic_digest(render_files, data=("report",)), stylesheet())
