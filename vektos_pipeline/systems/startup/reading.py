"""Reads an entry file: the providers, theme and stylesheets that every page of the app gets."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.systems.model import Framework
from vektos_pipeline.systems.sources import shown
from vektos_pipeline.systems.startup import names
from vektos_pipeline.systems.startup.app import App, Packaged, Written, path_of
from vektos_pipeline.systems.startup.entry import framework_of, read_html
from vektos_pipeline.systems.startup.installed import built_on
from vektos_pipeline.systems.startup.jsx import attribute_value
from vektos_pipeline.systems.startup.outline import Mount, Outline, Outliner
from vektos_pipeline.systems.startup.routes import layouts_of
from vektos_pipeline.systems.startup.writing import Writer
from vektos_pipeline.toolchain.packing import SCRIPTS
from vektos_pipeline.toolchain.workspaces import owner_of

_RENDERED_ARGUMENT = {"render": 0, "hydrate": 0, "hydrateRoot": 1}


@dataclass(frozen=True)
class Startup:
    entry: Path
    root: Path
    """The folder of the app's package.json."""
    framework: Framework
    providers: str
    """A TSX module, to be resolved as if beside the entry. Its default export takes `children`
    and `theme`, which is `"light"` or `"dark"`, and mounts what the app mounts around its pages."""
    stylesheets: tuple[Path | str, ...]
    """The app's files, and specifiers of those in packages, in the order that they are loaded."""
    packages: tuple[str, ...]
    """The specifiers that the providers come from, outermost first. After a team's own package
    come the libraries that it is built on."""
    mounted: tuple[Mount, ...]
    has_theme_object: bool
    """Whether a package's provider is given an object as its `theme`."""
    follows_mode: bool
    """Whether `providers` drives a switch between light and dark that the app keeps as state."""
    imports: tuple[Path, ...]
    """The app's files that `providers` imports."""
    files: tuple[Path, ...]
    """The scripts that were read."""
    guesses: tuple[str, ...]
    """Sentences on what could not be told."""


def read_startup(entry: Path) -> Startup:
    """It runs nothing. Raises `UserError` for a file that cannot be read."""
    entry = entry.absolute()
    app = App(owner_of(entry) or entry.parent)
    try:
        module = app.load(entry)
        outline = _outline(app, module)
        writer = Writer(app, entry, outline or Outline())
    except RecursionError as error:
        raise UserError(f"{shown(entry)} nests too deeply to be followed. Flatten it.") from error
    guesses = [*writer.guesses]
    if outline is None:
        outline = Outline()
        guesses.append(f"What {shown(entry)} renders was not found, so pages get no providers.")
    if left_out := ", ".join(dict.fromkeys(outline.left_out)):
        guesses.append(f"Taken to be no part of the design system, and left out: {left_out}.")
    if omitted := ", ".join(dict.fromkeys(writer.copier.omitted)):
        guesses.append(f"Only the running app has these options, so they are left out: {omitted}.")

    html = read_html(app.root)
    imports = tuple(dict.fromkeys(writer.copier.files))
    followed = {*map(path_of, outline.modules), *imports}
    sheets = [*(html.stylesheets if html else ()), *_stylesheets(app, module, followed, {entry})]
    stylesheets = tuple(dict.fromkeys(sheets))
    if less := [Path(sheet).name for sheet in stylesheets if str(sheet).endswith(".less")]:
        guesses.append(f"Less is not compiled, so these are left out: {', '.join(less)}.")
        stylesheets = tuple(sheet for sheet in stylesheets if not str(sheet).endswith(".less"))
    return Startup(
        entry=entry,
        root=app.root,
        framework=framework_of(entry, app.root),
        providers=writer.module(stylesheets, html.attributes if html else {}),
        stylesheets=stylesheets,
        packages=tuple(dict.fromkeys(_packages(app, outline))),
        mounted=tuple(outline.mounts),
        has_theme_object=any(map(_is_given_a_theme, outline.mounts)),
        follows_mode=writer.follows_mode,
        imports=imports,
        files=tuple(app.modules),
        guesses=tuple(dict.fromkeys(guesses)),
    )


def _outline(app: App, entry: Module) -> Outline | None:
    outliner = Outliner(app)
    # Module federation starts an app from a second file.
    loaded = (app.imported(entry, each.module) for each in entry.links.imports if not each.names)
    for module in (entry, *filter(None, loaded)):
        rendered = [
            outliner.of(Written(module, given[position]))
            for call in module.calls
            if (position := _RENDERED_ARGUMENT.get(module.method_name(call))) is not None
            and len(given := arguments(call)) > position
        ]
        if rendered:
            fullest = max(rendered, key=lambda outline: len(outline.mounts))
            return Outline(modules=(module,)).around(fullest)
        if module is entry and (layouts := list(_root_layouts(app, entry))):
            return outliner.of_layouts(layouts)
    return None


def _root_layouts(app: App, entry: Module) -> Iterator[Written]:
    for name in ("Layout", "default", "Route"):
        if isinstance(found := app.export(entry, name), Written):
            yield from layouts_of(app, found) if name == "Route" else [found]


def _stylesheets(
    app: App, module: Module, followed: Collection[Path], seen: set[Path]
) -> Iterator[Path | str]:
    """Those of the entry, of the files on the way to the pages, and of files that only set up."""
    for each in module.links.imports:
        file = app.file(module, each.module)
        if names.STYLESHEET.search(each.module) and (file is None or file.suffix not in SCRIPTS):
            is_missing = file is None and each.module.startswith((".", "@/", "~/"))
            yield from () if is_missing else [file or each.module.removesuffix("?url")]
        elif file and file not in seen and file.suffix in SCRIPTS:
            is_setup = not each.names and each.place.text.startswith("import ")
            if file in followed or is_setup or (file.stem == "index" and file in app.modules):
                seen.add(file)
                yield from _stylesheets(app, app.load(file), followed, seen)


def _packages(app: App, outline: Outline) -> Iterator[str]:
    specifiers = [m.origin.specifier for m in outline.mounts if isinstance(m.origin, Packaged)]
    yield from specifiers
    for package in dict.fromkeys(map(names.package_of, specifiers)):
        if not names.LIBRARIES.search(package):
            yield from filter(names.LIBRARIES.search, built_on(package, app.root))


def _is_given_a_theme(mount: Mount) -> bool:
    theme = attribute_value(mount.element, "theme") if mount.element else None
    is_toast = names.PACKAGED_TOAST_HOST.search(mount.name)
    if theme is None or is_toast or not isinstance(mount.origin, Packaged):
        return False
    return theme.node.type not in ("string", "template_string")
