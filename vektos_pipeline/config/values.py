"""The kinds of value that several tables share, each forgiving of how people write it."""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

_DURATION = re.compile(r"(\d+(?:\.\d+)?)\s*(s|m|h)(?:ec|econd|in|inute|r|our)?s?", re.I)
_SECONDS = {"s": 1, "m": 60, "h": 3600}


def _listed(value: object) -> object:
    return (value,) if isinstance(value, str) else value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _seconds(value: object) -> object:
    if isinstance(value, str) and (match := _DURATION.fullmatch(value.strip())):
        return float(match[1]) * _SECONDS[match[2].lower()]
    if isinstance(value, bool) or (isinstance(value, str) and not value.strip().isdigit()):
        raise ValueError(f'should be seconds or a duration such as "30m", but is {value!r}.')
    return value


OneOrMore = BeforeValidator(_listed)
"""Lets one string stand for a list of one."""
AnyCase = BeforeValidator(_lowered)

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[tuple[Text, ...], OneOrMore]
Name = Annotated[str, Field(min_length=1, max_length=300)]
Names = Annotated[tuple[Name, ...], OneOrMore, Field(min_length=1)]
Seconds = Annotated[float, BeforeValidator(_seconds), Field(gt=0, le=86_400)]
Dollars = Annotated[Decimal, Field(gt=0, le=1_000_000)]
