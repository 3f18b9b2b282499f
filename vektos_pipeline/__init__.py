"""Does better design-system context make coding agents write better UI, and at what price?

The names in `__all__` are the public API. Each is imported on first use, so that grading one file
does not wait for Dagster.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vektos_pipeline.api import (
        build_matrix,
        read_table,
        render_report,
        resolve_options,
        run_batch,
    )
    from vektos_pipeline.errors import VektosError
    from vektos_pipeline.graders.protected_files import find_protected_edits
    from vektos_pipeline.graders.source import grade_source
    from vektos_pipeline.graders.violation import Violation

__all__ = [
    "VektosError",
    "Violation",
    "build_matrix",
    "find_protected_edits",
    "grade_source",
    "read_table",
    "render_report",
    "resolve_options",
    "run_batch",
]

_HOMES = {
    "VektosError": "errors",
    "Violation": "graders.violation",
    "find_protected_edits": "graders.protected_files",
    "grade_source": "graders.source",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api')}"), name)
