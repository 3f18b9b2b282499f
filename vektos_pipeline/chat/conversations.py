"""Stored conversations."""

import re
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic import TypeAdapter
from sqlalchemy import func, insert, select, update

from vektos_pipeline.chat.answers import Answer
from vektos_pipeline.chat.database import Database
from vektos_pipeline.errors import UserError
from vektos_pipeline.report.plots import shortened
from vektos_pipeline.store.chat import CONVERSATIONS, TURNS

_ANSWER = TypeAdapter(Answer)
_TITLE_CHARACTERS = 80
_ID = re.compile("[0-9a-f]{12}")


class NoSuchConversation(UserError):
    def __init__(self, given: str) -> None:
        super().__init__(f"There is no conversation {given!r}. `vektos chat --list` shows them.")


@dataclass(frozen=True)
class Turn:
    question: str
    answer: Answer
    id: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Conversation:
    id: str
    title: str
    created_at: datetime


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, question: str) -> str:
        """The id of a new conversation, named after its first question."""
        title = shortened(" ".join(question.split()), _TITLE_CHARACTERS)
        row = {"id": secrets.token_hex(6), "title": title, "created_at": datetime.now(UTC)}
        with self._database.transaction() as connection:
            connection.execute(insert(CONVERSATIONS), row)
        return str(row["id"])

    def recent(self, limit: int | None, skip: int = 0) -> list[Conversation]:
        newest = CONVERSATIONS.c.created_at.desc(), CONVERSATIONS.c.id
        query = select(CONVERSATIONS).order_by(*newest).limit(limit).offset(skip)
        with self._database.transaction() as connection:
            rows = connection.execute(query).all()
        return [Conversation(row.id, row.title, _in_utc(row.created_at)) for row in rows]

    def count(self) -> int:
        with self._database.transaction() as connection:
            return connection.scalar(select(func.count()).select_from(CONVERSATIONS)) or 0

    def turns(self, conversation: str) -> list[Turn]:
        exists = select(CONVERSATIONS.c.id).where(CONVERSATIONS.c.id == conversation)
        query = select(TURNS).where(TURNS.c.conversation_id == conversation).order_by(TURNS.c.id)
        with self._database.transaction() as connection:
            if not _ID.fullmatch(conversation) or not connection.scalar(exists):
                raise NoSuchConversation(conversation)
            rows = connection.execute(query).all()
        return [Turn(row.question, _ANSWER.validate_json(row.answer), row.id) for row in rows]

    def add(self, conversation: str, turn: Turn) -> int:
        """Returns its id. A turn that has one already replaces what is stored under it."""
        row = {
            "conversation_id": conversation,
            "asked_at": datetime.now(UTC),
            "question": turn.question,
            "answer": _ANSWER.dump_json(turn.answer).decode(),
        }
        statement = insert(TURNS) if turn.id is None else update(TURNS).where(TURNS.c.id == turn.id)
        with self._database.transaction() as connection:
            return int(connection.execute(statement.values(row).returning(TURNS.c.id)).scalar_one())


def _in_utc(moment: datetime) -> datetime:
    """SQLite keeps no time zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
