"""Arithmetic from findings to scores, and from scores to comparisons."""
