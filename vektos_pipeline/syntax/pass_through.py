"""How values pass through the functions of JavaScript and React that hand them on unchanged."""

from collections.abc import Iterator

from tree_sitter import Node

from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.syntax.script import arguments
from vektos_pipeline.syntax.steps import ANY, Unfold
from vektos_pipeline.syntax.values import Invoke, Path, Value

ITERATORS = frozenset({"map", "flatMap", "forEach"})
"""Methods that call their first argument with each item."""

Lead = tuple[Value, Path]

_SAME = frozenset(
    {"filter", "slice", "sort", "toSorted", "reverse", "toReversed", "concat", "flat", "values"}
    | {"trim", "toString", "toLowerCase", "toUpperCase", "valueOf"}
)
_ONE_ITEM = frozenset({"find", "findLast", "at", "pop", "shift", "get"})
BUILT_IN_METHODS = (
    ITERATORS | _SAME | _ONE_ITEM | {"join", "reduce", "format", "includes", "toFixed"}
)
"""Common enough that it pays not to ask whether they are a style function."""

_FIRST_ARGUMENT = frozenset(
    {"Object.freeze", "Object.seal", "structuredClone", "String", "String.raw", "Array.from"}
    | {"Object.values", "useCallback", "memo", "forwardRef", "useDeferredValue"}
)


def through_method(name: str, call: Value, receiver: Node, path: Path) -> Iterator[Lead]:
    """Where `path` leads in the result of a method of arrays, maps or strings."""
    given = [call.at(node) for node in arguments(call.node)]
    if name in _SAME:
        yield call.at(receiver), _any_position(path)
        if name == "concat":
            yield from ((extra, _any_position(path)) for extra in given)
    elif name in _ONE_ITEM:
        yield call.at(receiver), (ANY, *path)
    elif name == "join" and path == (Unfold(),):
        yield call.at(receiver), path
    elif name in ("map", "flatMap") and given and (inside := item_path(path)) is not None:
        yield given[0], (Invoke(), *inside)


def through_function(origin: Origin, call: Value, path: Path) -> list[Lead]:
    """Where `path` leads in the result of a well-known function. Empty for any other."""
    if origin.module not in ("", "react"):
        return []
    name = origin.name.removeprefix("default.").removeprefix("React.")
    given = [call.at(node) for node in arguments(call.node)]
    if not given:
        return []
    first, head, rest = given[0], path[0] if path else None, path[1:]
    if name in _FIRST_ARGUMENT:
        return [(first, _any_position(path))]
    if name in ("Math.min", "Math.max"):
        return [(each, path) for each in given]
    if name == "Object.assign":
        return [(each, path) for each in (given if path else given[:1])]
    if name == "Object.entries" and rest[:1] == ("1",):
        return [(first, (ANY, *rest[1:]))]
    if name == "useMemo":
        return [(first, (Invoke(), *path))]
    if name == "useState" and head == "0":
        is_lazy = first.node.type == "arrow_function"
        return [(first, (Invoke(), *rest) if is_lazy else rest)]
    if (name, head) in (("useRef", "current"), ("createContext", "<value>")):
        return [(first, rest)]
    if name == "useContext":
        return [(first, ("<value>", *path))]
    return []


def item_path(path: Path) -> Path | None:
    """What is left of a path into an array once an item is chosen. None if it chooses none."""
    if not path:
        return None
    if isinstance(path[0], Unfold):
        return path
    return path[1:] if path[0] is ANY or (isinstance(path[0], str) and path[0].isdigit()) else None


def _any_position(path: Path) -> Path:
    return (ANY, *path[1:]) if path and isinstance(path[0], str) and path[0].isdigit() else path
