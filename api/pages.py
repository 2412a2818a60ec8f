"""The web pages. They are rendered here, and work without JavaScript."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse
from pydantic import ValidationError

from platebank.api import parameters
from platebank.api.context import Context, Here, chosen_result
from platebank.api.problems import parameter_error
from platebank.api.rendering import link, render
from platebank.store import statistics, status
from platebank.store.filters import Filters, Outcome, ParameterError
from platebank.store.history import Page
from platebank.store.statistics import Count, Period

#: Fills whole rows of two, three, four or six.
_PAGE_SIZE = 48
_FAILURES_SHOWN = 20
_MOST_BARS = 120

router = APIRouter(include_in_schema=False)


@router.get("/")
def search(here: Here) -> Response:
    return _listing(here, "search.html", parameters.DetectionQuery, here.history.detections)


@router.get("/images")
def images(here: Here) -> Response:
    return _listing(here, "images.html", parameters.ImageQuery, here.history.images)


@router.get("/images/{id}")
def image(here: Here, id: int, result: int | None = None) -> Response:
    results = here.history.image(id)
    return _show(here, "image.html", image=chosen_result(results, result), results=results)


@router.get("/runs")
def runs(here: Here, query: Annotated[parameters.RunQuery, Query()]) -> Response:
    shown, before = here.runs(query.limit, query.before)
    with here.read() as connection:
        workers = status.live_workers(connection)
    return _show(here, "runs.html", runs=shown, before=before, workers=workers)


@router.get("/runs/{id}")
def run(here: Here, id: int) -> Response:
    shown = here.run(id)
    failed = Filters(run=id, outcome=Outcome.FAILED)
    failures = here.history.images(failed, _FAILURES_SHOWN) if shown.failures else Page([], None)
    with here.read() as connection:
        timings = statistics.stage_timings(connection, run=id)
    return _show(here, "run.html", run=shown, failures=failures, timings=timings)


@router.get("/statistics")
def charts(here: Here, query: Annotated[parameters.TimingQuery, Query()]) -> Response:
    with here.read() as connection:
        timings = statistics.stage_timings(
            connection, query.by, query.run, query.kind, query.worker
        )
        days = statistics.counts(connection, Filters())
    period, bars = _bars([count for count in days if count.start])
    totals = {
        name: sum(getattr(day, name) for day in days) for name in ("images", "plates", "failed")
    }
    undated = sum(count.images for count in days if not count.start)
    values = {"period": period, "bars": bars, "totals": totals, "undated": undated}
    return _show(here, "statistics.html", timings=timings, query=query, **values)


@router.get("/docs")
def reference(here: Here) -> Response:
    return render(here.request, "reference.html", api=here.request.app.openapi())


def _show(here: Context, template: str, /, **values: Any) -> Response:
    return render(here.request, template, zone=here.history.timezone(), **values)


def _listing(
    here: Context,
    template: str,
    model: type[parameters.DetectionQuery | parameters.ImageQuery],
    fetch: Callable[[Filters, int, str | None], Page[Any]],
) -> Response:
    """A form and its results. A bad value is reported beside the form, which keeps what it had."""
    request = here.request
    given = {name: value for name, value in request.query_params.items() if value}
    if len(given) < len(request.query_params):  # A form sends its blank fields too.
        return RedirectResponse(link(request.url.path, **given), 303)

    page, problem, zone = Page[Any]([], None), None, here.history.timezone()
    only_replaced = False
    try:
        query = model.model_validate({"limit": _PAGE_SIZE, **given})
        filters = query.filters()
        page = fetch(filters, query.limit, query.cursor)
        if not (page.items or query.all_results or query.cursor):
            only_replaced = bool(fetch(replace(filters, all_results=True), 1, None).items)
        zone = ZoneInfo(query.timezone) if query.timezone else zone
    except ValidationError as error:
        problem = parameter_error(error)
    except ParameterError as error:
        problem = error
    with here.read() as connection:
        cameras = statistics.cameras(connection)
        has_runs = bool(page.items or status.run_statuses(connection, 1))
    values = {"page": page, "problem": problem, "cameras": cameras, "has_runs": has_runs}
    values["only_replaced"] = only_replaced
    return render(request, template, 422 if problem else 200, zone=zone, **values)


def _bars(days: list[Count]) -> tuple[Period, list[tuple[int, Count]]]:
    """Totals for the shortest period that fits the chart, each with its place on the time axis."""
    place: dict[Period, Callable[[date], int]] = {
        Period.DAY: date.toordinal,
        Period.MONTH: lambda start: start.year * 12 + start.month,
        Period.YEAR: lambda start: start.year,
    }
    for period, number in place.items():
        bars = [(number(c.start), c) for c in statistics.total_by(period, days) if c.start]
        if not bars or bars[-1][0] - bars[0][0] < _MOST_BARS:
            break
    return period, [(position - bars[0][0], count) for position, count in bars]
