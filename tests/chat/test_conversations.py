import pytest

from vektos_pipeline.chat.conversations import Conversations
from vektos_pipeline.chat.database import Database
from vektos_pipeline.store.store import Store


@pytest.mark.parametrize(
    ("question", "title"),
    [("Which context\n is best?", "Which context is best?"), ("対比" * 50, f"{'対比' * 39}対…")],
)
def test_a_conversation_is_named_after_its_question_in_any_script(tmp_path, question, title):
    conversations = Conversations(Database(Store.open(tmp_path)))
    conversations.start(question)
    assert [conversation.title for conversation in conversations.recent(None)] == [title]
