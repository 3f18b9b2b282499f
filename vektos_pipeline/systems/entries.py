"""Finds the modules that a system's components are imported from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.systems.sources import Sources
from vektos_pipeline.toolchain.manifests import export_targets

_SUFFIXES = (".tsx", ".ts", ".d.ts", ".d.mts", ".mts", ".jsx", ".js")
_CONDITIONS = ("source", "types", "import", "module", "default", "require")
_SUFFIX = re.compile(r"(\.d)?\.[cm]?[jt]sx?$")
_NOT_A_COMPONENT = re.compile(r"\.(stories|story|test|spec|config|figma)\.|__\w+__")
_NOT_AN_ENTRY = re.compile(r"config|preset|plugin|^\./(css|tokens|patterns|recipes|jsx|types)$")


@dataclass(frozen=True)
class Entry:
    file: Path
    subpath: str = ""
    """What follows the system's name in an import: `/button`, or nothing."""


def find_entries(path: Path, sources: Sources) -> list[Entry]:
    """The entries of a module, a glob, a package, or a folder with an index or of components."""
    if "*" in str(path):
        base = next(folder for folder in path.parents if "*" not in str(folder))
        return _loose(sources.glob(path), base)
    if not path.is_dir():
        return [Entry(path)] if sources.exists(path) else []
    if entries := list(_package_entries(path, sources)):
        return entries
    if index := _typed(path / "index", sources) or _typed(path / "src/index", sources):
        return [Entry(index), *_left_out_of(index, sources)]
    files = sources.glob(path / "**" / "*")
    indexed = {file.parent for file in files if _SUFFIX.sub("", file.name) == "index"}
    public = (f for f in files if f.name.startswith("index.") or not indexed & {*f.parents})
    return _loose(list(public), path)


def _left_out_of(index: Path, sources: Sources) -> list[Entry]:
    """shadcn/ui adds its files to an app's `components/ui`, whatever an index there exports."""
    folder = index.parent
    if folder.parts[-2:] != ("components", "ui"):
        return []
    named = {"index", *re.findall(r"""/([\w-]+)(?:\.\w+)?["']""", sources.text(index))}
    return _loose([f for f in sources.glob(folder / "*.[jt]sx") if f.stem not in named], folder)


def _loose(files: list[Path], base: Path) -> list[Entry]:
    names = {file: file.relative_to(base).as_posix() for file in files}
    return [
        Entry(file, _SUFFIX.sub("", f"/{name}").removesuffix("/index"))
        for file, name in names.items()
        if _SUFFIX.search(name) and not _NOT_A_COMPONENT.search(name)
    ]


def _package_entries(folder: Path, sources: Sources) -> Iterator[Entry]:
    manifest = sources.manifest(folder)
    targets = export_targets(manifest, _CONDITIONS)
    fields = [manifest.get(key) for key in ("source", "types", "typings", "module", "main")]
    targets["."] = [*targets.get(".", []), *(field for field in fields if isinstance(field, str))]
    main = _first_typed(folder, targets.pop("."), sources)
    is_untyped = main is None or main.suffix == ".js"
    if is_untyped and not targets and (inner := list(_inner_packages(folder, sources))):
        yield from inner
    elif main:
        yield Entry(main)
    for subpath, files in targets.items():
        if "*" not in subpath and not _NOT_AN_ENTRY.search(subpath):
            if file := _first_typed(folder, files, sources):
                yield Entry(file, subpath[1:])
        # Beside a main entry, wildcards open up the package's insides.
        elif "*" in subpath and files and not main:
            before, _, after = str(folder / files[0]).partition("*")
            for file in sources.glob(folder / files[0]):
                if _SUFFIX.search(file.name) and not _NOT_A_COMPONENT.search(file.name):
                    star = str(file).removeprefix(before).removesuffix(after)
                    yield Entry(file, subpath[1:].replace("*", star))


def _inner_packages(folder: Path, sources: Sources) -> Iterator[Entry]:
    """Before `exports`, a subpath was a folder with a package.json of its own."""
    for inner in (file.parent for file in sources.glob(folder / "*" / "package.json")):
        types = sources.manifest(inner).get("types")
        if isinstance(types, str) and (file := _first_typed(inner, [types], sources)):
            yield Entry(file, f"/{inner.name}")


def _first_typed(folder: Path, targets: list[str], sources: Sources) -> Path | None:
    """The source behind a target in `dist/` is preferred: it is there before any build."""
    modules = [target for target in targets if _SUFFIX.search(target)]
    unbuilt = [re.sub(r"^(\./)?(dist|lib|build)/(esm?/|types/)?", "src/", path) for path in modules]
    candidates = modules if "node_modules" in folder.resolve().parts else [*unbuilt, *modules]
    found = [_typed(folder / _SUFFIX.sub("", target), sources) for target in candidates]
    return min(filter(None, found), key=lambda file: file.suffix == ".js", default=None)


def _typed(stem: Path, sources: Sources) -> Path | None:
    return next(filter(sources.exists, (Path(f"{stem}{suffix}") for suffix in _SUFFIXES)), None)
