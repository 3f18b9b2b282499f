"""The agents that are programs on the user's machine: Claude Code and Codex."""
