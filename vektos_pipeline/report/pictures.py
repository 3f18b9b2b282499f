"""A run's screenshots, and where its violations are on them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vektos_pipeline.graders.violation import Box, Region
from vektos_pipeline.report.breakdown import is_counted
from vektos_pipeline.store.schema import Row
from vektos_pipeline.toolchain.sandbox import HEIGHT, TALLEST_SCREENSHOT, WIDTH

_PIN_PIXELS = 24


@dataclass(frozen=True)
class Mark:
    """The violations that concern the same elements."""

    number: int
    findings: list[Row]
    boxes: list[Box]
    pins_before: int
    """How many other marks have their number at the same spot."""

    @property
    def percentages(self) -> list[tuple[float, ...]]:
        """Its boxes, against the size of the window, which is the screenshot's upper part."""
        window = (WIDTH, HEIGHT) * 2
        return [
            tuple(round(100 * pixels / whole, 1) for pixels, whole in zip(box, window, strict=True))
            for box in self.boxes
        ]


@dataclass(frozen=True)
class Picture:
    blobs: dict[str, str]
    """The screenshot of each theme, light first."""
    marks: list[Mark] | None
    """On the light one, from the top down. None if it was graded before places were recorded."""

    @classmethod
    def of(cls, page: Row, findings: Sequence[Row]) -> "Picture":
        """`page` is the run's row of `page_findings`."""
        if page["regions"] is None:
            return cls(blobs_of(page), None)
        regions = [Region(**region) for region in json.loads(page["regions"])]
        return cls(blobs_of(page), list(_marks(regions, filter(is_counted, findings))))

    @cached_property
    def _numbers(self) -> dict[tuple[object, ...], int]:
        return {_place(f): mark.number for mark in self.marks or () for f in mark.findings}

    def number_of(self, finding: Row) -> int | None:
        """That of its mark, if it has one."""
        return self._numbers.get(_place(finding)) if is_counted(finding) else None

    @property
    def outline(self) -> str:
        """An SVG path around each element that is marked, in pixels."""
        boxes = {box for mark in self.marks or () for box in mark.boxes}
        return "".join(f"M{x} {y}h{w}v{h}h-{w}z" for x, y, w, h in sorted(boxes))


def blobs_of(page: Row) -> dict[str, str]:
    return dict(sorted(json.loads(page["screenshots"]).items(), reverse=True))


def _place(finding: Row) -> tuple[object, ...]:
    return finding["file"], finding["line"], finding["column"]


def _marks(regions: Sequence[Region], findings: Iterator[Row]) -> Iterator[Mark]:
    together: dict[tuple[Box, ...], list[Row]] = defaultdict(list)
    for finding in findings:
        found = {(x, y, w, h) for r in _regions_at(finding, regions) for x, y, w, h in r.boxes}
        shown = [box for box in found if box[0] < WIDTH and box[1] < TALLEST_SCREENSHOT]
        if shown:
            together[tuple(sorted(shown, key=_reading_order))].append(finding)
    pins: Counter[tuple[int, int]] = Counter()
    for number, boxes in enumerate(sorted(together, key=lambda b: _reading_order(b[0])), 1):
        spot = boxes[0][0] // _PIN_PIXELS, boxes[0][1] // _PIN_PIXELS
        yield Mark(number, together[boxes], list(boxes), pins[spot])
        pins[spot] += 1


def _regions_at(finding: Row, regions: Sequence[Region]) -> list[Region]:
    """Those whose code fits it most closely: a tag in another's prop, or all users of a value."""
    line, column = finding["line"], finding["column"]
    by_size = defaultdict(list)
    for region in regions:
        for file, (top, left, bottom, right) in region.code:
            is_near = top <= line <= bottom and file == finding["file"]
            if is_near and (top, left) <= (line, column) <= (bottom, right):
                by_size[bottom - top, right - left].append(region)
    return by_size[min(by_size)] if by_size else []


def _reading_order(box: Box) -> tuple[int, ...]:
    left, top, width, height = box
    return top, left, -width, -height
