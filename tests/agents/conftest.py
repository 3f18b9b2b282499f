import pytest

from tests.support.provider import Provider
from tests.support.provider_clis import enter_environment, isolated_environment


@pytest.fixture
def provider(monkeypatch):
    with Provider() as provider:
        for name, value in provider.env.items():
            monkeypatch.setenv(name, value)
        yield provider


@pytest.fixture
def machine(provider, tmp_path, monkeypatch):
    """The folder of a machine with both programs installed: `bin`, `home` and `tmp`."""
    enter_environment(isolated_environment(tmp_path, provider), monkeypatch)
    return tmp_path
