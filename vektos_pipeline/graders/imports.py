"""Imports of libraries that do the design system's job."""

from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, remembered, vocabulary_of

FOREIGN_UI = Rule(
    name="foreign-ui",
    explanation="An import of another UI, styling or component library, headless ones included: "
    "one finding for each `import`, `export … from`, `require()`, `import()` or `@import`. Class "
    "helpers (clsx, cva, tailwind-merge, tailwind-variants), icon sets and charts are not foreign. "
    "The system's own sources are exempt.",
    bad='import { Chip } from "@mui/material";',
    good='import { Badge } from "@vektos/ds";\nimport { clsx } from "clsx";',
)


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    for statement in document.imports:
        if _is_foreign(vocabulary, statement.module) and not document.is_in_system:
            yield FOREIGN_UI.at(
                statement.place,
                f"{statement.module} is another UI library. Use the design system instead.",
                value=statement.module,
                around=statement.place,
            )


@remembered
def _is_foreign(vocabulary: Vocabulary, module: str) -> bool:
    if vocabulary.owns(module) or "styled-system/" in module:
        return False
    package = "/".join(module.split("/")[: 2 if module.startswith("@") else 1])
    # What the system's publisher ships beside it, such as its icons, is not another library.
    scope = package.partition("/")[0]
    is_sibling = scope.startswith("@") and vocabulary.system.name.startswith(f"{scope}/")
    if is_sibling or package in words("libraries", "helpers"):
        return False
    engines = {"panda", "tailwind"} - {vocabulary.system.styling}
    names = words("libraries", "foreign").union(
        *(words("libraries", "engines", e) for e in engines)
    )
    return package in names or package.startswith(tuple(n[:-1] for n in names if n[-1] == "*"))


GRADER = Grader(name="imports", rules=[FOREIGN_UI], check=check)
