"""What graders are given, and what they return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Span = tuple[int, int, int, int]
"""First line, first column, last line and last column."""
Box = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""


@dataclass(frozen=True, slots=True)
class Violation:
    """One mistake. Lines and columns count from 1, in characters."""

    grader: str
    rule: str
    file: str
    line: int
    column: int
    property: str | None
    value: str | None
    message: str
    uses: int = 1
    """How many styles the value ends up in."""
    suggestion: str | None = None
    """What to write instead."""
    wcag: str | None = None
    """The success criterion that it fails, such as `1.4.3`."""
    span: Span | None = None
    """The style call, tag or import around it, by which two graders' findings are matched."""
    system_component: str | None = None
    """Set if the fault is the design system's own, not the page's: the component that has it."""


@dataclass(frozen=True)
class Region:
    """One JSX tag on the light theme's screenshot."""

    boxes: Sequence[Box]
    """One for each time that it is drawn."""
    code: Sequence[tuple[str, Span]]
    """The file and span of the tag, and of each value that reaches it from elsewhere."""


@dataclass(frozen=True)
class Solution:
    """What one run wrote."""

    run_id: str
    task: str
    files: Mapping[str, bytes]
    """By path under `src/task/`."""
    changed_paths: tuple[str, ...] = ()
    """What it added, changed or deleted elsewhere in its workspace."""


@dataclass(frozen=True)
class Grade:
    """What a group of graders found in one solution, or in loose files."""

    violations: list[Violation] = field(default_factory=list)
    ignored: list[Violation] = field(default_factory=list)
    unmeasured: Mapping[str, str] = field(default_factory=dict)
    """The graders that could not look, each with the reason."""
    elements: int | None = None
    """From the source graders: how many JSX elements there are."""
    fulfilment: float | None = None
    """The share of the task's texts and steps that the page, or its source, has, 0 to 1."""
    screenshots: Mapping[str, bytes] = field(default_factory=dict)
    """From the browser: a PNG for each theme."""
    provisional: bool = False
    """Whether any is unmeasured for a passing reason, such as a missing tool: a regrade retries."""
    system_elements: int | None = None
    """From the source graders: how many of the elements are whole components of the system."""
    uses_system: bool | None = None
    """From the source graders: whether it shows one that is more than text. None for an edit."""
    regions: Sequence[Region] = ()
    """From the browser: where each tag is on the screenshot."""
