"""The `vektos` command. Each subcommand is a module, imported only when it is called."""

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
    from vektos_pipeline.cli.main import build_app

    build_app(arguments[:1])(prog_name="vektos")
