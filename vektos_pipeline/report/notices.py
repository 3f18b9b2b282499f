"""What a batch's answer leaves out: graders that raised an error, and requests that were lost."""

import json
from collections import defaultdict
from dataclasses import dataclass

import pyarrow as pa

from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.runs import TOKEN_COSTS
from vektos_pipeline.text import counted

FAILURE_COLUMNS = ("run_id", "unmeasured")


@dataclass(frozen=True)
class GraderFailure:
    grader: str
    runs: int
    error: str
    """The first, with the exception."""
    example_run: str

    @property
    def sentence(self) -> str:
        return (
            f"The grader {self.grader} raised an error on {counted(self.runs, 'run')}, "
            "so the counts and the verdict may be wrong."
        )


def grader_failures(scores: pa.Table) -> list[GraderFailure]:
    failed = defaultdict(list)
    for run_id, text in zip(*(scores[name].to_pylist() for name in FAILURE_COLUMNS), strict=True):
        for grader, reason in json.loads(text).items():
            # As the source graders' engine and axe word it. A missing tool is told elsewhere.
            if reason.startswith(f"{grader} failed"):
                failed[grader].append((run_id, reason))
    return [
        GraderFailure(grader, len(runs), error=min(runs)[1], example_run=min(runs)[0])
        for grader, runs in sorted(failed.items())
    ]


def lost_requests(store: Store, batch: str) -> str | None:
    """A sentence, if there are any."""
    requests = store.arrow(TOKEN_COSTS, batch, ["is_lost", "cost_usd"])
    if not (lost := requests.filter(requests["is_lost"])["cost_usd"].to_pylist()):
        return None
    known = [usd for usd in lost if usd is not None]
    return (
        "Lost to the provider or to an interruption, and in no context's cost: "
        f"{counted(len(known), 'request')} for ${sum(known):.4f}, "
        f"and {len(lost) - len(known):,} at an unknown cost."
    )
