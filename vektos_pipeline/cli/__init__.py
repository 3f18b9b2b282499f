"""The `vektos` command. Each subcommand is a module, imported only when it is called."""

import gc
import sys

# Imported first, so that the function below keeps the name `main`, and not this module.
from vektos_pipeline.cli.main import build_app
from vektos_pipeline.errors import VektosError


def main() -> None:
    # Most of what a command allocates is modules, which no collection frees. The default is 700.
    gc.set_threshold(50_000)
    try:
        build_app(sys.argv[1:2])(prog_name="vektos")
    except VektosError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    except KeyboardInterrupt:  # While the command was still being imported.
        sys.exit(130)
