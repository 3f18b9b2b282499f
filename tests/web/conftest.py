import pytest

from tests.support.batches import varied_project


@pytest.fixture(scope="session")
def varied(tmp_path_factory):
    return varied_project(tmp_path_factory.mktemp("varied"))
