import pytest

from tests.support.provider import standing_in
from tests.support.provider_clis import enter_environment, isolated_environment


@pytest.fixture
def provider(monkeypatch):
    with standing_in(monkeypatch) as provider:
        yield provider


@pytest.fixture
def machine(provider, tmp_path, monkeypatch):
    """The folder of a machine with both programs installed: `bin`, `home` and `tmp`."""
    enter_environment(isolated_environment(tmp_path, provider), monkeypatch)
    return tmp_path
