"""Plain functions that make the rows of each table for one batch. They know nothing of Dagster."""
