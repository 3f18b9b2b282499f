"""Copies the part of a team's repository that a page is built from. It runs nothing."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.fixture import FixtureOptions
from vektos_pipeline.text import MEGABYTE, read_bytes, read_text
from vektos_pipeline.toolchain.manifests import read_manifest
from vektos_pipeline.toolchain.recipe import Recipe
from vektos_pipeline.toolchain.surroundings import Resolve, Surroundings
from vektos_pipeline.toolchain.workspaces import (
    LOCK_FILES,
    Workspace,
    find_workspace,
    owner_of,
    walk,
)

MAX_FILES = 20_000
MAX_BYTES = 200 * MEGABYTE

SCRIPTS = (".tsx", ".ts", ".jsx", ".js", ".mjs", ".cjs", ".mts", ".cts")
# Only what a build can use, so that keys and other strays in a folder are never stored.
_USEFUL = {
    *SCRIPTS,
    *(
        ".json",
        ".css",
        ".scss",
        ".sass",
        ".less",
        ".svg",
        ".png",
        ".jpg",
        ".jpeg",
        ".gif",
        ".webp",
        ".avif",
    ),
    *(".woff", ".woff2", ".ttf", ".otf", ".eot"),
}
_UNUSED = re.compile(r"\.(test|spec|stories)\.\w+$|(credentials|secret|service-?account).*\.json$")
_SETTINGS = (
    *("package.json", "[jt]sconfig*.json"),
    *("panda.config.*", "tailwind.config.*", "postcss.config.*"),
)
# A folder with one of these can hold solutions, which must never reach an agent.
_NOT_THE_SYSTEMS = ("task.toml", "skill.md", "results.json", "usage.jsonl")
_RELATIVE_IMPORT = re.compile(r"""["'(](\.\.?/[^"'()\n]+)["')]""")
_ANY_IMPORT = re.compile(
    r"""(?:\bfrom|\bimport|\brequire|@use|@forward|\burl)\s*\(?\s*["']?([^"'()\s;]+)["')]"""
)
_EXTENDS_TYPES = re.compile(rb"^declare\s+(module|global)\b", re.M)
_STYLESHEETS = (".css", ".scss", ".sass")


def pack(
    config: ConfigFile, options: FixtureOptions, around: Surroundings
) -> tuple[Recipe, dict[str, bytes], Path]:
    """The recipe, the files by their path in the copy, and the folder that they are relative to."""
    packages = [_package(config, "packages", name) for name in options.packages]
    template = around.app
    if options.template is not None:
        template = _package(config, "template", options.template)
    css = [*around.stylesheets, *(_module(config, "css", name) for name in options.css)]
    named = [(_module(config, "wrapper", m), name) for m, name in map(_split, options.wrapper)]
    wrappers = [*around.outer, *named, *around.inner]
    modules = (*css, *(module for module, _ in wrappers), *around.imports)
    loose = [m for m in modules if isinstance(m, Path) and m not in around.written]

    workspace = find_workspace(template or packages[0])
    files = _collect(config, workspace, packages, template, options.include, loose, around.resolve)
    base = Path(os.path.commonpath([workspace.root, *(file.parent for file in files)]))

    def relative(module: Path | str) -> str:
        return module if isinstance(module, str) else f"./{module.relative_to(base).as_posix()}"

    recipe = Recipe(
        packages={str(read_manifest(f).get("name", f.name)): relative(f) for f in packages},
        template=relative(template) if template else None,
        workspace=relative(workspace.root),
        setup=workspace.default_setup if options.setup is None else options.setup,
        wrappers=tuple(f"{relative(module)}#{name}" for module, name in wrappers),
        css=tuple(dict.fromkeys(map(relative, css))),
        dark=options.dark if "dark" in options.model_fields_set else around.dark or options.dark,
        body_class=options.body_class,
        providers_from=tuple(relative(f)[2:] for f in around.providers_from if base in f.parents),
        aliases={n: relative(to) for n, to in around.aliases.items() if to.is_relative_to(base)},
    )
    if len(files) > MAX_FILES or sum(file.stat().st_size for file in files) > MAX_BYTES:
        raise config.error(
            ("fixture",),
            f"it takes in over {MAX_FILES:,} files or {MAX_BYTES // MEGABYTE} MB. "
            "Name smaller folders, or narrow the template with `include`.",
        )
    contents = {f.relative_to(base).as_posix(): read_bytes(f, limit=MAX_BYTES) for f in files}
    contents |= {f.relative_to(base).as_posix(): data for f, data in around.written.items()}
    return recipe, contents, base


def _collect(
    config: ConfigFile,
    workspace: Workspace,
    packages: list[Path],
    template: Path | None,
    include: tuple[str, ...],
    loose: list[Path],
    resolve: Resolve | None,
) -> list[Path]:
    files = _with_imports((f for f in loose if not _UNUSED.search(f.name)), resolve)
    # Packages of which only the settings are needed, so that their dependencies get installed.
    bare = {workspace.root, *filter(None, map(owner_of, loose))}
    bare &= {workspace.root, *workspace.members.values()}
    if template:
        chosen = GitIgnoreSpec.from_lines(include or ["*"])
        sources = list(_sources(template))
        files |= {f for f in sources if chosen.match_file(f.relative_to(template))}
        files |= _with_imports(filter(_extends_types, sources), resolve)
        bare.add(template)

    seen: set[Path] = set()
    pending = [*packages, *(d for folder in bare for d in workspace.local_dependencies(folder))]
    while pending:
        if (package := pending.pop()) in seen:
            continue
        seen.add(package)
        if not package.exists():
            problem = f"a package depends on {package}, which does not exist. Build or restore it."
            raise config.error(("fixture",), problem)
        files.update([package] if package.is_file() else _sources(package))
        pending += workspace.local_dependencies(package)

    files.update(f for folder in bare for name in _SETTINGS for f in folder.glob(name))
    files.update(_with_imports((f for f in files.copy() if f.match("*.config.*")), resolve))
    files.update(workspace.root / name for name in LOCK_FILES)
    files.update(workspace.root.glob("patches/*.patch"))
    return sorted(file for file in files if file.is_file())


def _sources(package: Path) -> Iterator[Path]:
    """A package's files, less those of the packages, tasks, skills and reports inside it."""
    files = list(walk(package))
    others = {
        f.parent for f in files if f.name.lower() in _NOT_THE_SYSTEMS or _is_named_manifest(f)
    }
    others.discard(package)
    for file in files:
        is_useful = file.suffix.lower() in _USEFUL and not _UNUSED.search(file.name)
        if is_useful and others.isdisjoint(file.parents):
            yield file


def _is_named_manifest(file: Path) -> bool:
    # Panda's generated folder can have a package.json too, and is part of its package.
    is_manifest = file.name == "package.json" and file.parent.name != "styled-system"
    return is_manifest and "name" in read_manifest(file.parent)


def _extends_types(file: Path) -> bool:
    """Whether it tells the compiler of the team's own variants, say, or of its theme's shape."""
    is_typed = file.suffix in (".ts", ".tsx") and "routeTree" not in file.name
    found = _EXTENDS_TYPES.search(text := read_bytes(file, limit=MAX_BYTES)) if is_typed else None
    # A router's types are extended where all the app's pages are imported.
    return found is not None and b"router" not in text.lower().replace(b"router-dom", b"")


def _with_imports(files: Iterable[Path], resolve: Resolve | None) -> set[Path]:
    """`files`, and all that they import by a relative path, or by one that `resolve` knows."""
    found: set[Path] = set()
    pending = list(files)
    while pending:
        if (file := pending.pop()) in found or "node_modules" in file.parts:
            continue
        found.add(file)
        if file.suffix not in (*SCRIPTS, *_STYLESHEETS):
            continue
        text = read_text(file, limit=MAX_BYTES)
        targets = [file_named(file.parent / name) for name in _RELATIVE_IMPORT.findall(text)]
        for specifier in _ANY_IMPORT.findall(text):
            targets += [resolve(file, specifier)] if resolve else []
            if file.suffix in _STYLESHEETS:
                targets.append(file_named(file.parent / re.split("[?#]", specifier)[0]))
        pending += filter(None, targets)
    return found


def file_named(imported: Path) -> Path | None:
    """The file that an import of this path means, in a script or a stylesheet."""
    target = os.path.normpath(imported)
    endings = ("", *SCRIPTS, ".json", *(f"/index{ending}" for ending in SCRIPTS))
    # TypeScript lets `./frame.js` name frame.tsx.
    stems = (target, re.sub(r"\.[cm]?jsx?$", "", target))
    partial = re.sub(r"([^/\\]*)$", r"_\1", target, count=1)
    sheets = (target, partial, f"{target}/_index", f"{target}/index")
    files = [stem + ending for stem in stems for ending in endings]
    files += [stem + ending for stem in sheets for ending in ("", *_STYLESHEETS)]
    found = (Path(file) for file in files if os.path.isfile(file))  # noqa: PTH113 (any length)
    return next((file for file in found if file.suffix.lower() in _USEFUL), None)


def _package(config: ConfigFile, key: str, name: str) -> Path:
    folder = (config.root / name).resolve()
    if not (folder / "package.json").is_file():
        problem = "has no package.json" if folder.is_dir() else "is not a folder"
        raise config.error(("fixture", key), f"{name!r} {problem}. Name a package's folder.")
    return folder


def _module(config: ConfigFile, key: str, name: str) -> Path | str:
    """The file of that name, or else the name itself, as something to import from a package."""
    if (path := (config.root / name).resolve()).is_file():
        return path
    if name.startswith((".", "/")) or (config.root / name.split("/")[0]).is_dir():
        raise config.error(("fixture", key), f"{name!r} is not a file. Check the path.")
    return name


def _split(wrapper: str) -> tuple[str, str]:
    module, _, export = wrapper.partition("#")
    return module, export or "default"
