"""What a regrade changed, from the editions that the store keeps."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from statistics import fmean

from vektos_pipeline.store.schema import Row, Table
from vektos_pipeline.store.store import Edition, Store
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.scores import SCORES

_SCORE_COLUMNS = ["run_id", "violations", "score", "gate", "cost_usd"]


@dataclass(frozen=True)
class Totals:
    violations: int | None
    mean_score: float | None
    cost_usd: Decimal | None


@dataclass(frozen=True)
class Change:
    batch: str
    runs: int
    runs_changed: int
    before: Totals | None
    """None for a batch that had never been graded."""
    after: Totals
    rules: Mapping[str, int]
    """How many violations of each rule came or went."""


class Bookmark:
    """Remembers a batch's current grades, to tell later what became of them."""

    def __init__(self, store: Store, batch: str) -> None:
        self._store, self._batch = store, batch
        self._scores, self._findings = self._latest(SCORES), self._latest(FINDINGS)

    def change(self) -> Change:
        before = self._scores.rows(_SCORE_COLUMNS) if self._scores else []
        after = self._store.rows(SCORES, self._batch, _SCORE_COLUMNS)
        earlier = {row["run_id"]: row for row in before}
        rules: Counter[str] = Counter()
        if self._findings and (latest := self._latest(FINDINGS)) and latest != self._findings:
            rules = _violations(latest)
            rules.subtract(_violations(self._findings))
        return Change(
            self._batch,
            len(after),
            sum(row != earlier.get(row["run_id"]) for row in after),
            _totals(before) if self._scores else None,
            _totals(after),
            {rule: count for rule, count in rules.items() if count},
        )

    def _latest(self, table: Table) -> Edition | None:
        return next(reversed(self._store.history(table, self._batch)), None)


def _violations(edition: Edition) -> Counter[str]:
    rows = edition.rows(["rule", "ignored", "covered"])
    return Counter(row["rule"] for row in rows if not (row["ignored"] or row["covered"]))


def _totals(scores: Iterable[Row]) -> Totals:
    rows = list(scores)
    violations, points, costs = (
        [row[column] for row in rows if row[column] is not None]
        for column in ("violations", "score", "cost_usd")
    )
    return Totals(
        sum(violations) if violations else None,
        fmean(points) if points else None,
        sum(costs, Decimal(0)) if costs else None,
    )
