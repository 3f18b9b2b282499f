from dataclasses import dataclass
from datetime import UTC, datetime

from vektos_pipeline.batches.plan import Cell, Plan


def test_a_run_keeps_the_id_of_the_first_release_when_its_cell_gains_a_field():
    @dataclass(frozen=True)
    class Grown(Cell):
        sealed: bool = False

    plan = Plan("one", datetime.now(UTC), "run", "0.1.0", "bare", (), "", {}, {})
    fields = "send-money", "bare", "litellm", "house-model", 2
    assert plan.run_id(Cell(*fields)) == plan.run_id(Grown(*fields)) == "one-e99c2bd34770"
