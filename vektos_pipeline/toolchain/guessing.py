"""Guesses the `[fixture]` table from a repository, for `vektos init`."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from vektos_pipeline.text import MEGABYTE
from vektos_pipeline.toolchain.manifests import dependencies_of, read_manifest
from vektos_pipeline.toolchain.workspaces import find_workspace, owner_of, walk

_FRAMEWORKS = {"next", "react-router", "@remix-run/react", "react-scripts", "astro"}
_SHARED_FOLDERS = ("components", "lib", "hooks", "utils", "styles", "styled-system")

_TAILWIND_ENTRY = re.compile(r"""@import\s+["']tailwindcss|@tailwind\s+utilities""")
_DECLARES_TOKENS = re.compile(r"@theme\b|:root\b")
# A provider is exported by name, or declared and then listed in `export { … }`.
_PROVIDER = re.compile(r"(?:function|const|class)\s+((?:[A-Z]\w*)?Provider|Theme)\b")
_DARK_SWITCH = re.compile(
    r"""\[(?P<attribute>data-[\w-]+)=["']?(?P<value>dark[\w-]*)["']?\]"""
    r"""|(?P<class>\.(?:bp\d-|theme-)?dark(?:-(?:mode|theme))?(?![\w-])"""
    r"""|darkMode:\s*\[?["'](?:class|selector))"""
)


def guess_fixture(
    root: Path, package_dir: Path | None, components: Path | None = None
) -> dict[str, str | list[str]]:
    """The table for a vektos.toml in `root`; empty where there is no package to build with."""
    root = root.resolve()
    package = package_dir or owner_of(root)
    if package is None or not (package / "package.json").is_file():
        return {}

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path, root)).as_posix()

    name = str(read_manifest(package).get("name", ""))
    own = _texts(package)
    table: dict[str, str | list[str]]
    if _is_library(package):
        table = {"packages": [relative(package)]}
        hosts = _users_of(name, package)
    else:
        hosts = [_host_of(package)]
        table = {"template": relative(hosts[0]), "include": shared_folders(hosts[0], components)}
    around = {path: text for host in hosts for path, text in _texts(host).items()}

    def module(path: Path) -> str:
        is_installed = "node_modules" in path.parts and path.is_relative_to(package)
        return f"{name}/{path.relative_to(package).as_posix()}" if is_installed else relative(path)

    if css := _stylesheets(own, around):
        table["css"] = [sheet if isinstance(sheet, str) else module(sheet) for sheet in css]
    if wrappers := _providers(own):
        by_name = _has_root_export(package)
        table["wrapper"] = [f"{name if by_name else module(f)}#{w}" for w, f in wrappers.items()]
    styles = [t for f, t in (own | around).items() if f.suffix == ".css" or ".config" in f.name]
    table["dark"] = dark_selector(styles)
    if scope := re.search(r"""preflight:\s*\{\s*scope:\s*["']\.([\w-]+)""", "\n".join(styles)):
        table["body_class"] = scope[1]
    return table


def _is_library(package: Path) -> bool:
    """Whether it is the source of a package, rather than an app or something installed."""
    manifest = read_manifest(package)
    is_app = not _FRAMEWORKS.isdisjoint(manifest.get("dependencies") or ())
    has_entry = "exports" in manifest or (_has_root_export(package) and not is_app)
    return has_entry and "node_modules" not in package.parts


def _has_root_export(package: Path) -> bool:
    manifest = read_manifest(package)
    if isinstance(exports := manifest.get("exports"), dict):
        return any(not key.startswith("./") for key in exports)
    return any(key in manifest for key in ("exports", "main", "module"))


def _host_of(package: Path) -> Path:
    """The project that `package` is installed in, or else the package itself."""
    if "node_modules" not in package.parts:
        return package
    return Path(*package.parts[: package.parts.index("node_modules")])


def _users_of(name: str, package: Path) -> list[Path]:
    members = find_workspace(package.resolve()).members.values()
    return [member for member in members if name in dependencies_of(member)]


def shared_folders(app: Path, components: Path | None) -> list[str]:
    """What an app's pages share. The pages themselves would give an agent examples to copy."""
    own = [components] if components and app in components.parents else []
    own = [folder for folder in own if "node_modules" not in folder.parts]
    above = [parent for folder in own for parent in folder.parents if app in parent.parents]
    usual = [parent / name for parent in (app, app / "src", *above) for name in _SHARED_FOLDERS]
    folders = [folder for folder in dict.fromkeys([*usual, *own]) if folder.is_dir()]
    outermost = [folder for folder in folders if set(folders).isdisjoint(folder.parents)]
    return [f"/{folder.relative_to(app).as_posix()}/" for folder in outermost] or ["/package.json"]


def _texts(package: Path) -> dict[Path, str]:
    return {
        file: file.read_text(encoding="utf-8", errors="replace")
        for file in walk(package, depth=5)
        if file.suffix in (".css", ".tsx", ".jsx", ".ts", ".js", ".mjs", ".cjs")
        and not re.search(r"\.(test|spec|stories|module)\.", file.name)
        and "styled-system" not in file.parts
        and file.stat().st_size < MEGABYTE
    }


def _stylesheets(own: dict[Path, str], around: dict[Path, str]) -> list[Path | str]:
    """Tailwind's entry, the package's own before an app's; or else the topmost with tokens."""

    def matching(texts: dict[Path, str], pattern: re.Pattern[str]) -> list[Path]:
        sheets = [f for f, text in texts.items() if f.suffix == ".css" and pattern.search(text)]
        return sorted(sheets, key=lambda f: (len(f.parts), "dist" in f.parts, f.stem != "styles"))

    if entries := matching(own, _TAILWIND_ENTRY) or matching(around, _TAILWIND_ENTRY):
        return [entries[0]]
    tokens = matching(own, _DECLARES_TOKENS)[:1]
    needs_tailwind = any("@theme" in own[sheet] for sheet in tokens)
    return [*(["tailwindcss"] if needs_tailwind else []), *tokens]


def _providers(own: dict[Path, str]) -> dict[str, Path]:
    """The exported providers, the theme's first."""
    exported = {
        name: file
        for file, text in own.items()
        for name in _PROVIDER.findall(text)
        if re.search(
            rf"export\s+((declare\s+)?(function|const|class)\s+|\{{[^}}]*\b){name}\b", text
        )
    }
    # Those of one component, such as a sidebar's, are for the page that uses it to add.
    wanted = [name for name in exported if not re.match(r"Sidebar|Form|Field|Chart", name)]
    if barrels := "".join(text for file, text in own.items() if file.name.startswith("index.")):
        wanted = [name for name in wanted if name in barrels or "export *" in barrels]
    return {name: exported[name] for name in sorted(wanted, key=lambda n: ("Theme" not in n, n))}


def dark_selector(styles: Iterable[str]) -> str:
    text = "\n".join(styles)
    if match := _DARK_SWITCH.search(text):
        if match["attribute"]:
            return f"[{match['attribute']}={match['value']}]"
        return match["class"] if match["class"].startswith(".") else ".dark"
    if "_dark" in text:
        return ".dark"
    return "media" if re.search(r"prefers-color-scheme|light-dark\(", text) else "none"
