import shutil

import dagster as dg
import sqlalchemy as sa

from tests.support.corpus import workplace
from vektos_pipeline.batches.project import Project
from vektos_pipeline.defs import build_definitions
from vektos_pipeline.retrieval.evaluation import load_questions
from vektos_pipeline.store import postgres
from vektos_pipeline.store.tables.corpus import CORPUS_CHUNKS, RETRIEVAL_EVALS


def facts(result, asset):
    (materialization,) = result.asset_materializations_for_node(asset)
    return {name: entry.value for name, entry in materialization.metadata.items()}


def test_the_assets_embed_only_a_new_document(indexed, tmp_path):
    shutil.copytree(indexed, tmp_path, dirs_exist_ok=True)
    (tmp_path / "own.md").write_text("# Mascot\nIt is an otter.")
    project = Project(*workplace(tmp_path, 'paths = ["own.md"]'))
    assets = [dg.AssetKey(name) for name in ("corpus", "corpus_chunks", "corpus_embeddings")]
    job = build_definitions(project).resolve_job_def("index_corpus")
    result = job.execute_in_process(asset_selection=assets)
    assert facts(result, "corpus")["dagster/row_count"] == 3
    assert facts(result, "corpus_embeddings")["newly_embedded"] == 1


def test_with_no_models_the_job_warns_and_still_fills_postgres(tmp_path, database_url, monkeypatch):
    monkeypatch.setenv("VEKTOS_DATABASE_URL", database_url)
    project = Project(*workplace(tmp_path))
    result = build_definitions(project).resolve_job_def("index_corpus").execute_in_process()
    (check,) = (c for c in result.get_asset_check_evaluations() if c.check_name == "meets_targets")
    assert (check.passed, check.metadata["method"].value) == (False, "keyword")
    assert "no-model" in facts(result, "corpus_embeddings")["not_embedded"]
    assert len(project.store.rows(RETRIEVAL_EVALS)) == len(load_questions())
    with postgres.engine(postgres.database_url()).connect() as connection:
        copied = set(connection.scalars(sa.text("SELECT chunk_id FROM corpus_chunks")))
    assert copied == {row["chunk_id"] for row in project.store.rows(CORPUS_CHUNKS)}
