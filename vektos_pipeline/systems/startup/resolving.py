"""Says which of an app's files an import names: by a relative path, or through an alias."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from vektos_pipeline.systems.sources import is_installed
from vektos_pipeline.text import read_text
from vektos_pipeline.toolchain.manifests import read_manifest
from vektos_pipeline.toolchain.packing import file_named
from vektos_pipeline.tsconfig import Aliases, aliases_near

_BUNDLER_CONFIGS = ("vite.config.*", "craco.config.*", "webpack.config.*", "rsbuild.config.*")
# `"@": path.resolve(__dirname, "src")`, or `{ find: "@", replacement: "/src" }`.
_BUNDLER_ALIAS = re.compile(
    r"""["']?(?P<name>[@~#$\w][\w/@-]*)["']?\s*(?::|,\s*replacement\s*:)\s*"""
    r"""(?:(?:`\$\{)?[\w.]+\((?P<call>[^()]*(?:\([^()]*\)[^()]*)?)\)|(?P<text>["']\.?/[^"']*["']))"""
)


class Resolver:
    def __init__(self, root: Path) -> None:
        self.root = root

    def file(self, importer: Path, specifier: str) -> Path | None:
        """None for a package, and for what is missing."""
        specifier = re.split(r"\?|(?<=\w)#", specifier)[0]
        if specifier.startswith("."):
            return file_named(importer.parent / specifier)
        found = map(file_named, self._candidates(specifier))
        return next((file for file in found if file and not is_installed(file)), None)

    def _candidates(self, specifier: str) -> Iterator[Path]:
        if specifier.startswith("/"):
            yield from (self.root / base / specifier[1:] for base in (".", "public"))
        yield from map(Path, self._aliases.expand(specifier))

    @cached_property
    def _aliases(self) -> Aliases:
        usual = {"@/*": [str(self.root / "src/*"), str(self.root / "*")]}
        imports = read_manifest(self.root).get("imports")
        for name, target in imports.items() if isinstance(imports, dict) else ():
            if isinstance(target, str):
                usual[name] = [str(self.root / target)]
        bundler = {name: [str(target)] for name, target in self.bundler_aliases.items()}
        return Aliases({**usual, **bundler, **aliases_near(self.root).paths})

    @cached_property
    def bundler_aliases(self) -> dict[str, Path]:
        """Those that a bundler's configuration spells out. It is read, not run."""
        found: dict[str, Path] = {}
        for config in (file for name in _BUNDLER_CONFIGS for file in sorted(self.root.glob(name))):
            table = read_text(config).partition("alias")[2]
            for alias in _BUNDLER_ALIAS.finditer(table):
                steps = re.findall(r"""["']([^"']*)["']""", alias["call"] or alias["text"] or "")
                target = Path(os.path.normpath(self.root / "/".join(steps).lstrip("/")))
                name = alias["name"].rstrip("/")
                if steps and target.exists() and not is_installed(target):
                    found |= {name: target, f"{name}/*": target / "*"}
        return found
