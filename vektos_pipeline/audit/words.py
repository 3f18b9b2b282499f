"""Reads words.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

from vektos_pipeline.systems.conventions import KINDS

_TABLE = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(_TABLE["patterns"][name], re.I | re.X)


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(_TABLE["lists"][name].split())


@cache
def usual_components() -> frozenset[str]:
    return word_list("components").union(*map(str.split, KINDS.values()))


def topic_of(rule: str) -> re.Pattern[str] | None:
    """What guidance says when it speaks of the subject of a grader's rule."""
    topics = (topic for rules, topic in _TABLE["topics"].items() if rule in rules.split())
    return next((re.compile(topic, re.I) for topic in topics), None)
