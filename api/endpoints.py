"""The JSON API. Each docstring is its operation's description in OpenAPI."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from platebank.api import bodies, parameters
from platebank.api.bodies import Problem, detection_body, image_body
from platebank.api.context import Context, Here, chosen_result
from platebank.store import statistics
from platebank.store.export import export as export_history
from platebank.store.filters import Format
from platebank.store.history import History
from platebank.store.status import RunStatus

Responses = dict[int | str, dict[str, Any]]

_BINARY = {"schema": {"type": "string", "format": "binary"}}
_MISSING: Responses = {404: {"model": Problem, "description": "Nothing has this id."}}
_PICTURE: Responses = {
    200: {"content": {"image/jpeg": _BINARY}, "description": "A JPEG."},
    **_MISSING,
    410: {"model": Problem, "description": "The file has gone, changed or cannot be reached."},
}
_DOWNLOADS = {
    Format.JSONL: ("application/x-ndjson", "platebank.jsonl"),
    Format.CSV: ("text/csv", "platebank.csv"),
    Format.COCO: ("application/json", "platebank.coco.json"),
    Format.PARQUET: ("application/vnd.apache.parquet", "platebank.parquet"),
}

router = APIRouter(
    prefix="/v1",
    responses={
        401: {"model": Problem, "description": "The server has a token, and it was not given."},
        422: {"model": Problem, "description": "A parameter cannot be used."},
        503: {"model": Problem, "description": "The database is down, or the query ran too long."},
    },
)


def json_response(body: object, status_code: int = 200) -> Response:
    return Response(orjson.dumps(body), status_code, media_type="application/json")


def _page(here: Context, items: object, **onwards: object) -> Response:
    more = None not in onwards.values()
    following = str(here.request.url.include_query_params(**onwards)) if more else None
    return json_response({"items": items, "next": following})


@router.get("/detections", response_model=bodies.DetectionPage)
def list_detections(here: Here, query: Annotated[parameters.DetectionQuery, Query()]) -> Response:
    """Plates, most recently stored first.

    With a time range they come by capture time, newest first; otherwise, with a path, by path.
    """
    page = here.history.detections(query.filters(), query.limit, query.cursor)
    root = str(here.request.base_url)
    return _page(here, [detection_body(item, root) for item in page.items], cursor=page.next)


@router.get("/detections/{id}", response_model=bodies.DetectionItem, responses=_MISSING)
def get_detection(here: Here, id: int) -> Response:
    """One plate."""
    return json_response(detection_body(here.history.detection(id), str(here.request.base_url)))


@router.get("/detections/{id}/crop", response_class=Response, responses=_PICTURE)
def get_crop(here: Here, id: int) -> Response:
    """A picture of one plate, turned level."""
    return Response(here.pictures.crop(here.history.detection(id)), media_type="image/jpeg")


@router.get("/images", response_model=bodies.ImagePage)
def list_images(here: Here, query: Annotated[parameters.ImageQuery, Query()]) -> Response:
    """Images with their plates and stage timings, in the same order as detections."""
    page = here.history.images(query.filters(), query.limit, query.cursor)
    root = str(here.request.base_url)
    return _page(here, [image_body(item, root) for item in page.items], cursor=page.next)


@router.get("/images/{id}", response_model=bodies.ImageHistory, responses=_MISSING)
def get_image(here: Here, id: int) -> Response:
    """An image's latest result, and every earlier one."""
    root = str(here.request.base_url)
    latest, *others = (image_body(image, root) for image in here.history.image(id))
    return json_response({**latest, "history": others})


@router.get("/images/{id}/annotated", response_class=Response, responses=_PICTURE)
def get_annotated_image(
    here: Here, id: int, query: Annotated[parameters.PictureQuery, Query()]
) -> Response:
    """The image with its plates outlined."""
    image = chosen_result(here.history.image(id), query.result)
    return Response(here.pictures.annotated(image, query.size), media_type="image/jpeg")


@router.get("/runs", response_model=bodies.RunPage)
def list_runs(here: Here, query: Annotated[parameters.RunQuery, Query()]) -> Response:
    """Runs with their settings, progress and failures, newest first."""
    runs, before = here.runs(query.limit, query.before)
    return _page(here, runs, before=before)


@router.get("/runs/{id}", response_model=RunStatus, responses=_MISSING)
def get_run(here: Here, id: int) -> Response:
    """One run."""
    return json_response(here.run(id))


@router.get("/timings", response_model=bodies.Timings)
def get_timings(here: Here, query: Annotated[parameters.TimingQuery, Query()]) -> Response:
    """The mean, p50, p95 and p99 of each stage's time, to within 4%."""
    with here.read() as connection:
        groups = statistics.stage_timings(connection, query.by, query.run, query.kind, query.worker)
    return json_response({"items": groups})


@router.get("/counts", response_model=bodies.Counts)
def get_counts(here: Here, query: Annotated[parameters.CountQuery, Query()]) -> Response:
    """Images, failures and plates by capture date, over each image's latest result.

    Dates here are UTC days, and a range is widened to whole ones. Images with no capture time
    have a null `start`.
    """
    with here.read() as connection:
        return json_response(
            {"items": statistics.counts(connection, query.filters(), query.period)}
        )


@router.get(
    "/export",
    response_class=Response,
    responses={200: {"content": {media: {} for media, _ in _DOWNLOADS.values()}}},
)
def export(here: Here, query: Annotated[parameters.ExportQuery, Query()]) -> Response:
    """Everything that matches, as one streamed file."""
    media_type, name = _DOWNLOADS[query.format]
    # With no deadline: once the headers are sent, stopping would leave a file that is cut short.
    pieces = export_history(History(here.history.database), query.format, query.filters())
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(pieces, media_type=media_type, headers=disposition)
