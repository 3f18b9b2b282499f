"""Holds what a model wrote to what its tools returned."""

from vektos_pipeline.chat.checking.paragraphs import check_paragraph

__all__ = ["check_paragraph"]
