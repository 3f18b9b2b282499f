"""Builds a design system from `[design_system]`. This is the slow path, behind the cache."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from vektos_pipeline.config.file import ConfigFile, Key
from vektos_pipeline.config.fixture import entry_of
from vektos_pipeline.config.system import LAYOUT, SystemOptions
from vektos_pipeline.config.validation import section
from vektos_pipeline.systems import conventions
from vektos_pipeline.systems.components import ComponentSources, with_components
from vektos_pipeline.systems.entries import Entry, find_entries
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.rules import read_rule
from vektos_pipeline.systems.sources import Sources, is_installed
from vektos_pipeline.systems.startup.framework import detect_framework
from vektos_pipeline.systems.tokens.loading import JSON_SUFFIXES, load_tokens
from vektos_pipeline.text import suggest

_STORIES = (".stories.tsx", ".stories.jsx", ".stories.ts", ".stories.js")
_UNNAMED = "design-system"


def build_system(config: ConfigFile, name: str | None, sources: Sources) -> DesignSystem:
    """The system that `config` describes, under `name` or else under its package's."""
    return _Builder(config, section(config, "design_system", SystemOptions), sources).build(name)


@dataclass(frozen=True)
class _Builder:
    config: ConfigFile
    options: SystemOptions
    sources: Sources

    def build(self, name: str | None) -> DesignSystem:
        token_files, entries = self._token_files(), self._entries()
        stories = self._files(("stories",), self.options.stories, _STORIES)
        pages = self._files(("rules",), self.options.rules, (".md", ".mdx"))
        rules = (read_rule(page, self.sources.text(page)) for page in pages)
        system = load_tokens(token_files, self.options, self.sources)

        package = self._package_name(entries[0].file) if entries else None
        name = name or package or next(iter(self.options.imports), _UNNAMED)
        generated = next(iter(system.packages), "styled-system")
        protected = (
            *conventions.PROTECTED_PATHS,
            *system.protected_paths,
            *self._own_paths([*token_files, *(entry.file for entry in entries)]),
            *self.options.protected_paths,
        )
        sheets = [file for file in token_files if file.suffix.lower() in (".css", ".scss")]
        system = replace(
            system,
            name=name,
            framework=self.options.framework
            or detect_framework(entry_of(self.config), self.sources),
            packages=tuple(dict.fromkeys([name, *self.options.imports, *system.packages])),
            layout_props=self._layout_props(system),
            protected_paths=tuple(dict.fromkeys(protected)),
            own_paths=tuple(dict.fromkeys(self._own_paths([*sheets, *(e.file for e in entries)]))),
            rules=tuple(filter(None, rules)),
        )
        if entries:
            library = ComponentSources(entries, stories, generated, self.options.restylable)
            system = with_components(system, library, self.sources)
            if not system.components:
                remedy = "Name the package's folder, or the module that exports them."
                raise self._error(("components",), f"no component is exported there. {remedy}")
        return self._with_kinds(self._with_what_may_be_set(system))

    def _error(self, key: Key, problem: str) -> Exception:
        return self.config.error(("design_system", *key), problem)

    def _files(self, key: Key, patterns: Sequence[str], endings: tuple[str, ...]) -> list[Path]:
        """The files that `patterns` name. Of a folder, those with one of `endings`."""
        files: list[Path] = []
        for written in patterns:
            path = self.sources.path(written)
            if path.is_dir():
                inside = self.sources.glob(path / "**" / "*")
                found = [file for file in inside if file.name.lower().endswith(endings)]
            else:
                found = self.sources.glob(path)
            if not found:
                raise self._error(key, self._nothing_at(written))
            files += found
        return list(dict.fromkeys(files))

    def _nothing_at(self, written: str) -> str:
        remedy = "Install the packages" if "node_modules" in written else "Correct the path"
        return f"nothing was found at {written}. {remedy}: it is relative to {self.config.root}."

    def _token_files(self) -> dict[Path, str | None]:
        endings = (*JSON_SUFFIXES, ".css")
        files: dict[Path, str | None] = dict.fromkeys(
            self._files(("tokens",), self.options.tokens, endings)
        )
        for theme, patterns in self.options.themes.items():
            files |= dict.fromkeys(self._files(("themes", theme), patterns, endings), theme.lower())
        if not files:
            raise self._error(("tokens",), "this is empty. Name the files that declare the tokens.")
        return files

    def _entries(self) -> list[Entry]:
        entries: list[Entry] = []
        for written in self.options.components:
            if not (found := find_entries(self.sources.path(written), self.sources)):
                raise self._error(("components",), self._nothing_at(written))
            entries += found
        return entries

    def _package_name(self, file: Path) -> str | None:
        """That of the nearest named package that holds `file`."""
        names = (self.sources.manifest(folder).get("name") for folder in file.parents)
        return next((name for name in names if isinstance(name, str)), None)

    def _own_paths(self, files: Sequence[Path]) -> list[str]:
        """Patterns for the token files, and for the folders of components that pages are not in."""
        root = self.config.root
        patterns = []
        for file in files:
            if file.is_relative_to(root) and not is_installed(file):
                is_code = file.suffix in (".tsx", ".jsx") or file.name.startswith("index.")
                whole = is_code and file.parent not in (root, root / "src", root / "app")
                path = (file.parent if whole else file).relative_to(root).as_posix()
                patterns.append(f"/{path}/" if whole else f"/{path}")
        return patterns

    def _layout_props(self, system: DesignSystem) -> tuple[str, ...]:
        given = self.options.layout_props
        if given is None:
            return conventions.PANDA_LAYOUT_PROPS if system.styling == "panda" else ()
        if isinstance(given, tuple):
            return given
        module = self._files(("layout_props",), [given], (".ts", ".js"))[0]
        code = re.sub(r"//.*|/\*(?s:.*?)\*/", "", self.sources.text(module))
        if not (array := re.search(r"""=\s*\[\s*(["'][^\]]*)\]""", code)):
            raise self._error(("layout_props",), f"{given} holds no list of names. List them here.")
        return tuple(re.findall(r"""["']([\w-]+)["']""", array[1]))

    def _with_what_may_be_set(self, system: DesignSystem) -> DesignSystem:
        """Of the patterns that match a component, the longest wins."""
        named = {component.name: component for component in system.components}
        for pattern in sorted(self.options.may_set, key=len):
            given = self.options.may_set[pattern]
            aspects = {part for each in given for part in (LAYOUT if each == "layout" else [each])}
            if not (names := [name for name in named if fnmatchcase(name, pattern)]):
                problem = f"the system has no component {pattern!r}. {suggest(pattern, named)}"
                raise self._error(("may_set", pattern), problem)
            named |= {name: replace(named[name], may_set=tuple(sorted(aspects))) for name in names}
        return replace(system, components=tuple(named.values()))

    def _with_kinds(self, system: DesignSystem) -> DesignSystem:
        names = {name for c in system.components for name in (c.name, c.name.split(".")[0])}
        chosen = {kind: name for kind, name in system.kinds.items() if not name or name in names}
        usual = {**conventions.usual_kinds(system.components), **chosen}
        kinds = self._overridden("kinds", usual, names)
        usual = {
            tag: kinds[kind] for tag, kind in conventions.ELEMENT_KINDS.items() if kind in kinds
        }
        elements = self._overridden("native_elements", usual, names)
        return replace(system, kinds=kinds, native_elements=elements)

    def _overridden(
        self, key: str, usual: Mapping[str, str], names: Collection[str]
    ) -> dict[str, str]:
        """`usual` with the configured table over it, in which `""` takes an entry away."""
        given: Mapping[str, str] = getattr(self.options, key)
        for entry, name in given.items():
            if name and names and name not in names:
                problem = f"the system has no component {name!r}. {suggest(name, names)}"
                raise self._error((key, entry), problem)
        return {entry: name for entry, name in {**usual, **given}.items() if name}
