"""What compiling and rendering share: the installed system, and most of their fingerprint."""

from collections.abc import Callable, Iterator, Sequence

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.fingerprint import code_digest
from vektos_pipeline.graders.violation import Grade, Solution
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.toolchain.site import Site, open_site

# The kit's lock file pins the tools. The browser is the machine's, and its version is left out:
# it would differ between workers, and put every batch out of date whenever Chrome updates itself.
_SHARED_CODE = (
    *("graders/code/runs.py", "graders/code/stage.py", "text.py", "toolchain/kit"),
    *("toolchain/recipe.py", "toolchain/site.py", "toolchain/watchdog.py", "toolchain/worker.py"),
)


def versions_of(graders: Sequence[str], *own_code: str) -> dict[str, str]:
    return dict.fromkeys(graders, code_digest(*own_code, *_SHARED_CODE))


def on_site(
    graders: Sequence[str],
    solutions: Sequence[Solution],
    snapshot: Snapshot,
    grade: Callable[[Site], Iterator[Grade]],
) -> Iterator[Grade]:
    """The grades that `grade` gives, or an unmeasured one for each if the site cannot be had."""
    if not solutions:
        return
    try:
        site = open_site(snapshot)
    except ToolUnavailable as error:
        yield from (unmeasured(graders, error) for _ in solutions)
    else:
        yield from grade(site)


def unmeasured(graders: Sequence[str], reason: object) -> Grade:
    """A grade that the next regrade tries again."""
    return Grade(unmeasured=dict.fromkeys(graders, str(reason)), provisional=True)
