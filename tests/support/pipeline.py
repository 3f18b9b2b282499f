"""Builds a batch's tables in this process, with no Dagster run to pay for."""

from vektos_pipeline.derive.refresh import outdated, refresh

__all__ = ["outdated", "refresh"]
