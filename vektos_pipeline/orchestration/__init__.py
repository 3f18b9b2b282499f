"""Dagster's view of the pipeline, one module for each of its roles."""
