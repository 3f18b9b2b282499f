"""All that a paragraph may rest on."""

from collections.abc import Sequence
from dataclasses import dataclass

from vektos_pipeline.chat.answers import Source


@dataclass(frozen=True)
class Sources:
    read: Sequence[Source]
    """What the tools returned."""
    cited: Sequence[Source]
    """Those that this paragraph, or the answer before it, cites."""
    asked: Source
    """The reader's own words, which an answer may repeat."""
