"""The corpus of accessibility rules, and search over it."""
