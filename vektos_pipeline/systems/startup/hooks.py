"""Says whether a hook works with only the providers that are kept above it."""

from collections.abc import Collection

from vektos_pipeline.syntax.scopes import FUNCTIONS
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.systems.startup import names
from vektos_pipeline.systems.startup.app import App, Packaged, Written, descendants

_DEEPEST = 6


class Hooks:
    def __init__(self, app: App, contexts: Collection[Written]) -> None:
        """`contexts` are the app's own that are mounted, as the calls that create them."""
        self._app = app
        self._contexts = contexts

    def all_work(self, written: Written, depth: int = 0) -> bool:
        calls = (node for node in descendants(written.node) if node.type == "call_expression")
        return all(self.works(written.at(call), depth) for call in calls)

    def works(self, call: Written, depth: int = 0) -> bool:
        """True also for a call of what is no hook, unless it asks a server."""
        name, callee = call.module.method_name(call.node), call.field("function")
        if callee is None or not names.HOOK.fullmatch(name):
            return name != "fetch"
        found = self._app.origin(callee)
        if name in ("useContext", "use"):
            given = [self._app.origin(call.at(node)) for node in arguments(call.node)]
            return all(isinstance(each, Packaged) or each in self._contexts for each in given)
        if isinstance(found, Packaged):
            return _needs_no_app(found)
        if found.node.type in FUNCTIONS:
            return depth < _DEEPEST and self.all_work(found, depth + 1)
        # A store is made by its package.
        first = next((node for node in descendants(found.node) if node.type == "identifier"), None)
        maker = self._app.origin(found.at(first)) if first else None
        return isinstance(maker, Packaged) and _needs_no_app(maker)


def _needs_no_app(hook: Packaged) -> bool:
    return (
        names.STANDALONE_HOOKS.fullmatch(hook.specifier) is not None
        or names.is_ui_package(hook.specifier)
        or hook.name == "useServerInsertedHTML"
    )
