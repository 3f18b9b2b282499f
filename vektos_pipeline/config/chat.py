"""`[chat]`: which model answers, and how much it may spend."""

from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section


def _off(value: object) -> object:
    return None if value is False else value


_Cap = Annotated[Annotated[Decimal, Field(ge=0, le=1_000_000)] | None, BeforeValidator(_off)]
"""Dollars, or `false` for no cap."""


class ChatOptions(Section):
    model: Annotated[str, Field(min_length=1)] | None = None
    conversation_cap_usd: _Cap = Decimal(2)
    daily_cap_usd: _Cap = Decimal(10)
    max_output_tokens: Annotated[int, Field(ge=100, le=32_000, strict=True)] = 4000

    @property
    def is_capped(self) -> bool:
        return self.conversation_cap_usd is not None or self.daily_cap_usd is not None


def read_chat(config: ConfigFile) -> ChatOptions:
    return section(config, "chat", ChatOptions)
