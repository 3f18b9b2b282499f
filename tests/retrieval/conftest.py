import pytest

from tests.support.corpus import workplace
from vektos_pipeline.retrieval.indexing import open_index


@pytest.fixture(scope="session")
def indexed(tmp_path_factory):
    """A folder whose store has been indexed with the real models. Copy it to change it."""
    folder = tmp_path_factory.mktemp("indexed")
    index = open_index(*workplace(folder, corpus=""))
    assert index.notice is None
    return folder


@pytest.fixture(scope="session")
def index(indexed):
    return open_index(*workplace(indexed, corpus=""))


@pytest.fixture(scope="session")
def keyword_index(tmp_path_factory):
    return open_index(*workplace(tmp_path_factory.mktemp("keywords")))
