"""Graders: pure functions from code and a design system to violations."""
