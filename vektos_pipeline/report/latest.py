"""Which batch is meant when none is named."""

from collections.abc import Sequence

from vektos_pipeline.batches.samples import FLAWS_BATCH


def latest_batch(names: Sequence[str]) -> str:
    """The last of `names`. The demo's planted flaws answer no question, so they are passed over."""
    return next((name for name in reversed(names) if name != FLAWS_BATCH), names[-1])
