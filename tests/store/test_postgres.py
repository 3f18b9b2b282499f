import os
import shutil

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.support.pipeline import outdated, refresh
from tests.support.postgres import pgbouncer, query
from tests.support.processes import free_port
from tests.support.stores import write_runs
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.errors import UserError
from vektos_pipeline.store import chat, postgres, sql
from vektos_pipeline.store.store import Store
from vektos_pipeline.store.tables.runs import CONTEXTS


@pytest.fixture
def url(database_url, monkeypatch):
    monkeypatch.setenv(postgres.VARIABLE, database_url)
    return postgres.database_url()


def test_the_migrations_alone_give_exactly_the_schema(url):
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        postgres.migrate(connection)
        context = MigrationContext.configure(
            connection, opts={"version_table": postgres.VERSION_TABLE}
        )
        assert compare_metadata(context, [sql.METADATA, chat.METADATA]) == []


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg", "PostgreSQL"])
def test_the_urls_that_people_paste_work(database_url, monkeypatch, scheme):
    monkeypatch.setenv(postgres.VARIABLE, f" {scheme}:{database_url.partition(':')[2]}\n")
    postgres.check_database()
    assert query(database_url, "SELECT * FROM findings") == []


@pytest.mark.parametrize(
    "given", ["mysql://me:hunter2@host/db", "hunter2", "postgres://me:hunter2@127.0.0.1:{}/db"]
)
def test_a_bad_url_is_refused_without_its_password(monkeypatch, given):
    monkeypatch.setenv(postgres.VARIABLE, given.format(free_port()))
    with pytest.raises(UserError, match=postgres.VARIABLE) as refusal:
        postgres.check_database()
    assert "hunter2" not in str(refusal.value)


def test_a_database_of_a_newer_release_is_refused(url, database_url):
    postgres.check_database()
    query(database_url, f"UPDATE {postgres.VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(UserError, match="newer Vektos"):
        postgres.check_database()


@pytest.mark.parametrize(
    "damage", ["DELETE FROM findings WHERE rule = 'raw-color'", "DROP TABLE findings"]
)
def test_a_damaged_copy_is_out_of_date_and_mended(url, database_url, project, tmp_path, damage):
    refresh(project, import_folder(project, write_runs(tmp_path / "in"), "one").name)
    before = query(database_url, "SELECT * FROM findings")
    query(database_url, damage)
    postgres.check_database()
    assert outdated(project, "one", code_graders=False) == ["postgres/findings"]
    refresh(project, "one")
    assert query(database_url, "SELECT * FROM findings") == before != []


def copy_batch(url, folder, batch="one"):
    store = Store.open(folder)
    store.files.create(f"records/batches/{batch}/plans/0001.json", b"")
    rows = [{"context": folder.name, "is_baseline": True}]
    store.publish(
        CONTEXTS,
        batch,
        [dict.fromkeys(c.name for c in CONTEXTS.columns) | r for r in rows],
        version="1",
        inputs="",
    )
    postgres.copy_partition(url, store, CONTEXTS, batch)
    return store


def test_a_second_store_is_refused_until_the_database_is_handed_over(url, database_url, tmp_path):
    first = copy_batch(url, tmp_path / "first")
    with pytest.raises(UserError, match=f"another store, last seen at {first.location}"):
        postgres.check_database(Store.open(tmp_path / "second"))
    with pytest.raises(UserError, match="another store"):
        copy_batch(url, tmp_path / "second")
    assert query(database_url, "SELECT context FROM contexts") == [{"context": "first"}]
    query(database_url, "TRUNCATE vektos_store, vektos_partitions")
    copy_batch(url, tmp_path / "second", "two")
    assert query(database_url, "SELECT context FROM contexts") == [{"context": "second"}]
    with pytest.raises(UserError, match="another store"):
        postgres.check_database(first)


@pytest.mark.parametrize("part", ["", "records"])
def test_a_store_keeps_its_database_when_it_moves_but_a_copy_is_refused(url, tmp_path, part):
    copy_batch(url, tmp_path / "first")
    shutil.copytree(tmp_path / "first" / part, tmp_path / "moved" / part)
    with pytest.raises(UserError, match="another store"):
        postgres.check_database(Store.open(tmp_path / "moved"))
    shutil.rmtree(tmp_path / "first")
    postgres.check_database(copy_batch(url, tmp_path / "moved", "two"))


def test_a_database_from_before_store_ids_is_known_by_its_batches(url, database_url, tmp_path):
    first = copy_batch(url, tmp_path / "first")
    first.files.remove("store-id")
    query(database_url, "DELETE FROM vektos_store")
    with pytest.raises(UserError, match="another store"):
        postgres.check_database(Store.open(tmp_path / "second"))
    postgres.check_database(first)


@pytest.mark.parametrize("settings", ["", "ignore_startup_parameters = options, search_path"])
def test_behind_pgbouncer_dagster_stays_in_its_schema(
    postgres_server, database_url, tmp_path, monkeypatch, settings
):
    import dagster as dg

    from vektos_pipeline.orchestration.instance import open_instance

    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        assert not os.environ.get("CI"), "PgBouncer is not installed."
        pytest.skip("PgBouncer is not installed.")
    with pgbouncer(program, postgres_server, tmp_path, settings) as port:
        pooled = database_url.replace(f":{postgres_server.port}/", f":{port}/")
        monkeypatch.setenv(postgres.VARIABLE, f"{pooled}?pgbouncer=true")
        monkeypatch.setenv("VEKTOS_DAGSTER_DATABASE_URL", "")
        store = Store.open(tmp_path / "store")
        postgres.check_database(store)
        with open_instance(store) as instance:
            assert dg.materialize([dg.asset(name="one")(lambda: None)], instance=instance).success
            copy_batch(postgres.database_url(), tmp_path / "store")
    assert len(query(database_url, "SELECT * FROM dagster.runs")) == 1
    assert query(database_url, "SELECT context FROM public.contexts") == [{"context": "store"}]
    assert query(database_url, "SELECT to_regclass('public.event_logs') AS t") == [{"t": None}]
