"""What a token loader hands on."""

from collections.abc import Sequence
from dataclasses import dataclass

from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.tokens.variables import Draft


@dataclass(frozen=True)
class Scales:
    drafts: Sequence[Draft]
    system: DesignSystem
    """The fields that the token source decides, such as `styling` and `breakpoints`."""
