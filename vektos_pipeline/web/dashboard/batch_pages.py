"""The overview, the list of batches, and the pages about one batch."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from vektos_pipeline.errors import UserError
from vektos_pipeline.report.files import FILES
from vektos_pipeline.report.latest import latest_batch
from vektos_pipeline.report.manifest import manifest
from vektos_pipeline.report.notices import grader_failures
from vektos_pipeline.report.results import Results
from vektos_pipeline.report.summary import Summary
from vektos_pipeline.store.tables.scores import SCORES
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
    failed = {name for name, _, summary in shown if summary and grader_failures(cache.runs([name]))}
    return render(request, "batches.html", batches=shown, failed=failed, page=page)


def batch(cache: TableCache, request: Request) -> Response:
    results = _results(cache, request.path_params["batch"])
    return render(
        request,
        "batch.html",
        results=results,
        manifest=manifest(results),
        files=FILES,
        was_regraded=len(cache.store.history(SCORES, results.plan.name)) > 1,
    )


def regrades(cache: TableCache, request: Request) -> Response:
    summary = _results(cache, request.path_params["batch"]).summary
    history = cache.store.history(SCORES, summary.batch)
    if not (earlier := {str(n): edition for n, edition in enumerate(history[:-1], 1)}):
        raise HTTPException(404, f"No regrade has changed the grades of {summary.batch}.")
    if (chosen := request.query_params.get("before") or str(len(earlier))) not in earlier:
        raise UserError(f"There are no grades {chosen[:20]!r}. Give 1 to {len(earlier)}.")
    change = cache.before_and_after(summary.batch, earlier[chosen], history[-1])
    return render(request, "regrades.html", summary=summary, change=change, editions=history[:-1])


def batch_file(cache: TableCache, request: Request) -> Response:
    name, batch = request.path_params["file"], request.path_params["batch"]
    if name not in FILES:
        raise HTTPException(404, f"A batch has no such file. {suggest(name, FILES)}")
    # Read afresh, so that the cache does not keep every finding of a large batch.
    results = Results(cache.store, _results(cache, batch).plan)
    return download(FILES[name](results), f"{batch}-{name}")


def gallery(cache: TableCache, request: Request) -> Response:
    theme = "dark" if request.query_params.get("theme") == "dark" else "light"
    return _of_chosen_batch(cache, request, "gallery.html", theme=theme)


def fixes(cache: TableCache, request: Request) -> Response:
    return _of_chosen_batch(cache, request, "fixes.html")


def _of_chosen_batch(cache: TableCache, request: Request, page: str, **more: object) -> Response:
    name = request.query_params.get("batch")
    if not name:
        if (summary := featured(cache)) is None:
            return _nothing_yet(cache, request)
        name = summary.batch
    names = cache.store.batches()[::-1]
    return render(request, page, 200, results=_results(cache, name), batches=names, **more)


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
