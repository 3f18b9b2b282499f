"""`vektos serve`."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from vektos_pipeline.cli.listening import address, listen
from vektos_pipeline.cli.options import ConfigOption, StoreOption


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
    import uvicorn

    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.web.app import create_app
    from vektos_pipeline.web.guards import check_exposure

    check_exposure(host, token)
    app = create_app(Project.open(store, config), token)
    with listen(host, port) as listener:
        print(f"Serving {address(host, listener.getsockname()[1])} until Ctrl-C.", file=sys.stderr)
        # An access log would hold the token of whoever signs in.
        settings = uvicorn.Config(
            app, log_level="warning", access_log=False, timeout_graceful_shutdown=3
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])
