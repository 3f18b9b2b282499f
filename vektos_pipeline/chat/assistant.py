"""The chat of one project: its model, its conversations and its caps."""

import threading
from datetime import UTC, datetime

from vektos_pipeline.agents.litellm_client import check_model
from vektos_pipeline.batches.project import Project
from vektos_pipeline.chat.conversations import Conversations
from vektos_pipeline.chat.database import Database
from vektos_pipeline.chat.exchange import Exchange
from vektos_pipeline.chat.spending import Spending
from vektos_pipeline.chat.tools.model import Resources
from vektos_pipeline.config.chat import read_chat
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError
from vektos_pipeline.retrieval.indexing import open_index
from vektos_pipeline.retrieval.search import Index
from vektos_pipeline.text import storable

MAX_QUESTION_CHARACTERS = 4000


class NoModel(UserError):
    def __init__(self, config: ConfigFile) -> None:
        # A second `[chat]` would not be valid TOML.
        has_table = "chat" in config.data
        where = f"under [chat] in {config.path}" if has_table else f"at the end of {config.path}"
        self.advice = f"The chat has no model. Name any litellm model {where}:"
        self.snippet = ("" if has_table else "[chat]\n") + 'model = "anthropic/claude-sonnet-4-6"'
        super().__init__(
            f"{self.advice}\n\n{self.snippet}\n\nSet its key, such as ANTHROPIC_API_KEY, in the "
            "environment, and restart Vektos. `vektos search` needs no model."
        )


class Assistant:
    """Safe to share between threads."""

    def __init__(self, project: Project, model: str | None = None) -> None:
        self.options = read_chat(project.config)
        self._project = project
        self._model = model or self.options.model
        database = Database(project.store)
        self.conversations = Conversations(database)
        self._spending = Spending(database, project.prices, self.options)
        self._indexing = threading.Lock()

    @property
    def model(self) -> str:
        if not self._model:
            raise NoModel(self._project.config)
        return self._model

    def check_ready(self) -> None:
        """Raises `UserError` if no question could be answered. Sends nothing."""
        self._spending.highest_cost(self.model, 1, datetime.now(UTC))
        check_model(self.model)

    def begin(self, question: str, conversation: str | None = None) -> Exchange:
        """Starts a conversation if need be. Raises `UserError` before anything is stored."""
        question = storable(question.strip())
        if not 0 < len(question) <= MAX_QUESTION_CHARACTERS:
            raise UserError(f"Ask a question of 1 to {MAX_QUESTION_CHARACTERS:,} characters.")
        self.check_ready()
        earlier = self.conversations.turns(conversation) if conversation else []
        conversation = conversation or self.conversations.start(question)
        resources = Resources(self._project.store, self._open_index)
        return Exchange(
            self.model,
            self.conversations,
            self._spending,
            resources,
            conversation,
            question,
            earlier,
        )

    def _open_index(self) -> Index:
        # Opened for each call, so that a long-running server sees edited documents.
        with self._indexing:
            return open_index(self._project.store, self._project.config)
