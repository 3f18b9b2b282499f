"""The templates' environment. Every value is escaped for the kind of file that it goes into."""

import json
import re
from datetime import datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from vektos_pipeline.report import plots
from vektos_pipeline.scoring import wording
from vektos_pipeline.scoring.dimensions import DIMENSIONS
from vektos_pipeline.scoring.guards import GUARDS
from vektos_pipeline.store.schema import Row
from vektos_pipeline.store.tables.scores import bound_name
from vektos_pipeline.text import counted, printable

TEMPLATES = Path(__file__).parent / "templates"


def _markdown_text(text: object) -> str:
    """Text that Markdown shows as it is, in a table too."""
    return re.sub(r"([\\`*\[\]<>|&~$@#]|(?<!\w)_|_(?!\w)|:(?=//))", r"\\\1", printable(text))


def _bounds(row: Row, figure: str, prefix: str = "") -> tuple[object, object]:
    return row[bound_name(figure, f"{prefix}low")], row[bound_name(figure, f"{prefix}high")]


def _moment(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M} UTC"


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return wording.UNKNOWN
    return f"{seconds:.1f} s" if seconds < 90 else f"{seconds / 60:.1f} min"


_DICT_ATTRIBUTES = frozenset(dir(dict))


class _RowEnvironment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # Jinja reaches a key only after an AttributeError, which costs a large report dearly.
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        return super().getattr(obj, attribute)


ENVIRONMENT = _RowEnvironment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=select_autoescape(("html", "svg")),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
ENVIRONMENT.filters |= {
    "bounds": _bounds,
    "change": wording.change,
    "change_range": wording.change_range,
    "counted": counted,
    "dollars": wording.dollars,
    "duration": _duration,
    "effects": plots.effects,
    "fewer_to_more": wording.fewer_to_more,
    "from_json": json.loads,
    "frontier": plots.frontier,
    "md": _markdown_text,
    "moment": _moment,
    "number": wording.number,
    "percent": wording.percent,
    "points_range": wording.points_range,
    "printable": printable,
    "series": plots.series,
    "shortened": plots.shortened,
}
ENVIRONMENT.globals |= {
    "DIMENSIONS": DIMENSIONS,
    "GUARDS": GUARDS,
    "NO_PAGE_RUN": wording.NO_PAGE_RUN,
    "SAMPLE_NOTICE": wording.SAMPLE_NOTICE,
}
