import codecs
import json
import os
import sys
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from tests.support.pipeline import refresh
from tests.support.stores import CLEAN_PAGE, TASK, USAGE, hashes, write_runs
from vektos_pipeline.batches.batch import batch_lease
from vektos_pipeline.batches.folders import read_runs
from vektos_pipeline.batches.importing import import_folder, unmatched_models
from vektos_pipeline.batches.purging import purge
from vektos_pipeline.errors import UserError
from vektos_pipeline.rows.runs import file_bytes
from vektos_pipeline.store.leases import Busy, lease
from vektos_pipeline.store.tables.runs import GENERATED_CODE, RUNS, TOKEN_COSTS
from vektos_pipeline.store.tables.scores import SCORES
from vektos_pipeline.store.verifying import verify_store

RUN = f"bare/{TASK}/1"


@pytest.fixture
def folder(tmp_path):
    return write_runs(tmp_path / "in", repetitions=1)


def imported(project, folder, table):
    refresh(project, import_folder(project, folder, "one").name)
    return project.store.rows(table, "one")


def test_files_are_kept_byte_for_byte(project, folder):
    files = {
        "page.tsx": codecs.BOM_UTF8 + CLEAN_PAGE.replace("\n", "\r\n").encode(),
        "parts/wide.ts": "export const a = '💶';".encode("utf-16"),
        "logo.png": b"\x89PNG\0\xff",
        "empty.css": b"",
    }
    (folder / RUN / "parts").mkdir()
    for path, data in files.items():
        (folder / RUN / path).write_bytes(data)
    rows = imported(project, folder, GENERATED_CODE)
    assert {r["path"]: file_bytes(r) for r in rows if r["run_id"] == rows[0]["run_id"]} == files


def test_usage_reads_the_same_however_it_was_saved(project, folder):
    flat = {"model": "house-model", "timestamp": "2026-06-01 12:00", **USAGE["usage"]}
    text = f"// exported\r\n{json.dumps(USAGE)}\r\n\r\n{json.dumps(flat)}"
    (folder / RUN / "usage.jsonl").unlink()
    (folder / RUN / "Usage.JSONL").write_text(text, encoding="utf-16")
    (folder / ".DS_Store").write_bytes(b"\0")
    rows = imported(project, folder, TOKEN_COSTS)
    assert [row["cost_usd"] for row in rows] == [Decimal("0.003")] * 3


def test_a_run_without_usage_costs_null_and_is_still_compared(project, folder):
    (folder / RUN / "usage.jsonl").unlink()
    bare, guided = imported(project, folder, SCORES)
    assert (bare["cost_usd"], guided["cost_usd"]) == (None, Decimal("0.003"))
    assert bare["model"] == guided["model"] == "house-model"


def test_a_run_with_no_page_is_no_output(project, folder):
    (folder / RUN / "page.tsx").unlink()
    assert [row["status"] for row in imported(project, folder, RUNS)] == ["no-output", "completed"]


@pytest.mark.parametrize(
    ("path", "content", "message"),
    [
        (
            "bare/confirm-deletion/1/page.tsx",
            "",
            f"no task 'confirm-deletion'. Did you mean '{TASK}'",
        ),
        (f"bare/{TASK}/first/page.tsx", "", "first: a repetition is a number"),
        (f"bare/{TASK}/01/page.tsx", "", "a second repetition 1"),
        (f"bare/{TASK}/page.tsx", "", "not in a repetition's folder"),
        (f"bare/{TASK}/2/Page.tsx", "", "Rename it"),
        (f"bare/{TASK}/2/index.tsx", "", "index.tsx must be .*page.tsx"),
        (f"bare/{TASK}/2/page.jsx", "", "page.jsx must be"),
        (f"bare/{TASK}/2/src/Dialog.tsx", CLEAN_PAGE, "Dialog.tsx must be"),
        *(
            (f"{RUN}/usage.jsonl", json.dumps(USAGE | change), f"usage.jsonl:1: .*{problem}")
            for change, problem in [
                ({"requested_at": "9999-12-31T23:59:59-23:00"}, "year 9999"),
                ({"requested_at": "0001-01-01T00:00:00+23:00"}, "year 1,"),
                ({"requested_at": 99_000_000_000}, "year 5107"),
                ({"requested_at": 1e300}, "not a time"),
                ({"requested_at": -5}, "not a time"),
                ({"requested_at": True}, "not a time"),
                ({"model": "\ud800"}, "not a name"),
                ({"usage": {"input_tokens": 10**12, "output_tokens": 1}}, "up to 1,000,000,000"),
            ]
        ),
        (f"{RUN}/usage.jsonl", '\n{"model": ', "usage.jsonl:2: Expecting value"),
        (f"{RUN}/usage.jsonl", "[]", "usage.jsonl:1: a request and its `usage`"),
        (f"{RUN}/usage.jsonl", "[" * 100_000, "usage.jsonl:1"),
        (f"{RUN}/usage.jsonl", json.dumps(USAGE | {"requested_at": "June"}), "usage.jsonl:1"),
        (f"{RUN}/usage.jsonl", '{"usage": {"prompt_tokens": -1}}', "usage.jsonl:1"),
    ],
    ids=range(21),
)
def test_a_bad_folder_is_refused_before_anything_is_stored(project, folder, path, content, message):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_text(content)
    with pytest.raises(UserError, match=message):
        import_folder(project, folder, "one")
    assert project.store.batches() == []


def say_usage(folder, context, **changes):
    (folder / context / TASK / "1/usage.jsonl").write_text(json.dumps(USAGE | changes))


@pytest.mark.parametrize(
    "written",
    [*(1_780_315_200 * 1000**n for n in range(4)), "1780315200000", 1.7803152e18, 1780315200.0],
)
def test_a_timestamp_is_read_in_any_unit(project, folder, written):
    say_usage(folder, "bare", requested_at=written)
    times = {run.requests[0].requested_at for run in read_runs(folder, [TASK])}
    assert times == {datetime(2026, 6, 1, 12, tzinfo=UTC)}


@pytest.mark.skipif(sys.platform == "darwin", reason="Its file system refuses such a name.")
def test_a_latin_1_name_is_refused_in_words_that_can_be_printed(project, folder):
    (folder / RUN / os.fsdecode(b"caf\xe9.css")).touch()
    with pytest.raises(UserError, match=r"caf\\xe9.css is not UTF-8"):
        import_folder(project, folder, "one")


@pytest.mark.parametrize("baseline", [None, "bare"])
def test_the_baseline_is_found_in_any_letter_case(project, folder, baseline):
    (folder / "bare").rename(folder / "Bare")
    (folder / "guided").rename(folder / "Agents")
    assert import_folder(project, folder, "one", baseline).plan.baseline == "Bare"


@pytest.mark.parametrize(
    ("first", "second", "models"),
    [
        ("gpt-5-2025-08-07", "gpt-5", 1),
        ("openai/GPT-5", "gpt-5-2025-08-07", 1),
        ("gpt-4o-2024-05-13", "gpt-4o-2024-08-06", 2),
        ("gpt-5", "gpt-5-mini", 2),
    ],
)
def test_one_model_is_one_however_it_is_spelled(project, folder, first, second, models):
    say_usage(folder, "bare", model=first)
    say_usage(folder, "guided", model=second)
    plan = import_folder(project, folder, "one").plan
    assert len({cell.model for cell in plan.cells}) == models
    causes = [problem.partition(",")[0] for problem in unmatched_models(plan)]
    assert causes == [f"guided has runs of the model {second}"] * (models - 1)


def test_a_link_is_never_followed(project, folder, tmp_path):
    (folder / RUN / "config.ts").symlink_to(tmp_path / "vektos.toml")
    with pytest.raises(UserError, match="is a link"):
        import_folder(project, folder, "one")


@pytest.mark.parametrize("name", ["001", "Big", "a,b", "a|b", "../up", "", "null", "a" * 65, "a\n"])
def test_a_name_that_a_reader_would_trip_on_is_refused(project, folder, name):
    with pytest.raises(UserError, match="cannot name a batch"):
        import_folder(project, folder, name)


def test_importing_again_adds_runs_and_changes_none(project, folder, tmp_path):
    import_folder(project, folder, "one")
    before = hashes(tmp_path / ".vektos/records")
    assert import_folder(project, folder, "one").revision == 1
    assert len(import_folder(project, write_runs(folder, 2), "one").runs.finished()) == 4
    (folder / RUN / "page.tsx").write_text(CLEAN_PAGE)
    with pytest.raises(UserError, match=f"{RUN} differs"):
        import_folder(project, folder, "one")
    assert before.items() <= hashes(tmp_path / ".vektos/records").items()


def test_purging_spares_what_other_batches_share(project, folder, tmp_path):
    for name in ("one", "two"):
        refresh(project, import_folder(project, folder, name).name)
    with lease(project.store.files, f"{batch_lease('one')}/a-run"), pytest.raises(Busy):
        purge(project.store, "one")
    purge(project.store, "one")
    assert project.store.batches() == ["two"]
    assert verify_store(project.store) == []
    purge(project.store, "two")
    kept = {path.split("/")[0] for path in hashes(tmp_path / ".vektos") if "price_" not in path}
    assert kept == {".gitignore", "format.json", "leases"}
