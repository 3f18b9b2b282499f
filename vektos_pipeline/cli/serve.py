"""`vektos serve`."""

import socket
import sys
from contextlib import suppress
from typing import Annotated

import typer

from vektos_pipeline.cli.options import ConfigOption, StoreOption
from vektos_pipeline.errors import UserError


def command(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    token: Annotated[
        str | None, typer.Option(envvar="VEKTOS_TOKEN", help="A secret that visitors must give.")
    ] = None,
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
    """Serve the dashboard, the chat and the docs."""
    import uvicorn

    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.web.app import create_app
    from vektos_pipeline.web.guards import check_exposure

    check_exposure(host, token)
    app = create_app(Project.open(store, config), token)
    with _listen(host, port) as listener:
        name = f"[{host}]" if ":" in host else host
        print(f"Serving http://{name}:{listener.getsockname()[1]}/ until Ctrl-C.", file=sys.stderr)
        # An access log would hold the token of whoever signs in.
        settings = uvicorn.Config(
            app, log_level="warning", access_log=False, timeout_graceful_shutdown=3
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise UserError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another with --host or --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
