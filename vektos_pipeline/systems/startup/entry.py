"""Finds the file that an app starts from, and tells which framework runs it."""

import os
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from vektos_pipeline.systems.model import Framework
from vektos_pipeline.text import read_text
from vektos_pipeline.toolchain.manifests import dependencies_of

_SUFFIXES = (".tsx", ".jsx", ".ts", ".js", ".mjs")
_PAGES = ("index.html", "public/index.html", "src/index.html", "client/index.html")
_MOUNTS = re.compile(r"\b(createRoot|hydrateRoot|render|hydrate)\s*\(|bootstrap[\"']")
_ROUTER_FRAMEWORKS = {"@remix-run/react", "@react-router/dev", "@tanstack/react-start"}


@dataclass
class HtmlPage(HTMLParser):
    """What an app's index.html loads, and the attributes of its `<html>` and `<body>`."""

    folder: Path
    scripts: list[Path] = field(default_factory=list)
    stylesheets: list[Path] = field(default_factory=list)
    attributes: dict[str, dict[str, str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__init__()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag in ("html", "body"):
            self.attributes[tag] = given
        elif tag == "script" and given.get("type", "").lower() == "module":
            self.scripts += self._local(given.get("src", ""))
        elif tag == "link" and given.get("rel", "").lower() == "stylesheet":
            self.stylesheets += self._local(given.get("href", ""))

    def _local(self, url: str) -> list[Path]:
        name = url.removeprefix("%PUBLIC_URL%").partition("?")[0].lstrip("/")
        places = (Path(os.path.normpath(self.folder / base / name)) for base in (".", "public"))
        return [file for file in places if os.path.isfile(file)][:1]  # noqa: PTH113 (any length)


def read_html(app_root: Path) -> HtmlPage | None:
    for file in (app_root / name for name in _PAGES):
        if file.is_file():
            page = HtmlPage(file.parent)
            page.feed(read_text(file))
            return page
    return None


def find_entry(app_root: Path) -> Path | None:
    """The entry file or root layout of the app in `app_root`; None if it holds no React app."""
    dependencies = dependencies_of(app_root)
    layouts = _scripts(app_root, "app/layout", "app/*/layout", "app/*/*/layout")
    # A root layout may only pass its children on, to one under `[locale]` or a route group.
    documents = [file for file in layouts if re.search("<(html|body)", read_text(file))]
    next_js = [*documents, *_scripts(app_root, "pages/_app"), *layouts]
    roots = _scripts(app_root, "app/root", "root", "routes/__root", "app/routes/__root")
    page = read_html(app_root)
    loaded = [file for file in (page.scripts if page else ()) if file.suffix in _SUFFIXES]
    usual = [*loaded, *_scripts(app_root, "main", "index", "client", "entry-client")]
    mounting = [file for file in usual if _MOUNTS.search(read_text(file))]
    if "next" in dependencies:
        found = [*next_js, *mounting]
    elif not _ROUTER_FRAMEWORKS.isdisjoint(dependencies):
        found = [*roots, *mounting]
    else:
        found = [*mounting, *loaded, *documents, *roots]
    return found[0] if found else None


def framework_of(entry: Path, app_root: Path) -> Framework:
    dependencies = dependencies_of(app_root)
    if entry.stem == "layout":
        return "next-app"
    if entry.stem == "_app":
        return "next-pages"
    if entry.stem == "root":
        return "react-router"
    is_vite = "vite" in dependencies or (app_root / "index.html").is_file()
    return "vite" if is_vite else "react"


def _scripts(app_root: Path, *stems: str) -> list[Path]:
    patterns = (
        f"{base}{stem}{end}" for stem in stems for base in ("src/", "") for end in _SUFFIXES
    )
    return [file for pattern in patterns for file in sorted(app_root.glob(pattern))]
