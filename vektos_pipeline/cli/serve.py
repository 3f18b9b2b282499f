"""`vektos serve`."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from vektos_pipeline.cli.listening import address, listen
from vektos_pipeline.cli.options import config_option, store_option


@click.command()
@click.option("--host", default="127.0.0.1", help="The address. Any but loopback needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes a free one.")
@click.option("--token", envvar="VEKTOS_TOKEN", help="A secret that visitors must give.")
@store_option
@config_option
def command(
    host: str, port: int, token: str | None, store: str | None, config: Path | None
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
