import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.support.pipeline import outdated, refresh
from tests.support.postgres import query
from tests.support.processes import free_port
from tests.support.stores import write_runs
from vektos_pipeline.batches.importing import import_folder
from vektos_pipeline.errors import UserError
from vektos_pipeline.store import chat, postgres, sql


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
