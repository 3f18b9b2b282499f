"""From records to `scores`, `aggregated_scores` and `comparisons`."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest

from tests.support.batches import (
    TASKS,
    Run,
    emptied,
    grid,
    judge,
    make_batch,
    open_project,
    page,
)
from tests.support.pipeline import outdated, refresh
from vektos_pipeline.report.power import smallest_effect
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES


@pytest.fixture
def project(tmp_path):
    return open_project(tmp_path)


def scores_of(project, runs):
    run_ids = make_batch(project, "b", runs)
    rows = {row["run_id"]: row for row in project.store.rows(SCORES, "b")}
    return [rows[run_id] for run_id in run_ids]


def test_a_runs_cost_is_the_sum_of_its_requests_or_unknown_with_a_reason(project):
    cents = [(1, 2), (1, None), ()]
    rows = scores_of(project, [Run(repetition=n + 1, cents=c) for n, c in enumerate(cents)])
    assert [row["cost_usd"] for row in rows] == [Decimal("0.03"), None, None]
    assert ["cost_usd" in json.loads(row["unmeasured"]) for row in rows] == [False, True, True]
    [arm] = project.store.rows(AGGREGATED_SCORES, "b")
    assert (arm["priced_runs"], arm["mean_cost_usd"]) == (1, Decimal("0.03"))
    assert arm["total_cost_usd"] is None


def test_what_was_not_measured_is_null_with_a_reason(project):
    [row] = scores_of(project, [Run(files={"page.tsx": page(2)})])
    assert (row["violations"], row["token_discipline"], row["score"]) == (2, 80, 95)
    assert (row["compilation"], row["judgment"]) == (None, None)
    assert {"tsc", "axe", "judgment"} <= json.loads(row["unmeasured"]).keys()
    assert json.loads(row["basis"])["token_discipline"] == 0.25


def test_props_that_have_no_types_to_check_against_do_not_hold_back_a_pass(project):
    system = project.snapshot.system
    untyped = replace(system, components=tuple(replace(c, props=None) for c in system.components))
    snapshot = replace(project.snapshot, system=untyped)
    run = Run(files={"page.tsx": page(body='<Button variant="ghost">Back</Button>')})
    [row] = scores_of(replace(project, grading_system=snapshot), [run])
    assert "api-fidelity:props" in json.loads(row["unmeasured"])
    assert (row["gate"], row["api_fidelity"]) == ("pass", 100)


def test_an_infrastructure_error_counts_against_nobody_and_is_no_contexts_cost(project):
    failed = emptied(Run(repetition=2, cents=(5,)), "infra-error")
    _, row = scores_of(project, [Run(), failed])
    assert (row["score"], row["gate"], row["cost_usd"]) == (None, None, None)
    [arm] = project.store.rows(AGGREGATED_SCORES, "b")
    assert (arm["runs"], arm["infra_errors"], arm["completion_rate"]) == (1, 1, 1)
    assert (arm["mean_cost_usd"], arm["total_cost_usd"]) == (Decimal("0.01"), Decimal("0.01"))


def test_the_judge_adds_a_dimension_but_no_cost_and_its_failure_loses_no_run(project):
    judged, failed = make_batch(project, "b", [Run(), Run(repetition=2)])
    judge(project, "b", judged)
    judge(project, "b", failed, error="It timed out.")
    rows = {row["run_id"]: row for row in project.store.rows(SCORES, "b")}
    assert (rows[judged]["judgment"], rows[judged]["score"]) == (0, 66.67)
    assert rows[judged]["cost_usd"] == Decimal("0.01")
    assert (rows[failed]["judgment"], rows[failed]["score"]) == (None, 100)
    assert json.loads(rows[failed]["unmeasured"])["judgment"] == "It timed out."


def test_new_weights_and_waivers_rescore_old_runs(tmp_path):
    make_batch(open_project(tmp_path), "b", [Run(files={"page.tsx": page(2)})])
    project = open_project(tmp_path, "[weights]\ntoken_discipline = 0.45\n")
    assert outdated(project, "b", code_graders=False)[0] == "scores"
    refresh(project, "b")
    assert project.store.rows(SCORES, "b")[0]["score"] == 90
    project = open_project(tmp_path, '[[waivers]]\nrule="raw-length"\nvalue="1px"\nreason="x"\n')
    refresh(project, "b")
    [row] = project.store.rows(SCORES, "b")
    assert (row["violations"], row["ignored_findings"], row["token_discipline"]) == (1, 0, 90)


def test_contexts_are_compared_within_a_model_and_samples_are_marked(project):
    samples = grid("bare", 2, 1, model="sample") + grid("guided", 12, 1, model="sample")
    make_batch(project, "b", grid("bare", 12) + grid("guided", 2, cents=(3,)) + samples)
    real, sample = project.store.rows(COMPARISONS, "b")
    assert (real["verdict"], real["is_sample"], real["context_runs"]) == ("helps", False, 10)
    assert real["ratio"] == pytest.approx(3.3 / 13.3)
    assert real["ratio_low"] < real["ratio"] < real["ratio_high"] < 1
    assert real["cost_diff_usd"] == Decimal("0.02")
    assert real["cost_per_violation_avoided_usd"] == Decimal("0.002")
    assert (sample["verdict"], sample["is_sample"]) == ("hurts", True)
    assert sample["answer"].startswith("Made-up samples, not a measurement.")


@pytest.mark.parametrize(
    "runs",
    [
        [Run(), Run("guided")],
        [Run(), Run("guided", files={"page.tsx": page(3)}, cents=())],
        [emptied(Run()), emptied(Run("guided"))],
        [emptied(Run(), "infra-error"), Run("guided")],
        [Run(), Run("guided", TASKS[1])],
        [Run(), replace(Run("guided"), model="another")],
    ],
)
def test_thin_data_gives_nulls_and_no_verdict(project, runs):
    make_batch(project, "b", runs)
    [row] = project.store.rows(COMPARISONS, "b")
    assert (row["verdict"], row["ratio"], row["ratio_high"]) == ("not-enough-data", None, None)
    assert row["answer"].startswith("Not enough data")
    json.dumps([row, *project.store.rows(AGGREGATED_SCORES, "b")], default=str, allow_nan=False)


def test_history_says_what_a_matrix_can_detect_and_samples_do_not(project):
    make_batch(project, "a", grid("bare", 9, model="sample") + grid("new", 3, model="sample"))
    assert smallest_effect(project, 15, 3) is None
    make_batch(project, "b", grid("bare", 9) + grid("new", 3))
    effects = [smallest_effect(project, *matrix) for matrix in ((15, 3), (15, 1), (5, 1))]
    assert 0 < effects[0] < effects[1] < effects[2] < 1
    assert smallest_effect(project, 1, 10) is None


def test_adoption_is_the_share_of_components_that_are_the_systems(project):
    def view(markup):
        imports = 'import { Badge, Button, Stack } from "@vektos/ds";'
        return {"page.tsx": f"{imports}\nexport default () => <Stack>{markup}</Stack>;"}

    pages = [
        "<Button>Pay</Button><Badge>New</Badge><Badge>Due</Badge><button>Back</button>",
        "<button>Back</button>",
        "<div>Nothing that the system has</div>",
    ]
    rows = scores_of(project, [Run(repetition=n + 1, files=view(m)) for n, m in enumerate(pages)])
    assert [row["adoption"] for row in rows] == [0.75, 0, None]
    assert ["adoption" in json.loads(row["unmeasured"]) for row in rows] == [False, False, True]
    [arm] = project.store.rows(AGGREGATED_SCORES, "b")
    assert arm["mean_adoption"] == 0.75
    assert [row["completed"] for row in rows] == [True, False, False]
