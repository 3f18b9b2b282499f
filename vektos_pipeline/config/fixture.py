"""The `[fixture]` table: how a page is built with a team's own design system."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.config.values import Texts

_CLASS = re.compile(r"\.([\w-]+)")
_ATTRIBUTE = re.compile(r"""\[([a-zA-Z][\w-]*)(?:=(["']?)([\w-]+)\2)?\]""")


def dark_switch(selector: str) -> tuple[str, str] | None:
    """The attribute and value on `<html>` that `selector` matches; None for `media` and `none`."""
    if match := _CLASS.fullmatch(selector):
        return "class", match[1]
    if match := _ATTRIBUTE.fullmatch(selector):
        return match[1], match[3] or ""
    if selector in ("media", "none"):
        return None
    raise ValueError(
        f"should be a class such as '.dark', an attribute such as '[data-theme=dark]', "
        f"'media' or 'none', but is {selector[:80]!r}."
    )


def _checked_switch(selector: str) -> str:
    dark_switch(selector)
    return selector


class FixtureOptions(Section):
    """Paths are relative to vektos.toml."""

    entry: str | None = None
    """The app's entry file or root layout, whose providers and stylesheets every page gets."""
    packages: Texts = ()
    """The folders of the system's own packages."""
    template: str | None = None
    """The project that a page is put into."""
    include: Texts = ()
    """Which of the template's files are taken, as patterns in the manner of .gitignore."""
    setup: str | None = None
    """The shell command that installs the dependencies. By default it follows the lock file."""
    wrapper: Texts = ()
    """Components around the page, outermost first: `file`, `file#Export` or `package#Export`."""
    css: Texts = ()
    """Stylesheets, as files or as a package's exports."""
    dark: Annotated[str, AfterValidator(_checked_switch)] = "[data-theme=dark]"
    body_class: str = ""


def read_fixture(config: ConfigFile) -> FixtureOptions | None:
    """The table, or None where the file has none."""
    if "fixture" not in config.data:
        return None
    options = section(config, "fixture", FixtureOptions)
    has_app = options.template is not None or options.entry is not None
    if not options.packages and not has_app:
        raise config.error(
            ("fixture",),
            'it names no code. Add the app\'s `entry` file, `packages = ["path/to/ui"]`, or the '
            "`template` of a project that depends on the system.",
        )
    if options.include and not has_app:
        raise config.error(("fixture", "include"), "it chooses a template's files. Add `template`.")
    return options


def entry_of(config: ConfigFile) -> Path | None:
    """The file that `entry` names."""
    options = read_fixture(config) if "entry" in _table(config) else None
    if options is None or options.entry is None:
        return None
    entry = (config.root / options.entry.replace("\\", "/")).resolve()
    if not entry.is_file() or not re.fullmatch(r"\.[cm]?[jt]sx?", entry.suffix, re.I):
        problem = f"{options.entry!r} is no script. Name the app's entry file or root layout."
        raise config.error(("fixture", "entry"), problem)
    if not any((folder / "package.json").is_file() for folder in entry.parents):
        problem = f"no folder above {options.entry!r} has a package.json. Add the app's."
        raise config.error(("fixture", "entry"), problem)
    return entry


def _table(config: ConfigFile) -> Mapping[str, object]:
    table = config.data.get("fixture")
    return table if isinstance(table, Mapping) else {}
