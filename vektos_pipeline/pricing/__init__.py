"""Token usage and what it cost on its day."""
