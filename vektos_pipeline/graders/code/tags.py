"""Tells the browser which of a page's tags are the design system's components."""

import contextlib

from vektos_pipeline.graders.code.runs import RunFiles
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.syntax.source import Unreadable
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.model import SOLUTION_FOLDER


def system_tags(solution: Solution, run: RunFiles, system: DesignSystem) -> dict[str, str]:
    """The component at each `file:line:column`, as `kit/browser/places.ts` counts those."""
    vocabulary = vocabulary_of(system)
    project = Project(solution.files, vocabulary)
    tags = {}
    for path in project.paths:
        file = f"{SOLUTION_FOLDER}/{path}"
        lines = run.texts.get(file, "").split("\n")
        # The source graders report a file that cannot be read.
        with contextlib.suppress(Unreadable, RecursionError):
            for element in project.document(path).elements:
                if element.origin and vocabulary.owns(element.origin.module):
                    line, column = element.place.span[:2]
                    before = "".join(lines[line - 1 : line])[: column - 1]
                    units = len(before.encode("utf-16-le")) // 2
                    known = vocabulary.component(element)
                    tags[f"{file}:{line}:{units + 1}"] = known.name if known else element.name
    return tags
