import pytest

from tests.support.batches import open_project


@pytest.fixture
def project(tmp_path):
    return open_project(tmp_path)
