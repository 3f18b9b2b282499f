import pytest

from tests.support.batches import open_project, varied_project


@pytest.fixture
def project(tmp_path):
    return open_project(tmp_path)


@pytest.fixture(scope="package")
def varied(tmp_path_factory):
    return varied_project(tmp_path_factory.mktemp("varied"))
