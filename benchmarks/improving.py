"""What `vektos improve` gains and claims in made-up worlds, and what gepa does for the same money.

python -m benchmarks.improving
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import fmean
from typing import Any, get_args

import gepa

from benchmarks.guided_world import ORIGINAL, TASKS, Lever, Run, SimulatedBench, World, simulate
from vektos_pipeline.improve.planning import DEFAULT_ROUNDS, MAX_ROUNDS
from vektos_pipeline.improve.records import Round
from vektos_pipeline.improve.search import prove, search

TRIALS = 100
AMPLE_USD = 100
BUDGETS_USD = (15, 20, 30)
GEPA_SETTINGS = ((3, 1), (3, 3), (8, 1), (15, 1), (15, 3))
"""The size of its minibatch, 3 by default, and the repetitions of its validation set."""


@dataclass
class Adapter:
    """gepa gets the same agent and the same writer."""

    world: World

    def evaluate(
        self, batch: list[str], candidate: dict[str, str], capture_traces: bool = False
    ) -> Any:
        runs = [self.world.run(candidate["file"], task) for task in batch]
        return gepa.EvaluationBatch(runs, [-float(run.mistakes.sum()) for run in runs], runs)

    def make_reflective_dataset(self, candidate: object, evaluated: Any, parts: object) -> Any:
        return {"file": [{"run": run} for run in evaluated.trajectories]}

    def propose_new_texts(
        self, candidate: dict[str, str], seen: Mapping[str, Sequence[dict[str, Run]]], parts: object
    ) -> dict[str, str]:
        runs = [entry["run"] for entry in seen["file"]]
        return {"file": self.world.rewrite(candidate["file"], runs) or candidate["file"]}

    def log(self, message: str) -> None:
        pass


def by_loop(seed: int, budget_usd: int) -> tuple[float, Decimal]:
    """The gain that it proves, and what its search spent."""
    bench = SimulatedBench(World("guidance", seed), Decimal(budget_usd), MAX_ROUNDS)
    best, _ = search(bench)
    return _proven(bench.world, best.text)


def by_gepa(seed: int, search_usd: Decimal, minibatch: int, reps: int) -> tuple[float, Decimal]:
    world = World("guidance", seed)
    adapter: Any = Adapter(world)
    found: Any = gepa.optimize(
        {"file": ORIGINAL},
        list(TASKS),
        list(TASKS * reps),
        adapter,
        reflection_minibatch_size=minibatch,
        perfect_score=0,
        stop_callbacks=lambda gepa_state: world.spent_usd >= search_usd,
        logger=adapter,
        seed=seed,
    )
    return _proven(world, found.best_candidate["file"])


def _proven(world: World, text: str) -> tuple[float, Decimal]:
    search_usd = world.spent_usd
    result = prove(SimulatedBench(world, Decimal(AMPLE_USD), 1), Round(1, text))
    return world.gain(text) if result.verdict == "helps" else 0, search_usd


def _summary(trials: Sequence[tuple[float, Decimal]]) -> str:
    gains, spent = zip(*trials, strict=True)
    return f"{fmean(gains):.1%} of the gain, for ${fmean(spent):.2f}"


def main() -> None:
    for lever in get_args(Lever):
        jobs = [simulate(lever, seed, AMPLE_USD, DEFAULT_ROUNDS) for seed in range(TRIALS)]
        claims = sum(result.verdict == "helps" for result, _, _ in jobs)
        proofs = sum(result.verdict is not None for result, _, _ in jobs)
        gained = f"; {_summary([job[1:] for job in jobs])}" if lever == "guidance" else ""
        print(f"{lever}: {proofs} proofs and {claims} claims in {TRIALS} jobs{gained}", flush=True)
    for budget_usd in BUDGETS_USD:
        loops = [by_loop(seed, budget_usd) for seed in range(TRIALS)]
        print(f"${budget_usd}, plain loop: {_summary(loops)}")
        for settings in GEPA_SETTINGS:
            trials = [by_gepa(seed, usd, *settings) for seed, (_, usd) in enumerate(loops)]
            print(f"${budget_usd}, gepa {settings}: {_summary(trials)}", flush=True)


if __name__ == "__main__":
    main()
