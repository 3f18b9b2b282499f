"""The jobs of `vektos improve`: their list, and one with its rounds, diff and proof."""

from pathlib import PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from vektos_pipeline.improve.records import Job
from vektos_pipeline.text import suggest
from vektos_pipeline.web.dashboard.paging import Page
from vektos_pipeline.web.dashboard.table_cache import TableCache
from vektos_pipeline.web.templating import download, render

JOBS_A_PAGE = 20


def jobs(cache: TableCache, request: Request) -> Response:
    names = Job.names(cache.store)[::-1]
    page = Page.of(request, JOBS_A_PAGE, len(names))
    shown = [Job.open(cache.store, name) for name in names[page.start : page.stop]]
    return render(request, "jobs.html", jobs=shown, page=page)


def job(cache: TableCache, request: Request) -> Response:
    found = _job(cache, request)
    graded = [name for name in found.batches if cache.summary(name)]
    proof = cache.results(found.plan.proof) if found.plan.proof in graded else None
    return render(request, "job.html", job=found, graded=graded, proof=proof)


def best_file(cache: TableCache, request: Request) -> Response:
    found = _job(cache, request)
    return download(found.best.text.encode(errors="replace"), PurePosixPath(found.plan.file).name)


def _job(cache: TableCache, request: Request) -> Job:
    name = request.path_params["job"]
    if found := Job.find(cache.store, name):
        return found
    raise HTTPException(404, f"There is no job {name!r}. {suggest(name, Job.names(cache.store))}")
