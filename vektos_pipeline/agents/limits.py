"""The limits on MCP servers that every agent is given, in place of its own defaults."""

MAX_RESULT_CHARACTERS = 60_000
MAX_RESULT_TOKENS = MAX_RESULT_CHARACTERS // 4
SERVER_TIMEOUT_S = 120
"""For starting, and for each call."""
