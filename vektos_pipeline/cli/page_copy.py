"""Copies a team's page with what it imports, so that it builds under `src/task/`."""

import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.systems.startup.resolving import Resolver
from vektos_pipeline.tasks.loading import MAX_FILES
from vektos_pipeline.tasks.model import PAGE
from vektos_pipeline.text import read_bytes, read_text
from vektos_pipeline.toolchain.packing import SCRIPTS
from vektos_pipeline.toolchain.workspaces import owner_of

_IMPORT = re.compile(r"""((?:\bfrom|\bimport|\brequire|@use|@forward)\s*\(?\s*["'])([^"'\n]+)""")
_DEFAULT_EXPORT = re.compile(r"^\s*export\s+(default\b|\{[^}]*\bdefault\b)", re.M)
_COMPONENT = re.compile(r"^(?:export )?(?:async )?(?:function|const) ([A-Z][a-z]\w*)", re.M)
_TEXTS = (*SCRIPTS, ".css", ".scss", ".sass", ".json", ".svg")


def copy_page(page: Path, snapshot: Snapshot) -> dict[str, str]:
    """By path under `src/task/`. Packages, and the design system's own files, stay imports."""
    if page.suffix.lower() not in SCRIPTS:
        raise UserError(f"{page} is not a page. Name a React component's .tsx or .jsx file.")
    read_bytes(page)
    real = page.resolve()
    copier = _Copier(Resolver(owner_of(real) or real.parent), snapshot, {real: PAGE})
    files: dict[str, str] = {}
    while pending := [(file, name) for file, name in copier.names.items() if name not in files]:
        if len(copier.names) > MAX_FILES:
            raise UserError(f"{page} imports over {MAX_FILES} files. Choose a smaller page.")
        files |= {name: copier.text_of(file) for file, name in pending}
    if not _DEFAULT_EXPORT.search(files[PAGE]):
        if not (components := list(_COMPONENT.finditer(files[PAGE]))):
            raise UserError(f"{page} has no component. Give it a default export.")
        exported = [found for found in components if found[0].startswith("export")]
        files[PAGE] += f"\nexport default {(exported or components)[-1][1]};\n"
    return files


@dataclass
class _Copier:
    resolver: Resolver
    snapshot: Snapshot
    names: dict[Path, str] = field(default_factory=dict)
    """Where each file goes. It grows as imports are met."""

    def text_of(self, file: Path) -> str:
        return _IMPORT.sub(lambda m: m[1] + self._specifier(file, m[2]), read_text(file))

    def _specifier(self, importer: Path, written: str) -> str:
        vocabulary = vocabulary_of(self.snapshot.system)
        if vocabulary.owns(written) or not (target := self.resolver.file(importer, written)):
            return written
        is_relative = written.startswith(".")
        if usual := vocabulary.specifier_of(importer.parent.as_posix() * is_relative, written):
            return usual
        if not is_relative and target.read_bytes() in self.snapshot.files.values():
            # A provider's hook works only from the one file that the app's providers import.
            return written
        if target.suffix.lower() not in _TEXTS:
            raise UserError(
                f"{importer} imports {written}, and a task holds only text. "
                "Take that import out of a copy of the page, and start from the copy."
            )
        name = self.names.setdefault(target, self._place(target))
        path = posixpath.relpath(name, posixpath.dirname(self.names[importer]) or ".")
        path = re.sub(r"(\.d)?\.[jt]sx?$", "", path) + "".join(written.partition("?")[1:])
        return path if path.startswith("../") else f"./{path}"

    def _place(self, file: Path) -> str:
        root = next(folder for folder in file.parents if self.resolver.root.is_relative_to(folder))
        return f"parts/{file.relative_to(root).as_posix().removeprefix('src/')}"
