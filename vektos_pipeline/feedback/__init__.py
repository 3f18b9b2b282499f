"""Gives findings back to an agent while it writes."""
