"""What a batch has cost so far, and whether it may spend more."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from vektos_pipeline.agents.model import AgentResult
from vektos_pipeline.batches.batch import Batch
from vektos_pipeline.batches.ledger import Attempt, Ledger
from vektos_pipeline.errors import VektosError
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.pricing.table import PriceTable
from vektos_pipeline.store import codec
from vektos_pipeline.store.files import StoreError
from vektos_pipeline.text import counted


class Paused(VektosError):
    """No more can be spent until the user does something."""


@dataclass
class _Bill:
    usd: Decimal = Decimal(0)
    dearest_usd: Decimal | None = None
    unreported: int = 0
    """Requests of which the provider told neither tokens nor cost."""
    unpriced_reason: str | None = None
    has_answers: bool = False

    @property
    def assumed_usd(self) -> Decimal:
        """With each request of unknown cost taken as the dearest."""
        if self.unpriced_reason:
            raise Paused(f"A budget cannot hold while a cost is unknown. {self.unpriced_reason}")
        return self.usd + self.unreported * (self.dearest_usd or 0)

    def add(self, attempt: Attempt[Any], prices: PriceTable) -> None:
        if isinstance(attempt.outcome, AgentResult) and attempt.outcome.files and attempt.requests:
            self.has_answers = True
        for request in attempt.requests:
            cost = prices.price(request)
            if cost.usd is not None:
                self.usd += cost.usd
                self.dearest_usd = max(self.dearest_usd or Decimal(0), cost.usd)
            elif request.usage:
                self.unpriced_reason = cost.reason
            else:
                self.unreported += 1


@dataclass
class _Tally:
    """The bill of the attempts that have ended. A record never changes, so it is read once."""

    bill: _Bill = field(default_factory=_Bill)
    records: dict[str, tuple[str, int]] = field(default_factory=dict)
    """The key and number of the attempt in each record that is counted."""


def tally_folder(batch: str) -> str:
    return f"scratch/spending/{batch}"


def check_budget(batch: Batch, prices: PriceTable, budget_usd: Decimal | None) -> None:
    """Counts every request on the books: the judge's, and those of lost and running attempts."""
    if budget_usd is None:
        return
    bill = _bill(batch, prices)
    spent = bill.assumed_usd
    if bill.dearest_usd is None and bill.has_answers:
        raise Paused("A budget cannot hold, as the provider reports no usage. Run without one.")
    if spent >= budget_usd:
        assumed = f", taking {counted(bill.unreported, 'request')} of unknown cost as the dearest"
        raise Paused(
            f"The budget of ${budget_usd} is spent: the batch has cost ${spent:.4f}"
            f"{assumed if bill.unreported else ''}. Raise it to go on."
        )


def spent_usd(batch: Batch, prices: PriceTable) -> Decimal | None:
    """As a budget counts it, so without imported runs. None if no request has a known cost."""
    if batch.plan.origin == "run":
        bill = _bill(batch, prices)
    else:
        bill = _Bill()
        for attempt in batch.rewrites.attempts():
            bill.add(attempt, prices)
    return None if bill.unreported and bill.dearest_usd is None else bill.assumed_usd


def _bill(batch: Batch, prices: PriceTable) -> _Bill:
    ledgers: list[Ledger[Any]] = [batch.runs, batch.judgments, batch.rewrites]
    # The journal is read first: its pieces are removed only after their attempt is stored.
    journalled = [attempt for ledger in ledgers for attempt in ledger.journalled()]
    tally = _tally(batch, ledgers, prices)
    bill, ended = replace(tally.bill), set(tally.records.values())
    for attempt in journalled:
        if (attempt.key, attempt.number) not in ended:
            bill.add(attempt, prices)
    return bill


def _tally(batch: Batch, ledgers: list[Ledger[Any]], prices: PriceTable) -> _Tally:
    """Kept in the store, as each run has a process of its own. Any process's is a true one."""
    version = digest(batch.plan.created_at, prices.version, code_digest("batches/spending.py"))
    files, path = batch.store.files, f"{tally_folder(batch.name)}/{version}.json"
    data = files.read(path)
    tally = codec.loads(_Tally, data, path) if data and codec.is_whole(data) else _Tally()
    records = {record: ledger for ledger in ledgers for record in ledger.ended()}
    new = [record for record in records if record not in tally.records]
    for record in new:
        attempt = records[record].read(record)
        tally.bill.add(attempt, prices)
        tally.records[record] = attempt.key, attempt.number
    if new:
        with suppress(StoreError):
            files.write(path, codec.dumps(tally))
    return tally
