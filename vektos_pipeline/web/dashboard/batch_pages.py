"""The overview, the list of batches, one batch, and what to fix."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from vektos_pipeline.report.files import FILES
from vektos_pipeline.report.latest import latest_batch
from vektos_pipeline.report.manifest import manifest
from vektos_pipeline.report.results import Results
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.text import suggest
from vektos_pipeline.web.dashboard.paging import Page
from vektos_pipeline.web.dashboard.table_cache import TableCache
from vektos_pipeline.web.dashboard.trend import trend
from vektos_pipeline.web.templating import download, render

BATCHES_A_PAGE = 20


def overview(cache: TableCache, request: Request) -> Response:
    if (summary := featured(cache)) is None:
        return _nothing_yet(cache, request)
    results = cache.results(summary.batch)
    return render(request, "overview.html", results=results, trend=trend(cache, summary))


def batches(cache: TableCache, request: Request) -> Response:
    if not (names := cache.store.batches()[::-1]):
        return _nothing_yet(cache, request)
    page = Page.of(request, BATCHES_A_PAGE, len(names))
    shown = [(n, cache.created_at(n), cache.summary(n)) for n in names[page.start : page.stop]]
    return render(request, "batches.html", batches=shown, page=page)


def batch(cache: TableCache, request: Request) -> Response:
    results = _results(cache, request.path_params["batch"])
    return render(request, "batch.html", results=results, manifest=manifest(results), files=FILES)


def batch_file(cache: TableCache, request: Request) -> Response:
    name, batch = request.path_params["file"], request.path_params["batch"]
    if name not in FILES:
        raise HTTPException(404, f"A batch has no such file. {suggest(name, FILES)}")
    # Read afresh, so that the cache does not keep every finding of a large batch.
    results = Results(cache.store, _results(cache, batch).plan)
    return download(FILES[name](results), f"{batch}-{name}")


def fixes(cache: TableCache, request: Request) -> Response:
    name = request.query_params.get("batch")
    if not name:
        if (summary := featured(cache)) is None:
            return _nothing_yet(cache, request)
        name = summary.batch
    names = cache.store.batches()[::-1]
    return render(request, "fixes.html", results=_results(cache, name), batches=names)


def featured(cache: TableCache) -> Summary | None:
    """The latest graded batch. Samples lead only until there is a real one."""
    samples: dict[str, Summary] = {}
    for name in reversed(cache.store.batches()):
        if (summary := cache.summary(name)) and summary.arms:
            if not summary.is_sample:
                return summary
            samples[name] = summary
    return samples[latest_batch([*reversed(samples)])] if samples else None


def _results(cache: TableCache, name: str) -> Results:
    if name not in (names := cache.store.batches()):
        raise HTTPException(404, f"There is no batch {name!r}. {suggest(name, names)}")
    if cache.summary(name) is None:
        raise HTTPException(
            404,
            f"The batch {name} has no grades yet. If it is not running, "
            f"`vektos regrade --batch {name}` builds them.",
        )
    return cache.results(name)


def _nothing_yet(cache: TableCache, request: Request) -> Response:
    return render(request, "nothing_yet.html", ungraded=len(cache.store.batches()))
