"""What a page may count on though the entry does not mount it: a toast's host, and a router."""

import re
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.startup import names
from vektos_pipeline.systems.startup.app import App, Packaged, Written, path_of
from vektos_pipeline.systems.startup.reading import Startup
from vektos_pipeline.toolchain.manifests import dependencies_of
from vektos_pipeline.toolchain.packing import SCRIPTS


@dataclass(frozen=True)
class Host:
    module: Path | str
    export: str
    wraps: bool = False
    """Whether the page goes inside it."""
    stylesheet: str | None = None


_PACKAGED = {
    "sonner": Host("sonner", "Toaster"),
    "react-hot-toast": Host("react-hot-toast", "Toaster"),
    "react-toastify": Host("react-toastify", "ToastContainer"),
    "notistack": Host("notistack", "SnackbarProvider", wraps=True),
    "antd": Host("antd", "App", wraps=True),
    "@mantine/notifications": Host(
        "@mantine/notifications", "Notifications", stylesheet="@mantine/notifications/styles.css"
    ),
}


def router_of(startup: Startup) -> str | None:
    """The package of a router with no routes, inside which the app's links work."""
    dependencies = dependencies_of(startup.root)
    return next((n for n in ("react-router-dom", "react-router") if n in dependencies), None)


def missing_toast_hosts(startup: Startup, system: DesignSystem) -> list[Host]:
    """The system's own, and those of the app's packages, that the entry does not mount."""
    app, dependencies = App(startup.root), dependencies_of(startup.root)
    origins = [mount.origin for mount in startup.mounted]
    mounted = {path_of(origin.module) for origin in origins if not isinstance(origin, Packaged)}
    own = _own_hosts(app, startup, system)
    hosts = [
        host
        for origin, host in own.items()
        if (
            path_of(origin.module) not in mounted
            if isinstance(origin, Written)
            else origin not in origins
        )
    ]
    # An own host is often a package's, with the system's colours.
    files = [*mounted, *(host.module for host in own.values() if isinstance(host.module, Path))]
    texts = "".join(app.load(file).source.data.decode() for file in files)
    for package, host in _PACKAGED.items():
        is_wrapped = re.search(rf"""\b{host.export}\b[^;]*?["']{package}["']""", texts)
        is_mounted = Packaged(package, host.export) in origins
        if package in dependencies and not (is_wrapped or is_mounted):
            hosts += [host] if package != "antd" or system.name == package else []
    return hosts


def _own_hosts(app: App, startup: Startup, system: DesignSystem) -> dict[Packaged | Written, Host]:
    folders = [
        app.resolver.file(startup.entry, f"{system.name}/{n}") for n in ("toaster", "sonner")
    ]
    usual = [app.resolver.file(startup.entry, "@/components/ui/toaster")]
    listed = [
        app.resolver.file(startup.entry, component.module or system.name)
        for component in system.components
        if component.name == "Toaster"
    ]
    found = {}
    for file in filter(None, [*folders, *usual, *listed]):
        origin = app.export(app.load(file), "Toaster") if file.suffix in SCRIPTS else None
        if origin and _can_be_built(app, file, set()):
            found[origin] = Host(file, "Toaster")
    return found


def _can_be_built(app: App, file: Path, seen: set[Path]) -> bool:
    """A file that the app never imports may import what is not there."""
    if file in seen or file.suffix not in SCRIPTS:
        return True
    seen.add(file)
    module, dependencies = app.load(file), dependencies_of(app.root)
    return all(
        _can_be_built(app, target, seen)
        if (target := app.file(module, each.module))
        else names.package_of(each.module) in dependencies
        for each in module.links.imports
    )
