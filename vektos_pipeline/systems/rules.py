"""Usage rules from Markdown and MDX: the prose and the code samples, for those who build pages."""

import re
from collections.abc import Iterator
from pathlib import Path

from vektos_pipeline.systems.model import UsageRule

_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.S)
_FENCED = re.compile(r"(^ *(`{3,}|~{3,}).*?^ *\2 *$)", re.M | re.S)
_HEADING = re.compile(r"(#{1,6}) +(.*?)[ #]*")
_FOR_MAINTAINERS = re.compile(
    r"\b(maintainer|contributor)s?\b|^(contributing|maintenance|changelog|internals?( notes)?)$",
    re.I,
)
_COMMENT = re.compile(r"\{/\*.*?\*/\}|<!--.*?-->", re.S)
# Imports, exports, and Storybook's blocks such as `<Meta />` and `<Canvas />`.
_MDX_ONLY = re.compile(
    r"^(?:import|export) .*(?:\n.+)*|^<(?:Meta|Canvas|Story|Stories|Controls|ArgTypes|Primary)\b"
    r"(?:[^>{]|\{[^}]*\})*/>",
    re.M,
)
_TITLE = re.compile(r"""^title: *["']?(.+?)["']? *$|<Meta\s+title=["'](?:.*/)?(.+?)["']""", re.M)


def read_rule(path: Path, text: str) -> UsageRule | None:
    """The page less its maintainers' sections, or None if that leaves nothing."""
    lines = _without_maintainers(_lines(_FRONT_MATTER.sub("", text), path.suffix == ".mdx"))
    markdown = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    first, _, rest = markdown.partition("\n")
    if first.startswith("# "):
        title, markdown = first[2:].strip(), rest.strip()
    elif declared := _TITLE.search(text):
        title = declared[1] or declared[2]
    else:
        title = re.sub(r"[-_]", " ", path.stem).capitalize()
    return UsageRule(title, markdown) if markdown and not _FOR_MAINTAINERS.search(title) else None


def _lines(text: str, is_mdx: bool) -> Iterator[str]:
    """The lines of prose. A fenced block comes as one, so that no `#` in it is a heading."""
    parts = _FENCED.split(text)
    for index in range(0, len(parts), 3):
        prose = _COMMENT.sub("", parts[index])
        prose = _MDX_ONLY.sub("", prose) if is_mdx else prose
        yield from prose.removeprefix("\n").removesuffix("\n").split("\n")
        yield from parts[index + 1 : index + 2]


def _without_maintainers(lines: Iterator[str]) -> Iterator[str]:
    hidden_below = 0
    for line in lines:
        heading = _HEADING.fullmatch(line)
        if heading and (not hidden_below or len(heading[1]) <= hidden_below):
            hidden_below = len(heading[1]) if _FOR_MAINTAINERS.search(heading[2]) else 0
        if not hidden_below:
            yield line
