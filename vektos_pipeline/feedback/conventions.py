"""How each agent that has hooks runs one after a tool, and how the hook reaches its model."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Convention:
    settings_file: str
    """From the project's folder."""
    event: str
    editing_tools: tuple[str, ...]

    def note(self, text: str) -> str:
        """What a hook prints to add `text` to a tool's result, which stays a success."""
        output = {"hookEventName": self.event, "additionalContext": text}
        return json.dumps({"hookSpecificOutput": output})


CLAUDE_CODE = Convention(".claude/settings.json", "PostToolUse", ("Write", "Edit", "MultiEdit"))
CODEX = Convention(".codex/hooks.json", "PostToolUse", ("apply_patch",))
GEMINI = Convention(".gemini/settings.json", "AfterTool", ("write_file", "replace"))

CONVENTIONS = (CLAUDE_CODE, CODEX, GEMINI)
