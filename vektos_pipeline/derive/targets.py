"""Everything that is built for a batch, each able to say whether it is up to date."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Protocol

from vektos_pipeline.batches.project import Project
from vektos_pipeline.derive import (
    comparisons,
    costs,
    findings,
    inputs,
    judgments,
    runs,
    scores,
    stages,
)
from vektos_pipeline.derive.model import Derivation
from vektos_pipeline.fingerprint import digest
from vektos_pipeline.report import files as report
from vektos_pipeline.report import results
from vektos_pipeline.store import postgres
from vektos_pipeline.store.parquet import Stamp
from vektos_pipeline.store.schema import Table

PROVISIONAL = "provisional"
"""Stands for the inputs of a partition that was built without a tool, so it is never current."""

Stamps = Callable[[Table], Stamp | None]


def stamps_of(project: Project, batch: str) -> Stamps:
    """Reads the stamps of a batch's partitions, each once."""
    return cache(lambda table: project.store.stamp(table, _partition(table, batch)))


def _partition(table: Table, batch: str) -> str | None:
    return batch if table.partitioned else None


class Target(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def needs(self) -> tuple[Table, ...]: ...

    @property
    def runs_code(self) -> bool: ...

    def is_current(self, project: Project, batch: str, stamps: Stamps) -> bool: ...

    def build(self, project: Project, batch: str, stamps: Stamps) -> None: ...


@dataclass(frozen=True)
class ParquetTarget:
    derivation: Derivation

    @property
    def table(self) -> Table:
        return self.derivation.table

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def needs(self) -> tuple[Table, ...]:
        return self.derivation.upstream + self.derivation.optional

    @property
    def runs_code(self) -> bool:
        return self.derivation.runs_code

    def version(self, project: Project) -> str:
        return _version(self.derivation, project)

    def is_current(self, project: Project, batch: str, stamps: Stamps) -> bool:
        stamp = stamps(self.table)
        if stamp is None or stamp.version != self.version(project):
            return False
        return stamp.inputs == self._inputs(project, batch, stamps)

    def build(self, project: Project, batch: str, stamps: Stamps) -> None:
        # Inputs are noted first: should they change meanwhile, the result counts as out of date.
        inputs = self._inputs(project, batch, stamps)
        rows = list(self.derivation.build(project, batch))
        project.store.publish(
            self.table,
            _partition(self.table, batch),
            rows,
            version=self.version(project),
            inputs=PROVISIONAL if any(row.get("provisional") for row in rows) else inputs,
            keep=self.derivation.keeps_history,
        )

    def _inputs(self, project: Project, batch: str, stamps: Stamps) -> str:
        return digest(self.derivation.records(project, batch), _digests(self.needs, stamps))


@lru_cache(maxsize=256)
def _version(derivation: Derivation, project: Project) -> str:
    columns = [(c.name, c.kind, c.nullable) for c in derivation.table.columns]
    return digest(derivation.version(project), columns)


def _digests(tables: tuple[Table, ...], stamps: Stamps) -> list[str | None]:
    return [stamp.digest if (stamp := stamps(table)) else None for table in tables]


class ReportTarget:
    name = "report"
    needs = (*results.REQUIRED, *results.OPTIONAL)
    runs_code = False

    def version(self, project: Project) -> str:
        return report.version()

    def is_current(self, project: Project, batch: str, stamps: Stamps) -> bool:
        return self.stored(project, batch, stamps) is not None

    def stored(self, project: Project, batch: str, stamps: Stamps) -> dict[str, bytes] | None:
        """The batch's files in the store, if they are whole and up to date."""
        folder, files = self.folder(batch), project.store.files
        contents = {name: files.read(f"{folder}/{name}") or b"" for name in report.FILES}
        wanted = self._stamp(_digests(self.needs, stamps), contents)
        return contents if files.read(f"{folder}/stamp.json") == wanted else None

    def build(self, project: Project, batch: str, stamps: Stamps) -> None:
        inputs = _digests(self.needs, stamps)
        contents = report.render_files(project, batch)
        for name, data in {**contents, "stamp.json": self._stamp(inputs, contents)}.items():
            project.store.files.write(f"{self.folder(batch)}/{name}", data)

    def folder(self, batch: str) -> str:
        return f"reports/{batch}"

    def _stamp(self, inputs: list[str | None], contents: dict[str, bytes]) -> bytes:
        stamp = {
            "version": report.version(),
            "inputs": digest(inputs),
            "sha256": {name: hashlib.sha256(data).hexdigest() for name, data in contents.items()},
        }
        return json.dumps(stamp, sort_keys=True).encode()


@dataclass(frozen=True)
class PostgresTarget:
    table: Table
    url: str
    runs_code = False

    @property
    def name(self) -> str:
        return f"postgres/{self.table.name}"

    @property
    def needs(self) -> tuple[Table, ...]:
        return (self.table,)

    def is_current(self, project: Project, batch: str, stamps: Stamps) -> bool:
        place = _partition(self.table, batch)
        return postgres.is_copied(self.url, self.table, place, stamps(self.table))

    def build(self, project: Project, batch: str, stamps: Stamps) -> None:
        postgres.copy_partition(self.url, project.store, self.table, _partition(self.table, batch))


PARQUET_TARGETS = tuple(
    ParquetTarget(derivation)
    for module in (inputs, runs, judgments, costs, stages, findings, scores, comparisons)
    for derivation in module.DERIVATIONS
)
REPORT = ReportTarget()


def all_targets() -> dict[str, Target]:
    """By name, each after those that it needs."""
    url = postgres.database_url()
    copies = [PostgresTarget(target.table, url) for target in PARQUET_TARGETS] if url else []
    targets: list[Target] = [*PARQUET_TARGETS, REPORT, *copies]
    return {target.name: target for target in targets}
