"""What a planned batch can detect, judging by the noise in earlier ones."""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from vektos_pipeline.batches.project import Project
from vektos_pipeline.report.arms import Arm, outcomes_by_arm
from vektos_pipeline.scoring.outcomes import COUNTED
from vektos_pipeline.scoring.power import FEWEST_TASKS, Noise, measure_noise
from vektos_pipeline.store.tables.scores import COMPARISONS, SCORES

_COMPARISONS_CONSULTED = 20


def smallest_effect(project: Project, tasks: int, repetitions: int) -> float | None:
    """The smallest cut in violations, from 0 to 1, that such a batch finds four times in five.

    None where no earlier batch compared contexts, or the tasks are too few for a verdict.
    """
    if tasks < FEWEST_TASKS:
        return None
    history = list(islice(_recent_noise(project), _COMPARISONS_CONSULTED))
    # Only a batch with repetitions can say what more of them would bring.
    noises = [noise for noise in history if noise.between_runs] or history
    if not noises:
        return None
    usual = Noise(
        fmean(noise.between_tasks for noise in noises),
        fmean(noise.between_runs for noise in noises),
        fmean(noise.freedom for noise in noises),
    )
    return usual.smallest_cut(tasks, repetitions)


def _recent_noise(project: Project) -> Iterator[Noise]:
    store = project.store
    for batch in reversed(store.batches()):
        if not (store.stamp(COMPARISONS, batch) and store.stamp(SCORES, batch)):
            continue
        arms = outcomes_by_arm(store.rows(SCORES, batch))
        for row in store.rows(COMPARISONS, batch):
            if row["is_sample"] or row["tasks"] < FEWEST_TASKS:
                continue
            arm = Arm.of(row)
            sides = arms.get(arm._replace(context=row["baseline"]), []), arms.get(arm, [])
            if noise := measure_noise(*COUNTED.paired(*sides)):
                yield noise
