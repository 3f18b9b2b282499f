"""`vektos ui`."""

import os
import signal
import sys
from typing import Annotated

import typer

from vektos_pipeline import workflows
from vektos_pipeline.cli.console import notice, say
from vektos_pipeline.cli.listening import address, listen
from vektos_pipeline.cli.options import ConfigOption, StoreOption
from vektos_pipeline.orchestration.instance import open_instance, write_home
from vektos_pipeline.web.guards import is_loopback


def command(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 3000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    store: StoreOption = None,
    config: ConfigOption = None,
) -> None:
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
