"""Finds the source graders: the built-in ones, installed entry points, and a team's own files."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.graders.api import Grader
from vektos_pipeline.graders.code.rules import RULES as CODE_RULES
from vektos_pipeline.logic import logic_digest
from vektos_pipeline.text import read_text

ENTRY_POINTS = "vektos.graders"
_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Registered:
    grader: Grader
    code: tuple[Path, ...]
    """The files that are its own."""
    module: ModuleType | None = None
    """That of a built-in grader, whose imports are followed."""

    @property
    def version(self) -> str:
        own = logic_digest(self.module) if self.module else code_digest(*self.code)
        return digest(own, _foundation())


@cache
def built_in() -> tuple[Registered, ...]:
    """Every module beside this one that has a `GRADER`."""
    found = []
    for path in sorted(_FOLDER.glob("[!_]*.py")):
        # By its text, because some of the others are slow to import.
        if re.search(rb"\nGRADER\b", path.read_bytes()):
            module = import_module(f"{__package__}.{path.stem}")
            found.append(Registered(module.GRADER, (path,), module))
    return tuple(found)


def load_graders(config: ConfigFile) -> list[Registered]:
    graders = [*built_in(), *_from_entry_points(), *_from_files(config)]
    taken = set(CODE_RULES)
    for entry in graders:
        name = entry.grader.name
        if name in taken:
            raise UserError(
                f"{entry.code[0]}: there is already a grader {name!r}. Rename this one."
            )
        if not re.fullmatch(r"[a-z][a-z0-9-]*", str(name)):
            raise UserError(
                f"{entry.code[0]}: {name!r} is no name for a grader. "
                "Use lower-case letters, digits and hyphens."
            )
        taken.add(name)
    return graders


@cache
def _foundation() -> str:
    """A fingerprint of all that graders stand on: the engine, the parsers and the rule data."""
    shared = (import_module(f"{__package__}.{name}") for name in ("api", "source"))
    return digest(logic_digest(*shared, data=("syntax", "graders/knowledge")), library_versions())


def library_versions() -> list[str]:
    from importlib.metadata import version

    names = ("tree-sitter", "tree-sitter-typescript", "tinycss2", "pathspec", "coloraide")
    return list(map(version, names))


def _from_files(config: ConfigFile) -> Iterator[Registered]:
    names = config.data.get("graders", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise config.error(("graders",), 'should be a list of files, as in ["graders/ours.py"].')
    for index, name in enumerate(names):
        path = config.root / name.replace("\\", "/")
        try:
            module = _execute(path)
        except UserError as error:
            raise config.error(("graders", index), str(error)) from error
        yield Registered(_grader_in(module, str(path)), (path,))


def _execute(path: Path) -> ModuleType:
    # Not through the import system, whose bytecode cache can miss an edit made within a second.
    text = read_text(path)
    module = ModuleType(f"_vektos_grader_{digest(path)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        exec(compile(text, path, "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise UserError(
            f"{path} cannot be loaded: {type(error).__name__}: {error}. Correct it there."
        ) from error
    return module


def _from_entry_points() -> Iterator[Registered]:
    if not _any_entry_point():
        return
    from importlib.metadata import entry_points

    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        label = f"The entry point {entry.name} ({entry.value})"
        try:
            loaded = entry.load()
        except Exception as error:
            raise UserError(
                f"{label} cannot be loaded: {type(error).__name__}: {error}. Fix or uninstall it."
            ) from error
        # Its whole package, because a grader may keep helpers and data beside it.
        top = sys.modules[entry.module.partition(".")[0]]
        is_package = top.__file__ and hasattr(top, "__path__")
        file = Path(top.__file__ or sys.modules[entry.module].__file__ or "")
        yield Registered(_grader_in(loaded, label), (file.parent if is_package else file,))


def _any_entry_point() -> bool:
    """A quick look, because importlib.metadata would be a third of `vektos grade`'s start."""
    return any(
        ENTRY_POINTS.encode() in listing.read_bytes()
        for folder in sys.path
        for listing in Path(folder).glob("*-info/entry_points.txt")
    )


def _grader_in(loaded: object, label: str) -> Grader:
    grader = getattr(loaded, "GRADER", loaded)
    if not isinstance(grader, Grader) or not (grader.check or grader.check_run):
        raise UserError(
            f"{label} has no grader. Add `GRADER = Grader(name=…, rules=[…], check=…)` to it."
        )
    return grader
