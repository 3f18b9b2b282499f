"""A fingerprint of just the code that a function rests on, found by following its names."""

import ast
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from vektos_pipeline import fingerprint
from vektos_pipeline.toolchain.cache import cache_dir

# These fetch records, settings, graders and tools. What they fetch is fingerprinted by its content.
_NOT_FOLLOWED = tuple(
    f"{__package__}.{name}."
    for name in (
        *("batches", "store", "config.file", "config.validation", "errors", "fingerprint", "logic"),
        *("graders.registry", "systems.loading", "toolchain.cache", "toolchain.programs"),
    )
)
_EVERYTHING, _ALWAYS = "*", ""

Name = tuple[str, str]
"""A module, and a name in it."""


def logic_digest(*roots: Callable[..., Any] | ModuleType, data: tuple[str, ...] = ()) -> str:
    """Of functions, classes or modules, with all of the package's definitions that they use.

    Comments, docstrings, layout and the wording of raised errors are left out.
    `data` names folders of the package whose files, other than Python, count too.
    """
    files = (file for folder in data for file in fingerprint.source_files(folder))
    content = fingerprint.code_digest(*(file for file in files if file.suffix != ".py"))
    return fingerprint.digest(_code(tuple(map(_name, roots))), content)


def _code(roots: tuple[Name, ...]) -> str:
    """Parsing takes half a second, so the answer is kept in the cache until any source changes."""
    note, key = cache_dir() / f"logic-{fingerprint.digest(roots, fingerprint.PACKAGE)}", _sources()
    with suppress(OSError, ValueError):
        if (kept := json.loads(note.read_bytes()))[0] == key:
            return str(kept[1])
    found = fingerprint.digest(sorted(t for name in _reached(roots) for t in _definition(name)[0]))
    with suppress(OSError):
        note.write_text(json.dumps([key, found]))
    return found


@cache
def _sources() -> str:
    return fingerprint.code_digest(*(f for f in fingerprint.source_files(".") if f.suffix == ".py"))


def _name(root: Callable[..., Any] | ModuleType) -> Name:
    if isinstance(root, ModuleType):
        return root.__name__, _EVERYTHING
    return root.__module__, root.__name__


def _reached(roots: Iterable[Name]) -> set[Name]:
    todo = list(roots)
    found = set(todo)
    while todo:
        for name in _definition(todo.pop())[1] - found:
            if not f"{name[0]}.".startswith(_NOT_FOLLOWED):
                found.add(name)
                todo.append(name)
    return found


@dataclass(frozen=True)
class _Module:
    statements: dict[str, list[ast.stmt]]
    """By the name that they define. Those that define none always count."""
    imports: dict[str, Name]


@cache
def _definition(name: Name) -> tuple[list[str], set[Name]]:
    """The digests of its statements, and the names that they use."""
    if (module := _read(name[0])) is None:
        return [".".join(name)], set()
    if name[1] == _EVERYTHING:
        return [], {(name[0], own) for own in module.statements}
    if _path(inner := ".".join(name)):
        return [], {(inner, _EVERYTHING)}
    texts, uses = [], {(name[0], _ALWAYS), module.imports.get(name[1], name)}
    for statement in module.statements.get(name[1], ()):
        words: list[object] = []
        used: set[tuple[str, str | None]] = set()
        imports = dict(module.imports)
        _describe(statement, words, used, imports)
        texts.append(fingerprint.digest(repr(words)))
        for word, attribute in used:
            if word in module.statements:
                uses.add((name[0], word))
            if source := imports.get(word):
                is_module = attribute and _path(inner := ".".join(source))
                uses.add((inner, attribute) if attribute and is_module else source)
    return texts, uses


def _describe(
    node: Any,
    words: list[object],
    used: set[tuple[str, str | None]],
    imports: dict[str, Name],
    raising: bool = False,
) -> None:
    """Unlike `ast.dump`, it gives the same words in every version of Python."""
    kind = type(node)
    if kind is list:
        for item in node:
            _describe(item, words, used, imports, raising)
    elif kind is ast.Name:
        words.append(node.id)
        used.add((node.id, None))
    elif kind is ast.Attribute and type(node.value) is ast.Name:
        words.append((node.value.id, node.attr))
        used.add((node.value.id, node.attr))
    elif kind is ast.Constant:
        words.append("" if raising and isinstance(node.value, str) else (node.value,))
    elif kind is ast.JoinedStr and raising:
        words.append("")
    elif kind is ast.ImportFrom:
        imports.update(_imported(node))
    elif not isinstance(node, ast.AST):
        words.append(node)
    elif not _is_docstring(node):
        words.append(kind.__name__)
        for field in node._fields:
            if (value := getattr(node, field, None)) and field != "ctx":
                words.append(field)
                _describe(value, words, used, imports, raising or kind is ast.Raise)
        words.append(None)


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _imported(node: ast.ImportFrom) -> Iterator[tuple[str, Name]]:
    return ((alias.asname or alias.name, (node.module or "", alias.name)) for alias in node.names)


@cache
def _path(module: str) -> Path | None:
    package, *parts = module.split(".")
    base = fingerprint.PACKAGE.joinpath(*parts)
    files = base / "__init__.py", base.with_suffix(".py")
    if package != __package__ or "" in parts:
        return None
    # By the listing, since `Project` is not `project.py` where file names ignore case.
    return next((f for f in files if f.is_file() and base.name in _stems(base.parent)), None)


@cache
def _stems(folder: Path) -> set[str]:
    return {path.stem for path in folder.iterdir()}


@cache
def _read(name: str) -> _Module | None:
    if (path := _path(name)) is None:
        return None
    module = _Module(defaultdict(list), {})
    for node in ast.parse(path.read_bytes()).body:
        # `if TYPE_CHECKING:` holds imports too.
        for inner in node.body if isinstance(node, ast.If) else [node]:
            if isinstance(inner, ast.ImportFrom):
                module.imports.update(_imported(inner))
        if not (isinstance(node, ast.Import | ast.ImportFrom) or _is_docstring(node)):
            for defined in _defined(node) or [_ALWAYS]:
                module.statements[defined].append(node)
    return module


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        # A decorator of the module's own may register it, to be called by no name.
        registers = any("register" in ast.unparse(each) for each in node.decorator_list)
        return [node.name, *([_ALWAYS] if registers else [])]
    targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
    if not isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
        return []
    return [n.id for t in targets if t for n in ast.walk(t) if isinstance(n, ast.Name)]
