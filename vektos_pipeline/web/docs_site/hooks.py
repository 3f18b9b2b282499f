"""MkDocs hooks for pages that are written to be read on GitHub too."""

import re

_TABLE = re.compile(r"<table>.*?</table>", re.S)


def on_page_content(html: str, **_: object) -> str:
    """Lets a keyboard scroll wide blocks, and drops the backslash that a cell's `|` needs."""
    html = _TABLE.sub(lambda table: table[0].replace("\\|", "|"), html)
    return re.sub("<(pre|table)>", r'<\1 tabindex="0">', html)
