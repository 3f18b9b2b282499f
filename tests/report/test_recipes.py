"""Runs the recipes of docs/analysts.md, and holds them to what Vektos itself reports."""

import re
from decimal import Decimal

import duckdb
import pytest
import sqlalchemy as sa

from vektos_pipeline.bundled import bundled
from vektos_pipeline.store import postgres
from vektos_pipeline.store.tables.findings import FINDINGS
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, COMPARISONS, SCORES

PAGE = (bundled("docs") / "analysts.md").read_text()


def recipes(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.S)


def test_the_python_recipes(varied, monkeypatch):
    monkeypatch.chdir(varied.config.root)
    results = []
    for recipe in recipes("python"):
        exec(recipe, names := {})
        results.append(names["result"])
    means, rules, comparisons, costs = results

    for arm in varied.store.rows(AGGREGATED_SCORES, "latest"):
        key = ("latest", arm["agent"], arm["model"], arm["context"])
        assert means[key] == pytest.approx(arm["mean_violations"])
    assert "demo" not in means.index.get_level_values("batch")
    assert (rules.loc["raw-length", "bare"], rules.loc["img-alt", "guided"]) == (266, 1)
    assert list(comparisons.verdict) == ["helps", "not-enough-data", "helps"]
    costs = costs.set_index("context")
    assert costs.loc["guided", "known_cost_usd"] == pytest.approx(0.65)
    assert costs.loc["bare", "unpriced_requests"] == 1


@pytest.fixture(params=["postgres", "duckdb"])
def query(request, varied, monkeypatch):
    tables = (SCORES, FINDINGS, COMPARISONS)
    if request.param == "duckdb":
        monkeypatch.chdir(varied.config.root)
        [view] = re.findall("`(CREATE VIEW.*)`", PAGE)
        with duckdb.connect() as connection:
            for table in tables:
                connection.execute(view.replace("scores", table.name))
            yield lambda sql: connection.execute(sql).fetchall()
        return
    monkeypatch.setenv("VEKTOS_DATABASE_URL", request.getfixturevalue("database_url"))
    url = postgres.database_url()
    for table in tables:
        for batch in varied.store.batches():
            postgres.copy_partition(url, varied.store, table, batch)
    with postgres.engine(url).connect() as connection:
        yield lambda sql: [tuple(row) for row in connection.execute(sa.text(sql))]


def test_the_sql_recipes(query):
    worst, invented, helped = map(query, recipes("sql"))
    assert worst[0] == ("bare", "empty-state", 14.5, 4)
    assert invented == [("unknown-token", "bold", 1), ("unknown-variant", "loud", 1)]
    assert [row[0] for row in helped] == ["latest", "first"]
    assert helped[1][3:] == (pytest.approx(6 / 13.3), Decimal(0))
