"""Turns `entry` under `[fixture]` into the wrappers and stylesheets that a page is built with."""

from collections.abc import Iterable
from pathlib import Path

from vektos_pipeline.systems.libraries import ADAPTERS, library_of
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.startup.hosts import missing_toast_hosts, router_of
from vektos_pipeline.systems.startup.reading import Startup
from vektos_pipeline.systems.startup.resolving import Resolver
from vektos_pipeline.systems.startup.templates import render, specifier_of
from vektos_pipeline.toolchain.recipe import ADAPTER_FOLDER
from vektos_pipeline.toolchain.surroundings import Surroundings


def surroundings_of(
    startup: Startup, system: DesignSystem, sources: Iterable[Path]
) -> Surroundings:
    """`sources` are the team's files that the system was loaded from."""
    folder, resolver = startup.entry.parent, Resolver(startup.root)
    written = {folder / "vektos-providers.tsx": startup.providers}
    router = router_of(startup)
    outer: list[tuple[Path | str, str]] = [(router, "BrowserRouter")] if router else []
    outer += [(file, "default") for file in written]
    inner: list[tuple[Path | str, str]] = []

    used = [
        *system.packages,
        *startup.packages,
        *(system.library.packages if system.library else ()),
    ]
    if system.library and (adapter := library_of(used)):
        for file in (adapter.file, ADAPTERS / "adapter.ts"):
            written[folder / ADAPTER_FOLDER / file.name] = file.read_text(encoding="utf-8")
        inner.append((folder / ADAPTER_FOLDER / adapter.file.name, "default"))
    if hosts := missing_toast_hosts(startup, system):
        named = [(specifier_of(host.module, startup.entry), host) for host in hosts]
        written[folder / "vektos-toasts.tsx"] = render("hosts.tsx.j2", hosts=named)
        inner.append((folder / "vektos-toasts.tsx", "default"))

    # The files that were only read on the way to the providers hold the app's own pages.
    components = {f for f in sources if startup.root in f.parents} - set(startup.files)
    has_dark_theme = startup.follows_mode or any("dark" in t.values for t in system.tokens)
    return Surroundings(
        app=startup.root,
        written={file: text.encode() for file, text in written.items()},
        outer=outer,
        inner=inner,
        stylesheets=[*startup.stylesheets, *(h.stylesheet for h in hosts if h.stylesheet)],
        imports=[
            *startup.imports,
            *sorted(components),
            *(host.module for host in hosts if isinstance(host.module, Path)),
        ],
        providers_from=[startup.entry, *startup.imports],
        aliases=resolver.bundler_aliases,
        resolve=resolver.file,
        dark=("media" if has_dark_theme else "none") if system.library else None,
    )
