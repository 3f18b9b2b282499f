"""The warning that goes with a checked context: it is judged by the graders that coach it."""

from collections.abc import Callable, Iterator, Sequence

from vektos_pipeline.report.arms import Arm
from vektos_pipeline.scoring.wording import number, percent
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.runs import CONTEXTS
from vektos_pipeline.store.tables.scores import SCORES

_FULFILMENT = {"fulfilment": "", "source_fulfilment": " (from the source)"}


def coaching_notes(
    store: Store, batch: str, arms: Sequence[Row], label: Callable[[Row], str]
) -> Iterator[str]:
    """For each checked arm, with the baseline beside it; or with the others, if it is that."""
    if not store.has(CONTEXTS, batch):
        return
    contexts = store.rows(CONTEXTS, batch, ["context", "checked"])
    checked = {row["context"] for row in contexts if row["checked"]}
    if not checked:
        return
    scores = store.rows(SCORES, batch, [*Arm._fields, "completed", *_FULFILMENT])
    for arm in (arm for arm in arms if arm["context"] in checked):
        others = (
            other
            for other in arms
            if (other["agent"], other["model"]) == (arm["agent"], arm["model"])
            and other["is_baseline"] != arm["is_baseline"]
        )
        figures = " ".join(f"{label(each)}: {_figures(each, scores)}." for each in (arm, *others))
        yield (
            f"{label(arm)} is judged by the graders that coach it, so fewer violations alone prove "
            f"little. Read them beside fulfilment and adoption. {figures}"
        )


def _figures(arm: Row, scores: Sequence[Row]) -> str:
    runs = [run for run in scores if Arm.of(run) == Arm.of(arm) and run["completed"]]
    return (
        f"violations {number(arm['mean_violations'])}, fulfilment {_fulfilment(runs)}, "
        f"adoption {percent(arm['mean_adoption'])}"
    )


def _fulfilment(runs: Sequence[Row]) -> str:
    for column, remark in _FULFILMENT.items():
        if shares := [run[column] for run in runs if run[column] is not None]:
            return percent(sum(shares) / len(shares)) + remark
    return "not measured"
