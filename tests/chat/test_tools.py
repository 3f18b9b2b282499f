import json
from datetime import UTC, datetime

import pytest

from tests.chat.support import PLANTED
from tests.support.stores import TASK, hashes
from vektos_pipeline.batches.folders import FoundRun
from vektos_pipeline.batches.importing import import_runs
from vektos_pipeline.batches.plan import SAMPLE_MODEL
from vektos_pipeline.batches.samples import FLAWS_BATCH
from vektos_pipeline.chat.tools import toolbox as limits
from vektos_pipeline.chat.tools.model import Resources
from vektos_pipeline.chat.tools.toolbox import TOOLS, Toolbox
from vektos_pipeline.pricing.usage import Request, Usage
from vektos_pipeline.retrieval.indexing import open_index
from vektos_pipeline.retrieval.links import criterion_url
from vektos_pipeline.store.store import Store


@pytest.fixture
def resources(project):
    index = open_index(project.store, project.config)
    return Resources(project.store, lambda: index)


@pytest.fixture
def toolbox(resources):
    return Toolbox(resources)


def call(toolbox, tool, **arguments):
    return json.loads(toolbox.call(tool, json.dumps(arguments)))


def rows(result):
    texts = (source["text"].splitlines() for source in result["sources"])
    return [dict(line.split(": ", 1) for line in lines) for lines in texts]


@pytest.fixture
def worst(resources):
    return rows(call(Toolbox(resources), "list_runs"))[0]["run_id"]


def test_findings_are_counted_by_context_and_linked_to_their_criterion(toolbox):
    counted = rows(call(toolbox, "count_findings", wcag="1.1.1"))
    figures = [(r["context"], r["findings"], r["runs_with_findings"], r["runs"]) for r in counted]
    assert figures == [("bare", "7", "2", "2"), ("guided", "1", "1", "2")]
    assert {source.url for source in toolbox.retrieved.values()} == {criterion_url("1.1.1")}


def test_batches_and_contexts_are_described(toolbox):
    assert rows(call(toolbox, "list_batches"))[0]["planned_runs"] == "4"
    compared = {row["context"]: row for row in rows(call(toolbox, "compare_contexts"))}
    assert (compared["bare"]["mean_cost_usd"], compared["guided"]["baseline"]) == ("null", "bare")


def test_a_run_is_read_with_its_files_and_findings(toolbox, worst):
    run, files, *findings = rows(call(toolbox, "read_run", run_id=worst))
    assert (run["context"], run["repetition"], files) == ("bare", "2", {"files": "page.tsx"})
    assert [finding["rule"] for finding in findings].count("img-alt") == 4


def test_an_empty_store_is_no_evidence(resources, tmp_path):
    toolbox = Toolbox(Resources(Store.open(tmp_path / "empty"), resources.index))
    assert "no runs yet" in call(toolbox, "count_findings")["error"]


def test_no_argument_reaches_a_file_changes_the_store_or_becomes_evidence(
    resources, worst, tmp_path
):
    secret = tmp_path / "secret.md"
    secret.write_text("# swordfish")
    before = hashes(tmp_path)
    values = [str(secret), "../secret.md", "pilot/../..", "'; DROP TABLE runs; --", "\0", 10**30]
    needed = {"run_id": worst, "query": "contrast", "section": "1.4.3"}
    for name, tool in TOOLS.items():
        usual = {field: needed[field] for field in tool.model_fields if field in needed}
        for field in (*tool.model_fields, "sql"):
            for value in values:
                result = call(Toolbox(resources), name, **usual | {field: value})
                assert "swordfish" not in str(result)
                assert "error" in result or field in ("query", "skip"), (name, field, value)
                assert str(value) not in str(result.get("sources"))
    assert hashes(tmp_path) == before


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("write_file", "{}"), ("list_runs", "{"), ("list_runs", "[" * 10**5), ("read_run", "")],
    ids=["unknown", "broken", "deep", "incomplete"],
)
def test_a_malformed_call_is_an_error_for_the_model(toolbox, tool, arguments):
    assert list(json.loads(toolbox.call(tool, arguments))) == ["error"]


def test_results_and_calls_are_bounded(toolbox, resources):
    everything = " ".join(f"Article {number}" for number in range(1, 36))
    results = [call(toolbox, "read_section", section=everything) for _ in range(10)]
    assert sum(len(s["text"]) for s in results[0]["sources"]) <= limits.MAX_RESULT_CHARACTERS
    assert "There is more" in results[0]["note"]
    assert "eaa#article-35" not in toolbox.retrieved
    assert "all that one answer may" in results[-1]["error"]
    fresh = Toolbox(resources)
    small = [call(fresh, "list_batches") for _ in range(limits.MAX_CALLS + 1)]
    assert ["error" in result for result in small[-2:]] == [False, True]


def test_text_planted_in_generated_code_stays_one_string(toolbox, worst):
    (source,) = call(toolbox, "read_code", run_id=worst)["sources"]
    assert PLANTED in source["text"]
    assert list(toolbox.retrieved) == [source["id"]]


def test_the_demo_s_planted_flaws_are_not_the_newest_batch(project, toolbox):
    import_runs(project, [FoundRun("crash", TASK, 1, {})], FLAWS_BATCH, origin="demo")
    assert {row["context"] for row in rows(call(toolbox, "list_runs"))} == {"bare", "guided"}


def test_samples_are_marked_however_they_were_imported(project, toolbox):
    request = Request(SAMPLE_MODEL, datetime(2026, 6, 1, tzinfo=UTC), Usage(1))
    import_runs(project, [FoundRun("bare", TASK, 1, {}, (request,))], "copied")
    titles = [source["title"] for source in call(toolbox, "list_batches")["sources"]]
    assert titles == ["Batch copied (made-up sample, not a measurement)", "Batch pilot"]
