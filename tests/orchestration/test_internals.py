"""The private names of Dagster that are used still do what they are used for.

Per-partition events are held by tests/defs/test_what_the_ui_shows.py, and Celery's loop by
test_workers.py.
"""

import re
import threading
from importlib.metadata import requires

import dagster as dg

from vektos_pipeline.bundled import PACKAGE
from vektos_pipeline.orchestration import internals
from vektos_pipeline.orchestration.instance import open_instance


def test_one_file_imports_private_names_and_the_version_is_bound():
    private = re.compile(r"^\s*(from|import) dagster\S*(\._|\S* import .*\b_)", re.MULTILINE)
    users = [path.name for path in PACKAGE.rglob("*.py") if private.search(path.read_text())]
    assert users == ["internals.py"]
    assert "dagster~=1.13.27" in requires("vektos")


def test_the_event_log_keeps_one_engine_and_tells_a_watcher(project):
    seen = threading.Event()
    with open_instance(project.store) as instance:
        log = instance.event_log_storage
        with log.run_connection("any") as first, log.index_connection() as second:
            assert first.engine is second.engine
        run = instance.create_run_for_job(dg.GraphDefinition("empty").to_job())
        instance.watch_event_logs(run.run_id, None, lambda event, cursor: seen.set())
        instance.report_engine_event("Something happened.", run)
        assert seen.wait(60)


def test_a_step_that_waits_for_a_slot_sleeps(project):
    with open_instance(project.store) as instance:
        instance.event_log_storage.set_concurrency_slots("agents", 0)
        run = instance.create_run_for_job(dg.GraphDefinition("empty").to_job())
        with internals.InstanceConcurrencyContext(instance, run) as waiting:
            assert not waiting.claim("agents", "step")
            assert waiting.interval_to_next_pending_claim_check() > 0
