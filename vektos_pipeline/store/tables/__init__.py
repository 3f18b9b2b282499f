"""Every table of a store."""

from vektos_pipeline.store.tables import corpus, findings, runs, scores

TABLES = (*runs.TABLES, *findings.TABLES, *scores.TABLES, *corpus.TABLES)
