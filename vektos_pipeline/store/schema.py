"""One definition of a table, from which its Arrow schema, SQL table and documentation follow."""

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["text", "json", "integer", "float", "boolean", "usd", "timestamp", "date", "bytes"]

USD_DIGITS, USD_PLACES = 24, 12

Row = dict[str, Any]
"""A row by column name. `usd` is a `Decimal`, `json` is text, and timestamps are in UTC."""


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    description: str
    nullable: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    columns: tuple[Column, ...]
    partitioned: bool = True
    """Whether it has a file for each batch. Readers take the `batch` column from its folder."""


RUN_ID = Column("run_id", "text", "The run, as in `runs`.")
CELL = (
    Column("task", "text", "The task's id."),
    Column("context", "text", "What the agent was told about the design system."),
    Column(
        "agent", "text", "`litellm`, `claude-code`, `codex`, `gemini`, `command` or `imported`."
    ),
    Column("model", "text", "The model asked for. `default` is a CLI's own; `sample` is made up."),
    Column("repetition", "integer", "From 1."),
)
KIND_OF_TASK = (
    Column("family", "text", "The task's family, such as `edit`, if it has one.", True),
    Column("sealed", "boolean", "Whether the task is kept for proof.", True),
)
