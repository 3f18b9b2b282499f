"""Finds and reads what agents are told in a project."""

import json
import os
import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.audit.model import Guide
from vektos_pipeline.audit.words import cue
from vektos_pipeline.config.contexts import read_contexts
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.files import description_of
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.knowledge.side_files import holds_copies
from vektos_pipeline.systems.discovery.tree import peek
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.text import read_text

_ALWAYS_READ = re.compile(
    r"(?:\.claude/)?(?:agents|claude|gemini)(?:\.local|\.override)?\.md"
    r"|\.github/copilot-instructions\.md|\.(?:cursor|windsurf|cline)rules",
    re.I,
)
_INSTRUCTIONS = re.compile(
    rf"(?:.*/)?(?:{_ALWAYS_READ.pattern}|\.github/instructions/.*\.md"
    r"|\.(?:(?:cursor|claude|windsurf)/|cline)rules/.*\.mdc?)",
    re.I,
)
_ALWAYS_APPLIES = re.compile(r"^alwaysApply: *true", re.M | re.I)
_INCLUDED = re.compile(r"(?:^|\s)@([\w./-]+\.md)\b")
_AGENTS_FOLDERS = frozenset(
    {".agents", ".claude", ".clinerules", ".codex", ".cursor", ".gemini", ".github", ".windsurf"}
)
_NOT_THE_TEAMS = frozenset({"node_modules", "worktrees", "vendor", "dist", "build", "venv"})
_MARKDOWN = (".md", ".mdc", ".mdx")


def find_guides(config: ConfigFile) -> list[Guide]:
    """Those that agents' programs look for, and those of the configuration's contexts."""
    paths = _found_in(config.root)
    locked = _locked_skills(config.root)
    skills = {p.parent: _is_manual(p, locked) for p in paths if p.name.lower() == "skill.md"}
    # The instruction files of a project that is itself a skill are still the team's.
    pages = (path for path, is_always_read in paths.items() if not is_always_read)
    skill_of = {shown(p): folder for p in pages for folder in p.parents[::-1] if folder in skills}
    options = read_contexts(config)
    for context in (options.guidance, *options.own.values()):
        for written in (*(context.agents_md or ()), *(context.skill_dirs or ())):
            # A file from git is an earlier one, there to be compared with.
            declared = {} if written.startswith("git:") else _named(config.locate(written))
            paths |= declared
            for path in declared:
                skill_of.pop(shown(path), None)
    return [
        replace(guide, is_the_teams=not skills[folder], skill=shown(folder))
        if (folder := skill_of.get(guide.file))
        else guide
        for guide in _read(paths)
    ]


def read_guides(named: Sequence[Path]) -> list[Guide]:
    """The files that are named, and the guidance in the folders that are."""
    return _read({path: always for each in named for path, always in _named(each).items()})


def _locked_skills(root: Path) -> Container[str]:
    """Those that the `skills` program installed. A broken lock file is that program's to report."""
    try:
        return set(json.loads(peek(root / "skills-lock.json"))["skills"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return ()


def _is_manual(skill: Path, locked: Container[str]) -> bool:
    text = read_text(Path(shown(skill)))
    is_catalogue = cue("catalogue").search(description_of(text))
    return bool(skill.parent.name in locked or is_catalogue)


def _named(path: Path) -> dict[Path, bool]:
    path = Path(os.path.normpath(path.absolute()))
    if not path.is_dir():
        return {path: path.name.lower() != "skill.md"}
    if not (found := _found_in(path)):
        raise UserError(f"{shown(path)} has no instruction file or SKILL.md. Name the file itself.")
    return found


def _found_in(root: Path) -> dict[Path, bool]:
    """Each file, and whether it is read on every request."""
    files = list(_files_in(root))
    skills = {file.parent for file in files if file.name.lower() == "skill.md"}
    found = {}
    for file in files:
        is_in_skill = file.suffix.lower() in _MARKDOWN and not skills.isdisjoint(file.parents)
        if is_in_skill or _INSTRUCTIONS.fullmatch(file.as_posix()):
            found[file] = bool(_ALWAYS_READ.fullmatch(file.relative_to(root).as_posix()))
    return found


def _files_in(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(
            name
            for name in folders
            if name in _AGENTS_FOLDERS or not (name[0] == "." or name in _NOT_THE_TEAMS)
            if not holds_copies(Path(folder, name))
        )
        # A link that leads nowhere tells an agent nothing.
        yield from filter(Path.is_file, (Path(folder, name) for name in sorted(names)))


def _read(paths: dict[Path, bool]) -> list[Guide]:
    """Each file once, under its own name and not a link's, with those that it includes by `@`."""
    guides: dict[Path, Guide] = {}
    pending = sorted(paths.items(), key=lambda entry: entry[0].is_symlink())
    for path, is_always_read in pending:
        text = read_text(Path(shown(path)))
        if path.resolve() not in guides:
            is_always_read |= bool(_ALWAYS_APPLIES.search(text))
            guides[path.resolve()] = Guide(shown(path), text, is_always_read)
            included = (Path(os.path.normpath(path.parent / p)) for p in _INCLUDED.findall(text))
            pending += ((file, is_always_read) for file in included if os.path.isfile(file))  # noqa: PTH113 (never raises)
    return [guide for guide in guides.values() if guide.text.strip()]
