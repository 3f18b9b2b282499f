"""The `[fixture]` table of an app whose entry file is known."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from vektos_pipeline.systems.discovery.proposal import Proposal
from vektos_pipeline.systems.discovery.token_files import texts_of
from vektos_pipeline.systems.discovery.tree import peek
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.sources import is_installed, shown
from vektos_pipeline.systems.startup import Startup
from vektos_pipeline.systems.startup.app import Packaged
from vektos_pipeline.systems.startup.jsx import attribute_value
from vektos_pipeline.toolchain.guessing import dark_selector, shared_folders


def fixture_of_app(
    root: Path, proposal: Proposal, startup: Startup, system: DesignSystem | None
) -> dict[str, str | list[str]]:
    """For a vektos.toml in `root`. `system` is None if it did not load."""

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path, root)).as_posix()

    table: dict[str, str | list[str]] = {
        "entry": relative(startup.entry),
        "include": shared_folders(startup.root, proposal.components),
    }
    package = proposal.package
    if package and package != startup.root and not is_installed(package):
        table["packages"] = [relative(package)]
    # An adapter switches its library's theme, and a theme object follows the wrapper's `theme`.
    if table["entry"] not in proposal.table["tokens"]:
        tokens = [root / path for path in proposal.table["tokens"]]
        table["dark"] = _dark(startup, tokens, system)
    return table


def describe(startup: Startup) -> str:
    """What a page gets from the entry file, as a sentence."""
    names = [mount.name for mount in startup.mounted if not mount.body or not mount.body.mounts]
    sheets = [shown(sheet) if isinstance(sheet, Path) else sheet for sheet in startup.stylesheets]
    taken = ", ".join(dict.fromkeys([*names, *sheets])) or "no provider and no stylesheet"
    return f"From {shown(startup.entry)}, each page gets {taken}."


def _dark(startup: Startup, token_files: list[Path], system: DesignSystem | None) -> str:
    if switch := next(_next_themes_switches(startup), None):
        return switch
    own = [file for file in token_files if not is_installed(file)]
    own += [sheet for sheet in startup.stylesheets if isinstance(sheet, Path)]
    # A library ships a dark theme whether or not the app ever shows it.
    mentions_dark = any("dark" in peek(file).lower() for file in (*own, *startup.files))
    has_values = system is None or any("dark" in token.values for token in system.tokens)
    if not startup.follows_mode and not (mentions_dark and has_values):
        return "none"
    found = (
        dark_selector([text for file in files for text in texts_of(file)])
        for files in (own, token_files)
    )
    fallback = "media" if startup.follows_mode else "none"
    return next((selector for selector in found if selector != "none"), fallback)


def _next_themes_switches(startup: Startup) -> Iterator[str]:
    for mount in startup.mounted:
        if mount.origin == Packaged("next-themes", "ThemeProvider"):
            # The team's own component passes its props on.
            elements = [each.element for each in startup.mounted if each.element]
            given = (attribute_value(element, "attribute") for element in elements)
            named = re.search(r"[\w-]+", next((each.text for each in given if each), "data-theme"))
            attribute = named[0] if named else "class"
            if any(attribute_value(element, "forcedTheme") for element in elements):
                yield "none"
            yield f"[{attribute}=dark]" if attribute.startswith("data-") else ".dark"
