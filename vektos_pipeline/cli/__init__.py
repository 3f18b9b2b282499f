"""The `vektos` command. Each subcommand is a module, imported only when it is called."""

import gc
import sys

from vektos_pipeline.errors import VektosError


def main() -> None:
    try:
        _run(sys.argv[1:])
    except VektosError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)


def _run(arguments: list[str]) -> None:
    if arguments[:1] == ["grade"]:
        from vektos_pipeline.cli.grading.run import grade_plainly

        if (exit_code := grade_plainly(arguments[1:])) is not None:
            sys.exit(exit_code)
    # Most of what a command allocates is modules, which no collection frees. The default is 700.
    gc.set_threshold(50_000)
    from vektos_pipeline.cli.main import build_app

    build_app(arguments[:1])(prog_name="vektos")
