"""A batch's answer and its contexts side by side, as every way of showing them starts from."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import get_args

from vektos_pipeline.report.arms import outcomes_by_arm
from vektos_pipeline.report.coaching import coaching_notes
from vektos_pipeline.scoring.comparing import Verdict, find_ease
from vektos_pipeline.scoring.outcomes import were_pages_run
from vektos_pipeline.scoring.wording import NO_PAGE_RUN, SAMPLE_NOTICE, too_easy
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.runs import RUNS
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES
from vektos_pipeline.text import counted

_NEWSWORTHINESS = get_args(Verdict)
_UNSEEN = (
    "A tool failed, so pages were not run: whether they work is not known, and violations and "
    "scores rest on the other graders. Run `vektos doctor`, then `vektos regrade`."
)


@dataclass(frozen=True)
class Summary:
    batch: str
    arms: list[Row]
    """The rows of `aggregated_scores`."""
    comparisons: list[Row]
    """The rows of `comparisons`, with the headline's first."""
    mixed_models: tuple[str, ...] = ()
    """A sentence for each name, such as `default`, under which several models answered."""
    coaching: tuple[str, ...] = ()
    """A warning for each context in which agents were told the graders' findings."""
    remarks: tuple[str, ...] = ()
    """Where one context ran alone: what a comparison's answer would have said of its runs."""

    @classmethod
    def read(cls, store: Store, batch: str) -> "Summary":
        summary = cls.of(
            batch, store.rows(AGGREGATED_SCORES, batch), store.rows(COMPARISONS, batch)
        )
        runs = store.rows(RUNS, batch, ["agent", "model", "status", "answered_by"])
        coaching = tuple(coaching_notes(store, batch, summary.arms, summary.label))
        remarks = summary._remarks(store.rows(SCORES, batch)) if summary._is_alone else ()
        mixed = tuple(_mixed_models(runs))
        return replace(summary, mixed_models=mixed, coaching=coaching, remarks=tuple(remarks))

    @classmethod
    def of(cls, batch: str, arms: list[Row], comparisons: list[Row]) -> "Summary":
        return cls(batch, arms, sorted(comparisons, key=_rank))

    @property
    def is_sample(self) -> bool:
        return any(arm["is_sample"] for arm in self.arms)

    @property
    def baseline(self) -> str | None:
        return next((arm["context"] for arm in self.arms if arm["is_baseline"]), None)

    @property
    def runs(self) -> int:
        return sum(arm["runs"] + arm["infra_errors"] for arm in self.arms)

    @property
    def total_cost_usd(self) -> float | None:
        costs = [arm["total_cost_usd"] for arm in self.arms]
        return None if None in costs or not costs else float(sum(costs))

    @property
    def has_several_models(self) -> bool:
        return len({(arm["agent"], arm["model"]) for arm in self.arms}) > 1

    @property
    def verdict(self) -> str | None:
        return self.comparisons[0]["verdict"] if self.comparisons else None

    @property
    def answers(self) -> list[str]:
        """A sentence for each comparison. Whoever shows them says if they are about samples."""
        if not self.arms:
            return ["No run of this batch has ended yet."]
        if not self.comparisons:
            if self._is_alone:
                alone = f"Only {self.arms[0]['context']} ran, so there is nothing to compare."
                return [" ".join((alone, *self.remarks))]
            return ["The baseline has no runs, so there is nothing to compare with."]
        return [
            (f"With {self.model_of(row)}: " if self.has_several_models else "")
            + row["answer"].removeprefix(f"{SAMPLE_NOTICE}. ")
            for row in self.comparisons
        ]

    @property
    def caveats(self) -> list[str]:
        """What the means leave out, or mix."""
        errors, runs, scored, priced = (
            sum(arm[name] for arm in self.arms)
            for name in ("infra_errors", "runs", "scored_runs", "priced_runs")
        )
        caveats = {
            _UNSEEN: any(arm["runs"] and arm["completion_rate"] is None for arm in self.arms),
            f"Left out for an infrastructure error: {counted(errors, 'run')}.": errors,
            f"Left out as not fully graded: {counted(runs - scored, 'run')}.": runs - scored,
            f"The cost of {counted(runs - priced, 'run')} is not known.": runs - priced,
        }
        applying = (caveat for caveat, applies in caveats.items() if applies)
        return [*self.mixed_models, *self.coaching, *applying]

    def model_of(self, row: Row) -> str:
        several_agents = len({arm["agent"] for arm in self.arms}) > 1
        return f"{row['agent']} {row['model']}" if several_agents else str(row["model"])

    def label(self, row: Row) -> str:
        """The shortest name that tells a row from the others."""
        suffix = f" · {self.model_of(row)}" if self.has_several_models else ""
        return f"{row['context']}{suffix}"

    @property
    def _is_alone(self) -> bool:
        return len({arm["context"] for arm in self.arms}) == 1

    def _remarks(self, scores: list[Row]) -> Iterator[str]:
        arms = outcomes_by_arm(scores)
        for arm, runs in arms.items():
            if self.baseline and (ease := find_ease(runs)):
                yield too_easy(ease, self.label(arm._asdict()))
        if not any(map(were_pages_run, arms.values())):
            yield NO_PAGE_RUN


def _mixed_models(runs: list[Row]) -> Iterator[str]:
    answers: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for run in runs:
        if run["answered_by"] and run["status"] != "infra-error":
            answers[run["agent"], run["model"]].update(run["answered_by"].split(", "))
    for (agent, model), counts in sorted(answers.items()):
        if len(counts) > 1:
            shares = (f"{name} in {counted(n, 'run')}" for name, n in counts.most_common())
            yield (
                f"Several models answered for {agent} {model}: {', '.join(shares)}. A difference "
                "between contexts may be theirs. Name one exact model to rule that out."
            )


def _rank(comparison: Row) -> tuple[int, float]:
    """Among equal verdicts the surest gain leads, not the largest, which may be luck."""
    high = comparison["ratio_high"]
    return _NEWSWORTHINESS.index(comparison["verdict"]), inf if high is None else high
