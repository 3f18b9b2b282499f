"""The corpus as assets: documents, chunks, embeddings, and how well they are searched.

The first search builds the same tables, so `retrieval/` writes them itself.
"""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from vektos_pipeline.defs.io import self_written
from vektos_pipeline.defs.resources import TheProject
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.retrieval import evaluation, indexing
from vektos_pipeline.retrieval.models import load_models
from vektos_pipeline.store.tables.corpus import (
    CORPUS,
    CORPUS_CHUNKS,
    CORPUS_EMBEDDINGS,
    RETRIEVAL_EVALS,
)

GROUP = "corpus"


@dg.asset(**self_written(CORPUS, version=indexing.version), group_name=GROUP)
def corpus(project: TheProject) -> Any:
    """The accessibility rules and your own documents."""
    indexing.update_documents(project.store, project.config)


@dg.asset(**self_written(CORPUS_CHUNKS, version=indexing.version), deps=[corpus], group_name=GROUP)
def corpus_chunks(project: TheProject) -> Any:
    """Each document, cut at its headings."""
    indexing.update_chunks(project.store, indexing.stored_documents(project.store))


@dg.asset(
    **self_written(CORPUS_EMBEDDINGS, version=indexing.version),
    deps=[corpus_chunks],
    group_name=GROUP,
)
def corpus_embeddings(project: TheProject) -> dg.Output[Any]:
    """A vector for each passage. Only new passages are embedded."""
    store = project.store
    try:
        embedder = load_models(project.config).embedder
    except ToolUnavailable as error:
        if store.stamp(CORPUS_EMBEDDINGS) is None:
            store.publish(CORPUS_EMBEDDINGS, None, [], version=indexing.version(), inputs="")
        return dg.Output(None, metadata={"not_embedded": str(error)})
    embeddings = indexing.update_embeddings(store, indexing.stored_chunks(store), embedder)
    return dg.Output(None, metadata={"newly_embedded": embeddings.new})


@dg.asset(
    **self_written(RETRIEVAL_EVALS, version=indexing.version),
    deps=[corpus_chunks, corpus_embeddings],
    group_name=GROUP,
    check_specs=[
        dg.AssetCheckSpec(
            "meets_targets",
            asset="retrieval_evals",
            description=f"On the held-out questions, recall@5 is at least "
            f"{evaluation.RECALL_TARGET} and MRR at least {evaluation.MRR_TARGET}.",
        )
    ],
)
def retrieval_evals(project: TheProject) -> Iterator[Any]:
    """How well each way of searching answers the bundled questions."""
    index = indexing.build_index(
        project.store, project.config, indexing.stored_chunks(project.store)
    )
    summaries = evaluation.update_evals(project.store, index)
    used = next(s for s in summaries if (s.method, s.split) == (index.methods[-1], "held-out"))
    figures = dg.MetadataValue.md(evaluation.summary_markdown(summaries))
    yield dg.Output(None, metadata={"figures": figures})
    yield dg.AssetCheckResult(
        passed=used.meets_targets,
        severity=dg.AssetCheckSeverity.WARN,
        description=index.notice,
        metadata={"method": used.method, "recall_at_5": used.recall_at_5, "mrr": used.mrr},
    )
