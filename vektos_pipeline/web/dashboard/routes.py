"""The dashboard's addresses."""

from contextlib import suppress
from functools import partial

from starlette.routing import BaseRoute, Route

from vektos_pipeline.errors import VektosError
from vektos_pipeline.scoring.intervals import t_quantile
from vektos_pipeline.web.dashboard import batch_pages, job_pages, run_list, run_pages
from vektos_pipeline.web.dashboard.audit_page import AuditPage
from vektos_pipeline.web.dashboard.listing import load_lexers
from vektos_pipeline.web.dashboard.table_cache import TableCache

_PAGES = {
    "/": batch_pages.overview,
    "/batches": batch_pages.batches,
    "/batches/{batch}": batch_pages.batch,
    "/batches/{batch}/regrades": batch_pages.regrades,
    "/batches/{batch}/{file}": batch_pages.batch_file,
    "/fixes": batch_pages.fixes,
    "/gallery": batch_pages.gallery,
    "/improve": job_pages.jobs,
    "/improve/{job}": job_pages.job,
    "/improve/{job}/file": job_pages.best_file,
    "/runs": run_list.runs,
    "/runs.csv": run_list.runs_csv,
    "/runs/side-by-side": run_pages.side_by_side,
    "/runs/{run}": run_pages.run,
    "/runs/{run}/file": run_pages.run_file,
    "/runs/{run}/transcript": run_pages.transcript,
    "/runs/{run}/{theme}.png": run_pages.screenshot,
}


def routes(cache: TableCache) -> list[BaseRoute]:
    audit = AuditPage(cache.project.config)
    return [
        *(Route(path, partial(page, cache)) for path, page in _PAGES.items()),
        Route("/audit", audit.show),
        Route("/audit", audit.renew, methods=["POST"]),
    ]


def warm(cache: TableCache) -> None:
    """Reads what most pages need, so that the first visitor waits no longer than the next."""
    load_lexers()
    t_quantile(1)  # Imports SciPy, which the verdict on earlier grades needs.
    # A damaged store is explained by the page that meets the damage.
    with suppress(VektosError):
        names = cache.store.batches()
        cache.runs(names)
        for name in names:
            cache.summary(name)
        for name in names[-batch_pages.BATCHES_A_PAGE :]:
            cache.created_at(name)
