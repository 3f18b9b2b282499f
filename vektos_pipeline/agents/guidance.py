"""A context's instructions and skills, worded the same way for every agent."""

import re
from dataclasses import dataclass

import yaml

from vektos_pipeline.contexts.model import Context
from vektos_pipeline.text import decode

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)\n---", re.DOTALL)


@dataclass(frozen=True)
class Skill:
    name: str
    description: str


def join_instructions(context: Context) -> str:
    """The instruction files as one text. Their paths are left out: those differ by context."""
    return "".join(f"{text.strip()}\n\n" for text in context.instructions.values())[:-1]


def list_skills(context: Context) -> list[Skill]:
    return [
        Skill(path.partition("/")[0], _describe(decode(content)))
        for path, content in sorted(context.skills.items())
        if path.partition("/")[2] == "SKILL.md"
    ]


def _describe(text: str) -> str:
    """The description in the front matter, or else the first line of the text."""
    match = _FRONT_MATTER.match(text)
    try:
        fields = yaml.safe_load(match[1]) if match else None
    except yaml.YAMLError:
        fields = None
    if isinstance(fields, dict) and isinstance(fields.get("description"), str):
        return " ".join(fields["description"].split())
    body = text[match.end() :] if match else text
    return body.strip().partition("\n")[0].lstrip("# ")
