"""The screenshots that a report holds in itself, as data URLs."""

import io
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress

from vektos_pipeline.report.results import Results
from vektos_pipeline.store.codec import DamagedRecord
from vektos_pipeline.text import MEGABYTE
from vektos_pipeline.toolchain.sandbox import HEIGHT, WIDTH

# With more, the file would be too large to pass around.
MOST_BYTES = 6 * MEGABYTE
MOST_THUMBNAIL_BYTES = 3 * MEGABYTE

Urls = dict[str, dict[str, str]]
"""By run, and then by theme."""


def embedded_screenshots(results: Results) -> Urls:
    """The gallery's runs come first, then first repetitions, until there is no room."""
    first = results.gallery_pictures
    runs = sorted(results.scores, key=lambda run: (run["run_id"] not in first, run["repetition"]))
    blobs = {run["run_id"]: results.screenshots.get(run["run_id"], {}) for run in runs}
    return _embedded(results, blobs, lambda png: _data_url(png, "png"), MOST_BYTES)


def embedded_thumbnails(results: Results) -> Urls:
    blobs = {
        run_id: dict(list(picture.blobs.items())[:1])
        for run_id, picture in results.gallery_pictures.items()
    }
    return _embedded(results, blobs, _thumbnail, MOST_THUMBNAIL_BYTES)


def _embedded(results: Results, blobs: Urls, url_of: Callable[[bytes], str], room: int) -> Urls:
    embedded = {}
    for run_id, themes in blobs.items():
        # A picture that is lost is no reason to withhold the answer.
        with suppress(DamagedRecord):
            urls = {theme: url_of(results.store.blob(sha)) for theme, sha in themes.items()}
            if (room := room - sum(map(len, urls.values()))) < 0:
                break
            if urls:
                embedded[run_id] = urls
    return embedded


def _thumbnail(png: bytes) -> str:
    """What the window showed, at half its size."""
    from PIL import Image

    small = io.BytesIO()
    with Image.open(io.BytesIO(png)) as whole:
        whole.crop((0, 0, WIDTH, HEIGHT)).reduce(2).save(small, "webp", quality=85, method=1)
    return _data_url(small.getvalue(), "webp")


def _data_url(data: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
