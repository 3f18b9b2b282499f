"""Text and tables for a terminal."""

from rich import box
from rich.table import Table
from rich.text import Text

from vektos_pipeline.text import printable


def plain(text: str, style: str = "") -> Text:
    """Text that a terminal shows as it is: neither markup nor an escape sequence."""
    return Text(printable(text), style)


def new_table(*headings: str) -> Table:
    return Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False)
