"""All assets, and which of them are out of date along the graph's own edges."""

from contextlib import suppress
from functools import cache, lru_cache, partial
from graphlib import TopologicalSorter

import dagster as dg

from vektos_pipeline.batches.batch import is_running
from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs import answer, corpus, costs, findings, generation, inputs, postgres
from vektos_pipeline.defs.io import STORAGE, writer_of
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.store.partitions import ByBatch
from vektos_pipeline.store.postgres import database_url
from vektos_pipeline.store.tables.findings import PAGE_FINDINGS
from vektos_pipeline.store.writers import stamp_of


def all_assets() -> list[dg.AssetsDefinition]:
    modules = inputs, generation, findings, costs, answer, corpus
    found = [v for m in modules for v in vars(m).values() if isinstance(v, dg.AssetsDefinition)]
    return [*found, *(postgres.copies() if database_url() else ())]


def batch_assets() -> list[dg.AssetSpec]:
    """All but the corpus and its copies, each after its parents."""
    specs = {asset.key: asset.get_asset_spec() for asset in all_assets()}
    parents = {key: [dep.asset_key for dep in spec.deps] for key, spec in specs.items()}
    of_corpus = {key.path[-1] for key, spec in specs.items() if spec.group_name == corpus.GROUP}
    order = TopologicalSorter(parents).static_order()
    return [specs[key] for key in order if key.path[-1] not in of_corpus]


class Staleness:
    """Judges by the stamps in the store, since Dagster's own state is disposable."""

    def __init__(self, project: Project) -> None:
        self._store = project.store
        records = ByBatch(lru_cache(maxsize=1)(project.batch))
        self._assets = [(spec, writer_of(spec, project, records)) for spec in batch_assets()]

    def outdated(self, batch: str, *, code_graders: bool, force: bool = False) -> list[str]:
        """The assets whose version or inputs have changed, or that are missing or damaged.

        With them come all that follow from them, though some of those may turn out the same.
        """
        stamps = cache(partial(stamp_of, self._store, batch))
        found: list[dg.AssetKey] = []
        for spec, writer in self._assets:
            if code_graders or not STORAGE[spec.key].runs_code:
                # Asking the writer costs a read, so it is the last resort.
                follows = force or any(dep.asset_key in found for dep in spec.deps)
                if follows or not writer.is_current(batch, stamps):
                    found.append(spec.key)
        return [key.to_user_string() for key in found]

    def of_store(self) -> dict[str, list[str]]:
        """What is out of date in each batch, but for those that are running or damaged."""
        found = {}
        for batch in self._store.batches():
            with suppress(StoreError):
                if not is_running(self._store, batch):
                    found[batch] = self.outdated(batch, code_graders=self.was_rendered(batch))
        return found

    def was_rendered(self, batch: str) -> bool:
        """A batch that was only ever read as source is not sent through the browser unasked."""
        return self._store.has(PAGE_FINDINGS, batch)
