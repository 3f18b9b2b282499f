"""Pages that need the browser and do not say so."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.syntax.model import Origin
from vektos_pipeline.syntax.source import Place

MISSING_USE_CLIENT = Rule(
    name="missing-use-client",
    explanation="A `page.tsx` that uses state, effects, event handlers or the browser's globals, "
    'and does not open with `"use client"`. It needs the browser just as much when it renders a '
    "component, or calls a hook, from a file that does and has no directive. The finding stands at "
    "the first such use.",
    bad="export default function Page() {\n  const [open] = useState(false);\n"
    "  return <p>{String(open)}</p>;\n}",
    good='"use client";\n\nexport default function Page() {\n  const [open] = useState(false);\n'
    "  return <p>{String(open)}</p>;\n}",
)

_PAGE = re.compile(r"(?:^|[/\\])page\.(?:tsx|jsx|js)$", re.I)
_HOOK = re.compile(r"use[A-Z]\w*|createContext")
_SERVER_HOOKS = ("useId", "useMemo", "useCallback", "useDebugValue")
# Their hooks work on the server too.
_SERVER_MODULES = ("next-intl",)
_GLOBALS = "window|document|localStorage|sessionStorage"


class Need(NamedTuple):
    place: Place
    what: str


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    if not _PAGE.search(document.path) or _is_client(document):
        return
    if need := min(
        _needs(document, {document.path: []}), key=lambda n: n.place.start, default=None
    ):
        message = f'{need.what} needs the browser. Start the file with "use client".'
        yield MISSING_USE_CLIENT.at(need.place, message, value=need.what, suggestion='"use client"')


def _is_client(document: Document) -> bool:
    return "use client" in document.directives


def _needs(document: Document, known: dict[str, list[Need]]) -> Iterator[Need]:
    for place in document.globals(_GLOBALS):
        yield Need(place, place.text)
    for call in document.calls:
        is_hook = call.origin and _is_client_hook(call.origin)
        if is_hook or (call.definition and _holds_a_need(document, call.definition, known)):
            yield Need(call.place, re.split("[(<]", call.place.text)[0])
    for element in document.elements:
        for attribute in element.attributes:
            is_handler = re.match("on[A-Z]", attribute.name) and attribute.value is None
            if is_handler and attribute.place.file == document.path:
                yield Need(attribute.place, attribute.name)
        if (defined := element.definition) and defined.module.source.path != document.path:
            place = defined.module.place(defined.node)
            is_boundary = _is_client(document.project.document(place.file))
            if not is_boundary and _holds_a_need(document, place, known):
                yield Need(element.place, f"<{element.name}>")


def _is_client_hook(origin: Origin) -> bool:
    name = origin.name.rpartition(".")[2]
    is_hook = bool(_HOOK.fullmatch(name)) and name not in _SERVER_HOOKS
    return is_hook and not origin.module.startswith(_SERVER_MODULES)


def _holds_a_need(document: Document, function: Place, known: dict[str, list[Need]]) -> bool:
    """Whether a function of another file needs the browser."""
    if function.file not in known:
        known[function.file] = []  # An import cycle comes back to this.
        known[function.file] = list(_needs(document.project.document(function.file), known))
    return any(function.start <= need.place.start < function.end for need in known[function.file])


GRADER = Grader(name="use-client", rules=[MISSING_USE_CLIENT], check=check)
