"""What an app's entry file adds to a fixture. It is read a layer above, in `systems/startup`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

Resolve = Callable[[Path, str], Path | None]
"""The team's file that an import names, given the importer and the specifier."""


@dataclass(frozen=True)
class Surroundings:
    app: Path | None = None
    written: Mapping[Path, bytes] = field(default_factory=dict)
    """Modules that exist in the stored copy alone."""
    outer: Sequence[tuple[Path | str, str]] = ()
    inner: Sequence[tuple[Path | str, str]] = ()
    """The wrappers outside and inside those of `wrapper`, each as a module and its export."""
    stylesheets: Sequence[Path | str] = ()
    imports: Sequence[Path] = ()
    """Files that are stored with all that they import, whatever `include` says."""
    providers_from: Sequence[Path] = ()
    aliases: Mapping[str, Path] = field(default_factory=dict)
    """Those of the app's bundler."""
    resolve: Resolve | None = None
    dark: str | None = None
    """How the dark theme is switched, unless `[fixture]` says."""
