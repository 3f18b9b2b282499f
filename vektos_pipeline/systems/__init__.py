"""Design systems: one model, and the loaders that fill it."""
