"""What compiling and rendering share: the installed system, and most of their fingerprint."""

from collections.abc import Callable, Iterator, Sequence

from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.graders.violation import Grade, Solution
from vektos_pipeline.logic import logic_digest
from vektos_pipeline.systems.model import Snapshot
from vektos_pipeline.toolchain.site import Site, open_site


def versions_of(graders: Sequence[str], grade: Callable[..., object], *data: str) -> dict[str, str]:
    # The kit's lock file pins the tools. The browser is the machine's, and its version is left
    # out: it would differ between workers, and put every batch out of date when Chrome updates.
    return dict.fromkeys(graders, logic_digest(grade, data=("toolchain/kit", *data)))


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
