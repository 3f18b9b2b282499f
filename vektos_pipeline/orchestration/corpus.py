"""The corpus as assets: documents, chunks, embeddings, and how well they are searched."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import dagster as dg

from vektos_pipeline.batches.project import Project
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.orchestration import metadata
from vektos_pipeline.retrieval import evaluation, indexing
from vektos_pipeline.retrieval.models import load_models
from vektos_pipeline.store.schema import Table
from vektos_pipeline.store.tables.corpus import (
    CORPUS,
    CORPUS_CHUNKS,
    CORPUS_EMBEDDINGS,
    RETRIEVAL_EVALS,
)

_GROUP = "corpus"
_TARGETS = dg.AssetCheckSpec(
    "meets_targets",
    asset=RETRIEVAL_EVALS.name,
    description=f"On the held-out questions, recall@5 is at least {evaluation.RECALL_TARGET} "
    f"and MRR at least {evaluation.MRR_TARGET}.",
)


def definitions() -> dg.Definitions:
    job = dg.define_asset_job(
        "index_corpus",
        dg.AssetSelection.groups(_GROUP).downstream(),
        description="Reads the documents, embeds what has changed, and measures the search.",
    )
    return dg.Definitions([corpus, corpus_chunks, corpus_embeddings, retrieval_evals], jobs=[job])


def _asset(
    table: Table, *needs: Table, checks: Sequence[dg.AssetCheckSpec] = ()
) -> Callable[[Callable[..., Any]], dg.AssetsDefinition]:
    return dg.asset(
        deps=[need.name for need in needs],
        description=table.description,
        group_name=_GROUP,
        kinds={"parquet"},
        code_version=indexing.version(),
        metadata=metadata.of_table(table),
        check_specs=checks,
    )


def _result(
    project: Project, table: Table, *checks: dg.AssetCheckResult, **facts: Any
) -> dg.MaterializeResult[None]:
    stamp = project.store.stamp(table)
    return dg.MaterializeResult(
        metadata=metadata.of_partition(project.store, table, None) | facts,
        data_version=dg.DataVersion(stamp.digest) if stamp else None,
        check_results=checks,
    )


@_asset(CORPUS)
def corpus(project: dg.ResourceParam[Project]) -> dg.MaterializeResult[None]:
    indexing.update_documents(project.store, project.config)
    return _result(project, CORPUS, preview=metadata.preview(project.store, CORPUS, None))


@_asset(CORPUS_CHUNKS, CORPUS)
def corpus_chunks(project: dg.ResourceParam[Project]) -> dg.MaterializeResult[None]:
    indexing.update_chunks(project.store, indexing.stored_documents(project.store))
    preview = metadata.preview(project.store, CORPUS_CHUNKS, None)
    return _result(project, CORPUS_CHUNKS, preview=preview)


@_asset(CORPUS_EMBEDDINGS, CORPUS_CHUNKS)
def corpus_embeddings(project: dg.ResourceParam[Project]) -> dg.MaterializeResult[None]:
    store = project.store
    try:
        embedder = load_models(project.config).embedder
    except ToolUnavailable as error:
        if store.stamp(CORPUS_EMBEDDINGS) is None:
            store.publish(CORPUS_EMBEDDINGS, None, [], version=indexing.version(), inputs="")
        return _result(project, CORPUS_EMBEDDINGS, not_embedded=str(error))
    embeddings = indexing.update_embeddings(store, indexing.stored_chunks(store), embedder)
    return _result(project, CORPUS_EMBEDDINGS, newly_embedded=embeddings.new)


@_asset(RETRIEVAL_EVALS, CORPUS_CHUNKS, CORPUS_EMBEDDINGS, checks=[_TARGETS])
def retrieval_evals(project: dg.ResourceParam[Project]) -> Iterator[Any]:
    index = indexing.build_index(
        project.store, project.config, indexing.stored_chunks(project.store)
    )
    summaries = evaluation.update_evals(project.store, index)
    used = next(s for s in summaries if (s.method, s.split) == (index.methods[-1], "held-out"))
    check = dg.AssetCheckResult(
        passed=used.meets_targets,
        severity=dg.AssetCheckSeverity.WARN,
        description=index.notice,
        metadata={"method": used.method, "recall_at_5": used.recall_at_5, "mrr": used.mrr},
    )
    figures = dg.MetadataValue.md(evaluation.summary_markdown(summaries))
    yield _result(project, RETRIEVAL_EVALS, check, figures=figures)
