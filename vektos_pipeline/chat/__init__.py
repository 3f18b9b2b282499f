"""A conversation about the runs and the corpus."""
