"""The graders that compile, lint, render and use a page."""
