"""The findings by rule and by folder, with how much of each folder is built from the system."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from vektos_pipeline.graders.components import HAND_MADE_COMPONENT, NATIVE_ELEMENT
from vektos_pipeline.graders.violation import Violation

_BYPASSES = {("components", rule.name) for rule in (NATIVE_ELEMENT, HAND_MADE_COMPONENT)}
_LEVELS = 2


@dataclass
class Share:
    """The figures of one folder, or of all."""

    files: int = 0
    findings: int = 0
    system_elements: int = 0
    other_elements: int = 0
    """Those that are native or made by hand, where the system has a component."""

    @property
    def adoption(self) -> float | None:
        elements = self.system_elements + self.other_elements
        return round(self.system_elements / elements, 4) if elements else None


@dataclass(frozen=True)
class Summary:
    rules: Mapping[str, int]
    folders: Mapping[str, Share]
    total: Share

    def as_data(self) -> dict[str, object]:
        folders = {name: _data(share) for name, share in self.folders.items()}
        return {**_data(self.total), "rules": self.rules, "folders": folders}

    def lines(self) -> Iterator[str]:
        if self.rules:
            rules = ((rule, f"{count:,}") for rule, count in self.rules.items())
            yield from (*_table(("Rule", "Findings"), rules), "")
        rows = (
            (name, f"{share.files:,}", f"{share.findings:,}", *_adoption(share))
            for name, share in (*self.folders.items(), ("All", self.total))
        )
        yield from _table(("Folder", "Files", "Findings", "Adoption", "Elements"), rows)


def summarize(
    adopted: Mapping[str, int], findings: Sequence[Violation], unwaived: Iterable[Violation]
) -> Summary:
    """`adopted` has the system's elements in each graded file.

    Adoption is worked out from all `unwaived` findings, so that no other setting can raise it.
    """
    folder_of = _folders(adopted)
    folders, total = {name: Share() for name in sorted(set(folder_of.values()))}, Share()
    counts = Counter(found.file for found in findings)
    bypasses = Counter(found.file for found in unwaived if (found.grader, found.rule) in _BYPASSES)
    for file, elements in adopted.items():
        for share in (folders[folder_of[file]], total):
            share.files += 1
            share.findings += counts[file]
            share.system_elements += elements
            share.other_elements += bypasses[file]
    rules = Counter(f"{found.grader}/{found.rule}" for found in findings)
    return Summary(dict(rules.most_common()), folders, total)


def _folders(files: Iterable[str]) -> dict[str, str]:
    """Each file's folder, down to two levels below the one that they all share."""
    parts = {file: file.split("/")[:-1] for file in files}
    depth = len(posixpath.commonprefix(list(parts.values()))) + _LEVELS
    return {file: "/".join(folders[:depth]) or "." for file, folders in parts.items()}


def _data(share: Share) -> dict[str, object]:
    return {**vars(share), "adoption": share.adoption}


def _adoption(share: Share) -> tuple[str, str]:
    if share.adoption is None:
        return "–", ""
    elements = share.system_elements + share.other_elements
    return f"{share.adoption:.1%}", f"{share.system_elements:,} of {elements:,}"


def _table(heading: Sequence[str], body: Iterable[Sequence[str]]) -> Iterator[str]:
    rows = [heading, *body]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
