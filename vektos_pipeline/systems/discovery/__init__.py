"""Finds the design system in a repository, a monorepo or an installed package."""
