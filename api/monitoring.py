"""Health, readiness, Prometheus metrics, and an access log that holds nothing a caller typed."""

import logging
import time
from collections.abc import Iterator

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from platebank.api.bodies import Health, Problem
from platebank.api.context import Here
from platebank.api.endpoints import json_response
from platebank.core.errors import PlatebankError
from platebank.store import revisions, statistics, status
from platebank.store.database import Database

#: These say only whether the server works, so that probes need no token.
PROBES = ("/healthz", "/readyz")

log = logging.getLogger("platebank.api")
router = APIRouter()


@router.get("/healthz", response_model=Health)
async def health() -> Response:
    """Whether the server is running. It needs no token."""
    return json_response({"status": "ok"})


@router.get("/readyz", response_model=Health, responses={503: {"model": Problem}})
def readiness(here: Here) -> Response:
    """Whether the database answers, with a schema that this version knows. It needs no token."""
    try:
        with here.read() as connection:
            revisions.require_newest(revisions.current(connection), str(here.history.database))
    except PlatebankError as error:
        log.warning("not ready: %s", error)
        return json_response({"error": "the database cannot be used"}, 503)
    return json_response({"status": "ok"})


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics(here: Here) -> Response:
    """Work owed, totals, stage timings and request times, for Prometheus."""
    registry = here.request.app.state.metrics
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class BankMetrics(Collector):
    """Read from the database at each scrape, so they cover every worker."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[Metric]:
        with self._database.read() as connection:
            totals = status.totals(connection)
            gauges = {
                "files_owed": ("Files queued and not yet done.", status.files_owed(connection)),
                "workers": ("Workers that are alive.", len(status.live_workers(connection))),
                "images": ("Images that have a result.", totals.images),
                "images_failed": ("Images whose latest result is a failure.", totals.failed),
                "plates": ("Plates in the latest results.", totals.plates),
            }
            timings = statistics.stage_timings(connection)
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"platebank_{name}", meaning, value)

        name = "platebank_stage_seconds"
        summary = Metric(name, "Time for one image in each stage of the detector.", "summary")
        for stage in (stage for group in timings for stage in group.stages):
            label = {"stage": stage.stage}
            summary.add_sample(f"{name}_count", label, stage.images)
            summary.add_sample(f"{name}_sum", label, stage.sum_ms / 1000)
            quantiles = {"0.5": stage.p50_ms, "0.95": stage.p95_ms, "0.99": stage.p99_ms}
            for quantile, milliseconds in quantiles.items():
                summary.add_sample(name, {**label, "quantile": quantile}, milliseconds / 1000)
        yield summary


class Observer:
    """Times and logs each request under its route's pattern.

    Never under its URL: queries hold plate numbers, and so may a mistyped path.
    """

    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        self._seconds = Histogram(
            "platebank_http_request_seconds",
            "Time to answer a request.",
            ["route", "status"],
            registry=registry,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, code = time.perf_counter(), 500

        async def noting_status(message: Message) -> None:
            nonlocal code
            code = message.get("status", code)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            if scope["type"] == "http" and scope["path"] not in PROBES:
                seconds = time.perf_counter() - started
                route = getattr(scope.get("route"), "path", "-")
                self._seconds.labels(route, code).observe(seconds)
                client = (scope.get("client") or "-")[0]
                log.info("%s %s %d %.1f ms", client, route, code, seconds * 1000)
