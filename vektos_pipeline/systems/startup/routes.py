"""Finds the layouts that a router puts around an app's pages."""

from collections.abc import Iterator

from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.systems.startup.app import App, Written, descendants, property_of
from vektos_pipeline.systems.startup.jsx import ELEMENTS, attribute_value, children_of

_SHOWN_BY = ("element", "Component", "component")
_DEEPEST = 10


def layouts_of(app: App, routes: Written, depth: int = 0) -> Iterator[Written]:
    """The elements or components around most pages of a router or its routes, outermost first."""
    found = app.origin(routes)
    if not isinstance(found, Written) or depth > _DEEPEST:
        return
    node = found.node
    if node.type == "call_expression" and not arguments(node):
        maker = app.function(found.field("function") or found)
        for returned in maker.module.returned_by(maker.node)[:1] if maker else ():
            yield from layouts_of(app, Written(maker.module, returned), depth + 1) if maker else ()
    elif node.type == "call_expression":
        # A root route that takes a context is made by a second call.
        yield from layouts_of(app, found.at(arguments(node)[0]), depth + 1)
    elif node.type == "array":
        yield from _of_main_route(app, [found.at(item) for item in operands(node)], depth)
    elif tree := property_of(found, "routeTree"):
        yield from _of_route_tree(app, tree, depth)
    elif node.type == "object":
        yield from filter(None, (property_of(found, name) for name in _SHOWN_BY))
        if children := property_of(found, "children"):
            yield from layouts_of(app, children, depth + 1)
    elif node.type in ELEMENTS:
        yield from filter(None, (attribute_value(found, name) for name in _SHOWN_BY))
        yield from _of_main_route(app, children_of(found), depth)


def _of_main_route(app: App, routes: list[Written], depth: int) -> Iterator[Written]:
    """An only route, or else the largest of those that have routes inside."""
    written = [found for found in map(app.origin, routes) if isinstance(found, Written)]
    parents = [route for route in written if property_of(route, "children") or children_of(route)]
    if candidates := written if len(written) == 1 else parents:
        yield from layouts_of(app, max(candidates, key=lambda route: len(route.text)), depth + 1)


def _of_route_tree(app: App, tree: Written, depth: int) -> Iterator[Written]:
    """TanStack Router's tree is a chain of calls on the root route. It may not be generated yet."""
    found = app.origin(tree)
    if isinstance(found, Written) and found.node.type == "call_expression":
        first = next(node for node in descendants(found.node) if node.type == "identifier")
        yield from layouts_of(app, found.at(first), depth + 1)
        return
    for file in sorted(app.root.glob("src/routes/__root.[jt]sx")):
        if isinstance(root := app.export(app.load(file), "Route"), Written):
            yield from layouts_of(app, root, depth + 1)
