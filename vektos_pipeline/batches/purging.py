"""The one place where records are deleted."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from vektos_pipeline.batches.batch import INPUTS_LEASE, REGRADE_LEASE, batch_lease
from vektos_pipeline.batches.spending import tally_folder
from vektos_pipeline.batches.waiting import waiting_files
from vektos_pipeline.store import postgres
from vektos_pipeline.store.files import FolderFiles
from vektos_pipeline.store.leases import Busy, is_held, lease
from vektos_pipeline.store.store import BATCHES, Store, blob_path, partition_folder
from vektos_pipeline.store.tables import TABLES
from vektos_pipeline.store.tables.findings import PAGE_FINDINGS
from vektos_pipeline.store.verifying import mentioned_blobs


def purge(store: Store, name: str) -> None:
    """Deletes a batch, and the inputs and screenshots that no other batch shares."""
    folder = f"{BATCHES}/{name}"
    with (
        lease(store.files, batch_lease(name), refusal=f"The batch {name} is running"),
        lease(store.files, REGRADE_LEASE, refusal="A regrade is under way"),
        lease(store.files, INPUTS_LEASE),
    ):
        leases = batch_lease(name)
        if any(
            is_held(store.files, f"{leases}/{run}") for run in store.files.list(f"leases/{leases}")
        ):
            raise Busy(
                f"A run of the batch {name} is still under way. Try again when it has ended."
            )
        for ledger in store.files.list(folder):
            for path in waiting_files(store, f"{folder}/{ledger}"):
                FolderFiles(path.parent).remove(path.name)
        FolderFiles(store.cache_folder).remove(folder)
        store.files.remove(tally_folder(name))
        for run in store.files.list(f"leases/{leases}"):
            if not run.isdigit():
                store.files.remove(f"leases/{leases}/{run}")
        shared = _blobs(store, (other for other in store.batches() if other != name))
        own = _blobs(store, [name]) - shared
        if url := postgres.database_url():
            postgres.delete_batch(url, name)
        for table in TABLES:
            if table.partitioned:
                store.files.remove(partition_folder(table, name))
        store.files.remove(f"reports/{name}")
        # The plans go last, so that an interrupted purge can be run again.
        for part in store.files.list(folder):
            if part != "plans":
                store.files.remove(f"{folder}/{part}")
        store.files.remove(folder)
        for sha in own:
            store.files.remove(blob_path(sha))


def purge_outputs(folder: Path, name: str) -> list[Path]:
    """Deletes the batch's report files and retained workspaces from the output folder."""
    files, run_id = FolderFiles(folder), re.compile(rf"{name}-[0-9a-f]{{12}}")
    own = [f"workspaces/{run}" for run in files.list("workspaces") if run_id.fullmatch(run)]
    try:
        is_reported = json.loads(files.read("manifest.json") or b"")["batch"] == name
    except (ValueError, KeyError, TypeError):
        is_reported = False
    if is_reported:
        # The manifest goes last, as it says whose the others are.
        own += ["report.html", "results.json", "manifest.json"]
    for path in own:
        files.remove(path)
    return [folder / path for path in own]


def leaves_traces(store: Store, name: str) -> bool:
    """Whether there is anything to purge, be it only rows whose records were deleted by hand."""
    url = postgres.database_url()
    return (
        bool(store.files.list(f"{BATCHES}/{name}"))
        or any(store.has(table, name) for table in TABLES if table.partitioned)
        or bool(url and postgres.has_batch(url, name))
    )


def _blobs(store: Store, batches: Iterable[str]) -> set[str]:
    found: set[str] = set()
    for batch in batches:
        found |= mentioned_blobs(store, batch)
        if store.stamp(PAGE_FINDINGS, batch):
            for row in store.rows(PAGE_FINDINGS, batch, ["screenshots"]):
                found.update(json.loads(row["screenshots"]).values())
    return found
