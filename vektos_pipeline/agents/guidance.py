"""A context's instructions and skills, worded the same way for every agent."""

from dataclasses import dataclass

from vektos_pipeline.contexts.files import SKILL_FILE, description_of
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.text import decode


@dataclass(frozen=True)
class Skill:
    name: str
    description: str


def join_instructions(context: Context) -> str:
    """The instruction files as one text. Their paths are left out: those differ by context."""
    return "".join(f"{text.strip()}\n\n" for text in context.instructions.values())[:-1]


def list_skills(context: Context) -> list[Skill]:
    return [
        Skill(path.partition("/")[0], description_of(decode(content)))
        for path, content in sorted(context.skills.items())
        if path.partition("/")[2] == SKILL_FILE
    ]
