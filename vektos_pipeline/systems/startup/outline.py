"""Follows an app's JSX from its entry to its pages, and keeps what styles them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tree_sitter import Node

from vektos_pipeline.syntax.module import Module
from vektos_pipeline.syntax.scopes import FUNCTIONS
from vektos_pipeline.syntax.script import arguments, unwrapped
from vektos_pipeline.systems.startup import names
from vektos_pipeline.systems.startup.app import App, Packaged, Written
from vektos_pipeline.systems.startup.installed import has_components
from vektos_pipeline.systems.startup.jsx import (
    ELEMENTS,
    attribute_value,
    attributes_of,
    children_of,
    tag_of,
)
from vektos_pipeline.systems.startup.routes import layouts_of

_DEEPEST = 25
_SHOWS_PAGES = re.compile(r"\bchildren\b|<(Outlet|Component|Routes?|Switch|RouterProvider)\b")
_MAY_SHOW_PAGES = re.compile(r"<[\w.]*(App|Root|Main|Rout|Layout|Shell|Provider|Theme)|\brout")


@dataclass(frozen=True)
class Mount:
    """A component that is kept."""

    tag: Written
    element: Written | None
    """None where a router is given the component itself."""
    origin: Packaged | Written
    name: str
    body: "Outline | None" = None
    """What is kept inside one of the app's own components."""
    function: Written | None = None
    before: "tuple[Mount, ...]" = ()
    after: "tuple[Mount, ...]" = ()
    """Its children that stand beside the page, such as a toast's host."""


@dataclass(frozen=True)
class Outline:
    """What one component, or the entry, puts around the pages."""

    wrappers: tuple[Mount, ...] = ()
    """Outermost first."""
    before: tuple[Mount, ...] = ()
    after: tuple[Mount, ...] = ()
    """What stands beside the outermost wrapper."""
    passes_children: bool = False
    is_complete: bool = True
    """Whether no component was left out."""
    left_out: tuple[str, ...] = ()
    """The providers among those."""
    documents: tuple[Written, ...] = ()
    """Its `<html>` and `<body>`."""
    modules: tuple[Module, ...] = ()
    """The files on the way to the pages."""

    @property
    def mounts(self) -> list[Mount]:
        """All that is kept, inside the app's own components too."""
        beside = [each for m in self.wrappers for each in (*m.before, *m.after)]
        own = [*self.before, *self.wrappers, *beside, *self.after]
        return [each for m in own for each in (m, *(m.body.mounts if m.body else ()))]

    def around(self, inner: "Outline") -> "Outline":
        wrappers, before, after = self.wrappers, self.before, self.after
        if wrappers:
            last = wrappers[-1]
            last = replace(last, before=last.before + inner.before, after=inner.after + last.after)
            wrappers = (*wrappers[:-1], last)
        else:
            before, after = before + inner.before, inner.after + after
        return Outline(
            wrappers + inner.wrappers,
            before,
            after,
            inner.passes_children,
            self.is_complete and inner.is_complete,
            self.left_out + inner.left_out,
            self.documents + inner.documents,
            self.modules + inner.modules,
        )


class Outliner:
    def __init__(self, app: App) -> None:
        self._app = app
        self._bodies: dict[tuple[Module, Node], Outline] = {}
        self._following: set[tuple[Module, Node]] = set()

    def of(self, written: Written) -> Outline:
        """The outline of an expression that is rendered."""
        written = written.at(unwrapped(written.node))
        node, key = written.node, (written.module, written.node)
        if node.type in ELEMENTS:
            return self._element(written)
        if written.text.rpartition(".")[2] == "children":
            return Outline(passes_children=True)
        if key in self._following:
            return Outline()
        self._following.add(key)
        try:
            return self._expression(written)
        finally:
            self._following.remove(key)

    def of_layouts(self, layouts: Sequence[Written]) -> Outline:
        """The outline of elements and components that are put inside each other."""
        outline = Outline()
        for layout in layouts:
            is_element = unwrapped(layout.node).type in ELEMENTS
            outline = outline.around(self.of(layout) if is_element else self._own(layout, None))
        return outline

    def _expression(self, written: Written) -> Outline:
        module, node = written.module, written.node
        if node.type == "identifier":
            found = self._app.origin(written)
            is_followed = isinstance(found, Written) and found.node != node
            return self.of(found) if isinstance(found, Written) and is_followed else Outline()
        if node.type in FUNCTIONS:
            return self._fullest([written.at(each) for each in module.returned_by(node)])
        if node.type == "call_expression":
            given = [written.at(each) for each in arguments(node)]
            if given and module.method_name(node) == "useRoutes":
                return self._routed(given[0])
            return self._fullest(given)
        return self._fullest(list(_branches(written)))

    def _fullest(self, choices: list[Written]) -> Outline:
        """Of the things that may be rendered, the one that is not a spinner or a sign-in page."""
        outlines = map(self.of, choices)
        return max(outlines, key=lambda o: (len(o.mounts), o.passes_children), default=Outline())

    def _routed(self, routes: Written) -> Outline:
        outline = self.of_layouts(list(layouts_of(self._app, routes)))
        return replace(outline, passes_children=False, is_complete=False)

    def _element(self, element: Written) -> Outline:
        tag = tag_of(element)
        if tag is None or re.fullmatch(r"[a-z][\w-]*", tag.text):
            is_document = tag is not None and tag.text in ("html", "body")
            outer = Outline(documents=(element,) if is_document else ())
            return outer.around(self._children(element))
        origin = self._app.origin(tag)
        if isinstance(origin, Written):
            return self._own(tag, element).around(self._children(element))
        if names.ROUTERS.fullmatch(origin.specifier):
            if router := attribute_value(element, "router"):
                return self._routed(router)
            if origin.name in ("Routes", "Switch"):
                return self._routed(element)
        if self._styles_pages(origin, element):
            outer = Outline((Mount(tag, element, origin, origin.name),))
        else:
            outer = Outline() if origin.specifier == "react" else _without(origin.name)
        return outer.around(self._children(element))

    def _styles_pages(self, origin: Packaged, element: Written) -> bool:
        if names.is_app_package(origin.specifier) or names.LOCAL.search(origin.name):
            return False
        if not names.PROVIDER.search(origin.name):
            return False
        return (
            names.is_ui_package(origin.specifier)
            or names.STYLING.search(origin.name) is not None
            or any(name in names.THEME_PROPS for name, _ in attributes_of(element))
            or has_components(names.package_of(origin.specifier), self._app.root)
        )

    def _own(self, tag: Written, element: Written | None) -> Outline:
        origin = self._app.origin(tag)
        function = self._app.function(tag)
        declared = function and function.field("name")
        name = (declared or tag).text
        is_wanted = _is_styling_provider(f"{tag.text} {name}")
        if function is None:
            is_kept = is_wanted and element is not None
            return Outline((Mount(tag, element, origin, name),)) if is_kept else _without(name)
        body = self._body(function)
        found = replace(body, wrappers=(), before=(), after=(), documents=())
        if body.mounts or body.documents or (is_wanted and body.passes_children):
            return replace(found, wrappers=(Mount(tag, element, origin, name, body, function),))
        if body.passes_children and names.PROVIDER.search(name):
            # It is named itself, not by the contexts inside it.
            found = replace(found, left_out=(), modules=())
        return found.around(_without(name))

    def _body(self, function: Written) -> Outline:
        key = (function.module, function.node)
        if key not in self._bodies and len(self._following) < _DEEPEST:
            self._bodies[key] = Outline(modules=(function.module,)).around(self.of(function))
        return self._bodies.get(key, Outline())

    def _children(self, element: Written) -> Outline:
        children = children_of(element)
        if not children:
            given = attribute_value(element, "children")
            spreads = any(not name for name, _ in attributes_of(element))
            return self.of(given) if given else Outline(passes_children=spreads)
        hosts = {child: tuple(self._hosts(child)) for child in children}
        content = [c for c in children if not hosts[c] or _SHOWS_PAGES.search(c.text)]
        main = _main(content)
        position = children.index(main) if main else len(children)
        beside = Outline(
            before=tuple(host for child in children[:position] for host in hosts[child]),
            after=tuple(host for child in children[position + 1 :] for host in hosts[child]),
            is_complete=all(child is main or "<style" in child.text for child in content),
        )
        return beside.around(self.of(main) if main else Outline())

    def _hosts(self, child: Written) -> Iterator[Mount]:
        """The global styles and hosts of toasts that a child is, or only holds."""
        if child.node.type not in ELEMENTS:
            yield from (host for branch in _branches(child) for host in self._hosts(branch))
            return
        tag, inner = tag_of(child), children_of(child)
        origin = self._app.origin(tag) if tag else None
        if tag and origin and not any(each.node.type in ELEMENTS for each in inner):
            name = origin.name if isinstance(origin, Packaged) else tag.text
            if _is_host(name, origin) and all(each.node.type in FUNCTIONS for each in inner):
                yield Mount(tag, child, origin, name)
        elif tag is None or re.search("Suspense|Portal|Fragment|ClientOnly", tag.text):
            found = [list(self._hosts(each)) for each in inner]
            yield from (host for hosts in found for host in hosts if all(found))


def _main(content: list[Written]) -> Written | None:
    """The child in which the pages are shown."""
    if len(content) == 1:
        return content[0]
    for pattern in (_SHOWS_PAGES, _MAY_SHOW_PAGES):
        if matching := [child for child in content if pattern.search(child.text)]:
            return max(matching, key=lambda child: len(child.text))
    return None


def _branches(written: Written) -> Iterator[Written]:
    for name in ("consequence", "alternative", "right"):
        if branch := written.field(name):
            yield branch.at(unwrapped(branch.node))


def _without(name: str) -> Outline:
    is_provider = re.search(r"(?<!\.)Providers?$", name) is not None
    return Outline(is_complete=False, left_out=(name,) if is_provider else ())


def _is_styling_provider(name: str) -> bool:
    is_styling = names.STYLING.search(name) or names.SETTINGS.search(name)
    return bool(is_styling and names.PROVIDER.search(name) and not names.LOCAL.search(name))


def _is_host(name: str, origin: Packaged | Written) -> bool:
    if isinstance(origin, Written):
        return bool(names.TOAST_HOST.search(name) or names.GLOBAL_STYLES.search(name))
    is_host = names.PACKAGED_TOAST_HOST.search(name) or names.GLOBAL_STYLES.search(name)
    return bool(is_host) and not names.is_app_package(origin.specifier)
