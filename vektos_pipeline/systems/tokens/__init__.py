"""Token sources. Each loader fills one table of custom properties, which is then resolved."""
