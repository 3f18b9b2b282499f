"""The files that answer the question for one batch."""
