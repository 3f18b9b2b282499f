"""`vektos ui` and `vektos serve` as processes."""

import socket

import pytest

from tests.support.processes import BIN, free_port, is_listening, running, wait_until
from tests.support.stores import vektos


def test_a_ui_that_a_script_started_in_the_background_stops_when_told_to(tmp_path):
    port = free_port()
    ignoring_interrupts = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]
    with running([*ignoring_interrupts, BIN / "vektos", "ui", "--port", port], tmp_path) as ui:
        wait_until(lambda: is_listening(port), "the UI")
        ui.terminate()
        wait_until(lambda: ui.poll() is not None and not is_listening(port), "the UI to stop")


@pytest.mark.parametrize("command", ["ui", "serve"])
def test_a_port_that_is_taken_gets_a_remedy(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = vektos(tmp_path, command, "--port", taken.getsockname()[1], code=2)
    assert "Choose another with --host or --port" in done.stderr
