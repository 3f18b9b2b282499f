"""Keeps Dagster in its own schema behind a connection pooler, such as PgBouncer.

A pooler refuses or drops a `search_path` in the URL, and may give each statement another session.
SQLAlchemy loads this module for a URL with `plugin=vektos_dagster_schema`, in any process.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import CreateEnginePlugin

PLUGIN = "vektos_dagster_schema"
DAGSTER_SCHEMA = "dagster"
"""Dagster has a table called `runs` too."""


class DagsterSchema(CreateEnginePlugin):
    def update_url(self, url: sa.URL) -> sa.URL:
        return url

    def engine_created(self, engine: sa.Engine) -> None:
        sa.event.listen(engine, "before_cursor_execute", _in_schema, retval=True, named=True)


def _in_schema(statement: str, parameters: Any, **_: Any) -> tuple[str, Any]:
    # Sent as one message, the two are one transaction, and the setting ends with it.
    return f"SET LOCAL search_path = {DAGSTER_SCHEMA}; {statement}", parameters
