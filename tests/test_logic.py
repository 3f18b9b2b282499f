"""Fingerprints cover all the code that a table depends on, and no other."""

import inspect
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.batches import MISTAKEN, Run, grid, judge, make_batch, open_project
from tests.support.pipeline import forget_sources, refresh
from vektos_pipeline import fingerprint, logic
from vektos_pipeline.bundled import PACKAGE
from vektos_pipeline.graders import api, registry, source
from vektos_pipeline.report import files
from vektos_pipeline.rows import comparisons, findings, runs, scores, stages

TABLES = {
    "runs": [runs.run_rows],
    "source_findings": [stages.source_rows, api, source, *(g.module for g in registry.built_in())],
    "findings": [findings.finding_rows],
    "scores": [scores.score_rows],
    "aggregated_scores": [comparisons.aggregate_rows],
    "comparisons": [comparisons.comparison_rows],
    "report": [files.render_files],
}
SAMPLE = '''
from vektos_pipeline import helper
from vektos_pipeline.helper import LIMIT

def build(rows):
    """Docs."""
    from vektos_pipeline.helper import late
    if len(rows) > LIMIT:
        raise ValueError(f"Too many: {helper.wording(rows)}")
    return helper.Tidy().each(late(rows))  # A comment.

def unrelated():
    return 1
'''
HELPER = """
LIMIT = 10
ORDER = {}
ORDER["first"] = 1

def wording(rows): return "rows"
def late(rows): return rows[:5]
def unused(): return 2

class Tidy:
    def each(self, rows): return sorted(rows, key=ORDER.get)
"""


def reached(roots):
    return logic._reached(map(logic._name, roots))


@pytest.fixture
def digest_after(tmp_path, monkeypatch):
    def build():
        pass

    def digest(before="", after=""):
        for name, text in (("sample", SAMPLE), ("helper", HELPER), ("__init__", "")):
            (package / f"{name}.py").write_text(text.replace(before, after))
        forget_sources()
        return logic.logic_digest(build, data=("data",))

    build.__module__, package = "vektos_pipeline.sample", tmp_path / "vektos_pipeline"
    (package / "data").mkdir(parents=True)
    monkeypatch.setattr(fingerprint, "PACKAGE", package)
    monkeypatch.setenv("VEKTOS_CACHE", str(tmp_path))
    yield digest
    forget_sources()


@pytest.mark.parametrize(
    ("before", "after", "changes"),
    [
        ("Docs.", "Better docs.", False),
        ("A comment.", "Another.", False),
        ("Too many", "Far too many", False),
        ('return "rows"', 'return "lines"', False),
        ("return 1", "return 3", False),
        ("return 2", "return 3", False),
        ("\n", "\r\n", False),
        ("late(rows))", "(late(rows)),)", False),
        ("> LIMIT", ">= LIMIT", True),
        ("LIMIT = 10", "LIMIT = 11", True),
        ("LIMIT = 10", "LIMIT = 10.0", True),
        ("rows[:5]", "rows[5:]", True),
        ("ORDER.get", "None", True),
        ('"first"', '"last"', True),
        ("ValueError", "KeyError", True),
    ],
)
def test_only_an_edit_that_can_change_the_rows_counts(digest_after, before, after, changes):
    assert before in SAMPLE + HELPER
    assert (digest_after() != digest_after(before, after)) == changes


def test_a_kept_answer_spares_the_parsing_and_a_torn_one_is_made_again(digest_after, tmp_path):
    first = digest_after()
    assert (digest_after(), logic._read.cache_info().currsize) == (first, 0)
    (note,) = tmp_path.glob("logic-*")
    note.write_text(note.read_text()[:20])
    assert digest_after() == first


def test_a_data_file_counts(digest_after, tmp_path):
    before = digest_after()
    (tmp_path / "vektos_pipeline/data/rules.toml").write_text("a = 1")
    assert digest_after() != before


def test_every_function_that_runs_while_a_table_is_built_is_in_its_fingerprint(tmp_path):
    project = open_project(tmp_path)
    odd = Run("new", repetition=3, files={"page.tsx": MISTAKEN, "a.css": ".a { color: red }"})
    run, *_ = make_batch(project, "b", [odd, *grid("bare", 3, 1), *grid("new", 1, 1)])
    judge(project, "b", run)
    for name, roots in TABLES.items():
        shutil.rmtree(tmp_path / ".vektos" / ("reports" if name == "report" else f"tables/{name}"))
        ran = set()

        def note(frame, event, _, ran=ran):
            if event == "call" and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
                ran.add((frame.f_code.co_filename, frame.f_code.co_qualname.partition(".")[0]))

        sys.setprofile(note)
        try:
            refresh(project, "b", only=[name])
        finally:
            sys.setprofile(None)
        ours = {
            (".".join(Path(file).relative_to(PACKAGE.parent).with_suffix("").parts), function)
            for file, function in ran
            if file.startswith(str(PACKAGE)) and file.endswith(".py") and function.isidentifier()
        }
        fetching = (*logic._NOT_FOLLOWED, "vektos_pipeline.defs.", "vektos_pipeline.config.")
        left_out = {n for n in ours - reached(roots) if not f"{n[0]}.".startswith(fetching)}
        assert (roots[0].__module__, roots[0].__name__) in ours
        assert {function for _, function in left_out} <= OF_THE_STORE, name


# These say what is out of date or where a copy goes, and change no content.
OF_THE_STORE = {
    *("storable", "runs_state", "baseline_of", "version"),
    *("render_and_renew", "batch_in_output"),
}


def test_no_table_rests_on_what_loads_a_design_system_or_on_the_commands():
    modules = {module for roots in TABLES.values() for module, _ in reached(roots)}
    unrelated = ("cli", "web", "chat", "agents.loop", "systems.discovery", "systems.building")
    assert not [m for m in modules if m.removeprefix("vektos_pipeline.").startswith(unrelated)]
