import pytest

from vektos_pipeline import cli


def test_an_interrupt_while_a_command_loads_ends_without_a_traceback(monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(cli, "build_app", interrupted)
    with pytest.raises(SystemExit, match="130"):
        cli.main()
