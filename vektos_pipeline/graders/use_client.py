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
    "the first such use. It is for React Server Components alone, so it is off where your app is "
    "not on Next.js's app router.",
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


class Use(NamedTuple):
    place: Place
    what: str
    through: Place | None = None
    """The function in the graded files on which it depends whether the browser is needed."""


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    if system.framework != "next-app" or not _PAGE.search(document.path) or _is_client(document):
        return
    uses = _Uses(document)
    for place, what, through in uses.of(document.path):
        if through is None or (through.file != document.path and uses.need_browser(through)):
            message = f'{what} needs the browser. Start the file with "use client".'
            yield MISSING_USE_CLIENT.at(place, message, value=what, suggestion='"use client"')
            return


class _Uses:
    def __init__(self, page: Document) -> None:
        self._project = page.project
        self._by_file: dict[str, list[Use]] = {}
        self._visited: set[Place] = set()

    def of(self, path: str) -> list[Use]:
        if path not in self._by_file:
            found = _uses_in(self._project.document(path))
            self._by_file[path] = sorted(found, key=lambda use: use.place.start)
        return self._by_file[path]

    def need_browser(self, function: Place) -> bool:
        pending = [function]
        for current in pending:
            if current in self._visited:
                continue
            self._visited.add(current)
            for use in self.of(current.file):
                if current.start <= use.place.start < current.end:
                    if use.through is None:
                        return True
                    pending.append(use.through)
        return False


def _is_client(document: Document) -> bool:
    return "use client" in document.directives


def _uses_in(document: Document) -> Iterator[Use]:
    for place in document.globals(_GLOBALS):
        yield Use(place, place.text)
    for origin, definition, place in document.calls:
        if definition or (origin and _is_client_hook(origin)):
            yield Use(place, re.split("[(<]", place.text, maxsplit=1)[0], definition)
    for element in document.elements:
        for name, attribute in element.props.items():
            is_handler = re.match("on[A-Z]", name) and attribute.value is None
            if is_handler and attribute.place.file == document.path:
                yield Use(attribute.place, name)
        if defined := element.definition:
            place = defined.module.place(defined.node)
            if not _is_client(document.project.document(place.file)):
                yield Use(element.place, f"<{element.name}>", place)


def _is_client_hook(origin: Origin) -> bool:
    name = origin.name.rpartition(".")[2]
    is_hook = bool(_HOOK.fullmatch(name)) and name not in _SERVER_HOOKS
    return is_hook and not origin.module.startswith(_SERVER_MODULES)


GRADER = Grader(name="use-client", rules=[MISSING_USE_CLIENT], check=check)
