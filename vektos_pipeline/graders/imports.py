"""Imports of libraries that do the design system's job."""

import re
from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.data import table, words
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of
from vektos_pipeline.syntax.model import Import
from vektos_pipeline.syntax.source import Place

FOREIGN_UI = Rule(
    name="foreign-ui",
    explanation="An import of another UI, styling or component library, headless ones included: "
    "one finding for each `import`, `export … from`, `require()`, `import()` or `@import`. From a "
    "library that the system itself imports, a page may take functions and types, such as sonner's "
    "`toast`, but no components or hooks. A library for one job that the system does not do, such "
    "as a date picker, is fine. Class helpers (clsx, cva, tailwind-merge, "
    "tailwind-variants), icon sets and charts are not foreign. The system's own files are exempt.",
    bad='import { Chip } from "@mui/material";',
    good='import { Badge } from "@vektos/ds";\nimport { clsx } from "clsx";',
)

_HOOK = re.compile(r"use[A-Z]")


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    if document.is_in_system:
        return
    vocabulary = vocabulary_of(system)
    rendered = {
        origin.module: element
        for element in reversed(document.elements)
        if (origin := element.origin or element.wraps) and _is_under(vocabulary, origin.module)
    }
    for statement in document.imports:
        module = statement.module
        if _is_under(vocabulary, module):
            if module in rendered or _takes_a_hook(statement):
                yield _goes_round(module, statement.place)
        elif _is_foreign(vocabulary, module):
            message = f"{module} is another UI library. Use the design system instead."
            yield FOREIGN_UI.at(statement.place, message, value=module, around=statement.place)
    # What came through one of the page's own files has no import here.
    for module in rendered.keys() - {statement.module for statement in document.imports}:
        yield _goes_round(module, rendered[module].place)


def _goes_round(module: str, place: Place) -> Violation:
    message = f"The design system wraps {module}. Use the system's components instead."
    return FOREIGN_UI.at(place, message, value=module, around=place)


def _takes_a_hook(statement: Import) -> bool:
    return any(_HOOK.match(imported.name) for imported in statement.names)


@remembered
def _is_under(vocabulary: Vocabulary, module: str) -> bool:
    """Whether it is a UI library that the system is built on."""
    return _package(module) in vocabulary.system.dependencies and _is_foreign(vocabulary, module)


@remembered
def _is_foreign(vocabulary: Vocabulary, module: str) -> bool:
    if module.startswith(".") or vocabulary.owns(module) or "styled-system/" in module:
        return False
    system, package = vocabulary.system, _package(module)
    # What the system's publisher ships beside it, such as its icons, is not another library.
    scope = package.partition("/")[0]
    is_sibling = scope.startswith("@") and system.name.startswith(f"{scope}/")
    if is_sibling or package in words("libraries", "helpers"):
        return False
    if system.library and package in system.library.packages:
        return False
    if system.components and not _has_its_own(system, package):
        return False
    engines = {"panda", "tailwind"} - {system.styling}
    names = words("libraries", "foreign").union(
        *(words("libraries", "engines", e) for e in engines)
    )
    return package in names or package.startswith(tuple(n[:-1] for n in names if n[-1] == "*"))


def _has_its_own(system: DesignSystem, package: str) -> bool:
    """False for a library that does one job, such as toasts, which the system does not do."""
    jobs = (job for job, names in table("libraries")["jobs"].items() if package in names.split())
    job = next(jobs, None)
    return (
        job is None
        or package in system.dependencies
        or any(re.search(job, component.name) for component in system.components)
    )


def _package(module: str) -> str:
    return "/".join(module.split("/")[: 2 if module.startswith("@") else 1])


GRADER = Grader(name="imports", rules=[FOREIGN_UI], check=check)
