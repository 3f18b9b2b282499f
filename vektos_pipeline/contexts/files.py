"""Turns sources into a context's instructions and skills."""

import posixpath
import re
from collections.abc import Iterable

import yaml

from vektos_pipeline.contexts.sources import Source
from vektos_pipeline.errors import UserError
from vektos_pipeline.text import decode

SKILL_FILE = "SKILL.md"

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.{0,20000}?)\n---[ \t]*$", re.S | re.M)


def instructions_in(sources: Iterable[Source]) -> dict[str, str]:
    instructions = {}
    for source in sources:
        if not isinstance(source.content, bytes):
            raise UserError(f"{source.written} is a folder. Name a file, or use `skill_dirs`.")
        text = _text(source.written, source.content)
        if not text.strip():
            raise UserError(f"{source.written} is empty, so it would guide nobody. Fill it in.")
        instructions[source.written] = text
    return instructions


def skills_in(sources: Iterable[Source]) -> dict[str, bytes]:
    """The files of each source, which is a skill or a folder of skills."""
    files: dict[str, bytes] = {}
    for source in sources:
        for name, skill in _skills_of(source).items():
            if f"{name}/{SKILL_FILE}" in files:
                raise UserError(f"{source.written} has a second skill {name!r}. Rename one.")
            files |= {f"{name}/{path}": content for path, content in skill.items()}
    return files


def _skills_of(source: Source) -> dict[str, dict[str, bytes]]:
    if isinstance(source.content, bytes):
        raise UserError(f"{source.written} is a file. Name the folder that holds {SKILL_FILE}.")
    folders = {source.name: source.content}
    if not _is_skill(source.content):
        folders = {}
        for path, content in source.content.items():
            folder, _, inner = path.partition("/")
            folders.setdefault(folder, {})[inner] = content
    skills = {
        name: _clean_skill(f"{source.written}: {name}", files)
        for name, files in folders.items()
        if _is_skill(files)
    }
    if not skills:
        raise UserError(f"{source.written} has no {SKILL_FILE}, nor has a folder in it. Add one.")
    return skills


def _is_skill(paths: Iterable[str]) -> bool:
    return any(path.lower() == SKILL_FILE.lower() for path in paths)


def _clean_skill(place: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """`files` as agents need them: a byte-order mark or `skill.md` would hide the skill."""
    clean = {}
    for path, content in files.items():
        if posixpath.splitext(path)[1].lower() == ".md":
            content = _text(f"{place}/{path}", content).encode()
        clean[SKILL_FILE if _is_skill([path]) else path] = content
    clean[SKILL_FILE] = clean[SKILL_FILE].lstrip()
    if not description_of(clean[SKILL_FILE].decode()):
        raise UserError(
            f"{place}/{SKILL_FILE} would not be offered to an agent. Start it with valid YAML "
            "between two lines of ---, with a `name` and a `description`."
        )
    return clean


def description_of(skill: str) -> str:
    """What a SKILL.md's front matter says that it is for, on one line. Empty if it says nothing."""
    match = _FRONT_MATTER.match(skill)
    try:
        fields = yaml.safe_load(match[1]) if match else None
    except (yaml.YAMLError, RecursionError, ValueError):
        return ""
    description = fields.get("description") if isinstance(fields, dict) else None
    return " ".join(str(description or "").split())


def _text(place: str, content: bytes) -> str:
    try:
        return decode(content)
    except ValueError as error:
        raise UserError(f"{place} is not text: {error}. Save it as UTF-8.") from error
