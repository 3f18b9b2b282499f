"""Rewrites a guidance file in rounds, and proves the best on tasks that it never saw."""
