"""A page's JSX tags, by the `file:line:column` at which `kit/browser/places.ts` knows them."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence

from vektos_pipeline.graders.code.runs import RunFiles
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.violation import Box, Region, Solution
from vektos_pipeline.syntax.applied import applied_by_prop, applied_by_wrapper
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.syntax.source import Place, Unreadable
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.model import SOLUTION_FOLDER


class Tags:
    def __init__(self, solution: Solution, run: RunFiles, system: DesignSystem) -> None:
        self._vocabulary = vocabulary_of(system)
        self._project = Project(solution.files, self._vocabulary)
        self._elements: dict[str, Element] = {}
        for path in self._project.paths:
            file = f"{SOLUTION_FOLDER}/{path}"
            lines = run.texts.get(file, "").split("\n")
            # The source graders report a file that cannot be read.
            with contextlib.suppress(Unreadable, RecursionError):
                for element in self._project.document(path).elements:
                    line, column = element.place.span[:2]
                    before = "".join(lines[line - 1 : line])[: column - 1]
                    units = len(before.encode("utf-16-le")) // 2
                    self._elements[f"{file}:{line}:{units + 1}"] = element

    @property
    def components(self) -> dict[str, str]:
        """The design system's component at each tag that is one."""
        return {
            tag: (self._vocabulary.component(element) or element).name
            for tag, element in self._elements.items()
            if element.origin and self._vocabulary.owns(element.origin.module)
        }

    def regions(self, boxes: Mapping[str, Sequence[Box]]) -> list[Region]:
        """Ties the boxes that the browser found for each tag to the code that shapes that tag."""
        self._project.release()
        regions = []
        for tag, element in self._elements.items():
            if tag in boxes:
                places = [element.place]
                with contextlib.suppress(Unreadable, RecursionError):
                    places += (p for p in self._values(element) if not _is_in(p, element.place))
                code = sorted({(place.file, place.span) for place in places})
                regions.append(Region(boxes[tag], code))
        return regions

    def _values(self, element: Element) -> Iterator[Place]:
        """Where its props, styles and classes are written, be it a constant or a stylesheet."""
        applied = [applied_by_wrapper(self._project, element)]
        for attribute in element.attributes:
            yield attribute.place
            applied.append(applied_by_prop(self._project, element, attribute))
        for styles in applied:
            yield from (fill.place for style in styles.values for fill in style.with_fills())
            yield from (name.place for name in styles.classes)
            yield from (condition.place for condition in styles.conditions)


def _is_in(place: Place, outer: Place) -> bool:
    return place.source is outer.source and outer.start <= place.start < outer.end
