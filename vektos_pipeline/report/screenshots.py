"""The screenshots that a report holds in itself."""

import json
from base64 import b64encode
from contextlib import suppress

from vektos_pipeline.report.results import Results
from vektos_pipeline.store.codec import DamagedRecord
from vektos_pipeline.store.tables.findings import PAGE_FINDINGS
from vektos_pipeline.text import MEGABYTE

MOST_BYTES = 6 * MEGABYTE
"""With more, the file would be too large to pass around."""


def embedded_screenshots(results: Results) -> dict[str, dict[str, str]]:
    """Each run's data URLs by theme. First repetitions come first, until there is no room."""
    rows = results.rows(PAGE_FINDINGS, ["run_id", "screenshots"])
    blobs = {row["run_id"]: json.loads(row["screenshots"]) for row in rows}
    embedded, room = {}, MOST_BYTES
    for run in sorted(results.scores, key=lambda run: run["repetition"]):
        themes = sorted(blobs.get(run["run_id"], {}).items(), key=lambda each: each[0] != "light")
        # A picture that is lost is no reason to withhold the answer.
        with suppress(DamagedRecord):
            urls = {theme: _data_url(results.store.blob(sha)) for theme, sha in themes}
            if (room := room - sum(map(len, urls.values()))) < 0:
                break
            embedded[run["run_id"]] = urls
    return embedded


def _data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"
