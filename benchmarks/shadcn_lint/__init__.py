"""`vektos grade` beside @shadcn/lint, on the same files."""
