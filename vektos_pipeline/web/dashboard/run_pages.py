"""One run, two side by side, and a run's files and screenshots."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from vektos_pipeline.errors import UserError
from vektos_pipeline.rows.runs import file_bytes
from vektos_pipeline.store.tables.runs import GENERATED_CODE
from vektos_pipeline.web.dashboard.run_view import RunView
from vektos_pipeline.web.dashboard.table_cache import TableCache
from vektos_pipeline.web.templating import download, render


def run(cache: TableCache, request: Request) -> Response:
    return render(request, "run.html", view=RunView.find(cache, request.path_params["run"]))


def side_by_side(cache: TableCache, request: Request) -> Response:
    chosen = request.query_params.getlist("run")
    if len(chosen) != 2:
        raise UserError(f"Tick two runs to see them side by side, not {len(chosen)}.")
    return render(request, "side_by_side.html", views=[RunView.find(cache, r) for r in chosen])


def screenshot(cache: TableCache, request: Request) -> Response:
    view = RunView.find(cache, request.path_params["run"])
    blobs = cache.results(view.scores["batch"]).screenshots.get(view.scores["run_id"], {})
    if not (sha := blobs.get(request.path_params["theme"])):
        raise HTTPException(404, "This run has no such screenshot.")
    return Response(cache.store.blob(sha), media_type="image/png")


def run_file(cache: TableCache, request: Request) -> Response:
    view, path = RunView.find(cache, request.path_params["run"]), request.query_params.get("path")
    for file in view.rows(GENERATED_CODE):
        if file["path"] == path:
            return download(file_bytes(file), file["path"].rpartition("/")[2])
    raise HTTPException(404, "This run has no such file.")


def transcript(cache: TableCache, request: Request) -> Response:
    events = RunView.find(cache, request.path_params["run"]).transcript
    text = "".join(f"[{e.kind}{f' {e.tool}' if e.tool else ''}]\n{e.text}\n\n" for e in events)
    return download(text.encode(errors="replace"), "transcript.txt")
