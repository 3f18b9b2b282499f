"""The chat's SQL tables, the same in SQLite and in Postgres.

Unlike the other tables these cannot be rebuilt. Money is in whole billionths of a dollar, which
both databases add exactly.
"""

from sqlalchemy import (
    BigInteger,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
)

METADATA = MetaData()

CONVERSATIONS = Table(
    "chat_conversations",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

TURNS = Table(
    "chat_turns",
    METADATA,
    Column("id", Integer, primary_key=True),
    Column("conversation_id", Text, ForeignKey(CONVERSATIONS.c.id), nullable=False, index=True),
    Column("asked_at", DateTime(timezone=True), nullable=False),
    Column("question", Text, nullable=False),
    Column("answer", Text, nullable=False),
)

CHARGES = Table(
    "chat_charges",
    METADATA,
    Column("id", Integer, primary_key=True),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("day", Date, nullable=False, index=True),
    Column("model", Text, nullable=False),
    Column("reserved_nano_usd", BigInteger),
    Column("spent_nano_usd", BigInteger),
)
