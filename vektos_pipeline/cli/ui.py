"""`vektos ui`."""

import os
import signal
import sys
from pathlib import Path

import click

from vektos_pipeline import workflows
from vektos_pipeline.cli.console import notice, say
from vektos_pipeline.cli.listening import address, listen
from vektos_pipeline.cli.options import config_option, store_option
from vektos_pipeline.orchestration.instance import open_instance, write_home
from vektos_pipeline.web.guards import is_loopback


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=3000, help="The port to listen on.")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@store_option
@config_option
def command(port: int, host: str, store: str | None, config: Path | None) -> None:
    project = workflows.open_checked(store, config)
    listen(host, port).close()
    if not is_loopback(host):
        notice("The Dagster UI has no sign-in, and whoever reaches it can spend your money.")
    with open_instance(project.store):
        os.environ["DAGSTER_HOME"] = str(write_home(project.store))
    os.environ["VEKTOS_STORE"], config_path = project.address
    if project.config.path.exists():
        os.environ["VEKTOS_CONFIG"] = config_path
    say(f"The Dagster UI is starting at {address(host, port)}; open launch_batch to run a batch.")
    # A script's background job ignores SIGINT, and Dagster would then ignore SIGTERM too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    python = [sys.executable, "-W", "ignore:Function `dev_command`"]
    dagster = ["-m", "dagster", "dev", "--module-name", "vektos_pipeline.definitions"]
    os.execv(sys.executable, [*python, *dagster, "--host", host, "--port", str(port)])
