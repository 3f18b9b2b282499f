"""Checks the few tables that `vektos grade` reads, since importing pydantic would double its start.

The messages are worded as those of `validation.py`.
"""

from collections.abc import Collection, Mapping

from vektos_pipeline.config.file import ConfigFile, Key
from vektos_pipeline.text import suggest


def table_at(
    config: ConfigFile, key: Key, value: object, options: Collection[str] | None = None
) -> Mapping[str, object]:
    """`value` as a table whose keys are among `options`, if those are given."""
    if not isinstance(value, Mapping):
        raise config.error(key, f"should be a table, but is {_shown(value)}.")
    for name in value:
        if options is not None and name not in options:
            raise config.error((*key, name), f"there is no such option. {suggest(name, options)}")
    return value


def list_at(config: ConfigFile, key: Key, value: object) -> list[object]:
    if not isinstance(value, list):
        raise config.error(key, f"should be a list, in [ ], but is {_shown(value)}.")
    return value


def text_at(config: ConfigFile, key: Key, value: object) -> str:
    if value is None:
        raise config.error(key, "this is required. Add it.")
    if not isinstance(value, str) or not value.strip():
        raise config.error(key, f"should be some text in quotes, but is {_shown(value)}.")
    return value.strip()


def _shown(value: object) -> str:
    return (repr(value) if isinstance(value, str) else str(value))[:80]
