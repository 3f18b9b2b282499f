"""The documents that are searched. These tables belong to no batch."""

from vektos_pipeline.store.schema import Column, Table

DOCUMENT = Column("document", "text", "`wcag22`, `eaa`, or the path of one of your own.")
CHUNK_ID = Column("chunk_id", "text", "Follows from the document and heading, so edits keep it.")
ORIGIN = Column("origin", "text", "`digest` (model-written), `official` (fetched) or `own`.")

CORPUS = Table(
    "corpus",
    "One row for each document.",
    (
        DOCUMENT,
        Column("title", "text", "Its title."),
        ORIGIN,
        Column("url", "text", "The official source, or the address of your own file."),
        Column("markdown", "text", "Its text."),
        Column("sha256", "text", "The hash of its text."),
    ),
    partitioned=False,
)

CORPUS_CHUNKS = Table(
    "corpus_chunks",
    "One row for each section of a document, or each part of a long section.",
    (
        CHUNK_ID,
        DOCUMENT,
        ORIGIN,
        Column("position", "integer", "Its place in the document, from 1."),
        Column("section", "text", "Such as `1.4.3`, `Article 13`, `Annex I`; else its heading."),
        Column("title", "text", "Its heading, without the number."),
        Column("parents", "text", "The headings above its own, outermost first."),
        Column("text", "text", "Its text, as Markdown."),
        Column("url", "text", "The official source, or the address of your own file."),
    ),
    partitioned=False,
)

CORPUS_EMBEDDINGS = Table(
    "corpus_embeddings",
    "One row for each passage of a chunk. Empty where the search models are not installed.",
    (
        CHUNK_ID,
        Column("digest", "text", "The hash of passage and model. A known one is reused."),
        Column("model", "text", "The model that embedded it."),
        Column("vector", "bytes", "Little-endian 32-bit floats, of length 1."),
    ),
    partitioned=False,
)

RETRIEVAL_EVALS = Table(
    "retrieval_evals",
    "One row for each question of the eval set and each way of searching.",
    (
        Column("question", "text", "The model-written question."),
        Column("split", "text", "`tuning` or `held-out`."),
        Column("method", "text", "`keyword`, `vector`, `fused` or `reranked`."),
        Column("expected", "json", "The sections that answer it."),
        Column("found", "json", "The first ten sections found."),
        Column("rank", "integer", "Of the first that answers it. Null if none of them does.", True),
    ),
    partitioned=False,
)

TABLES = (CORPUS, CORPUS_CHUNKS, CORPUS_EMBEDDINGS, RETRIEVAL_EVALS)
