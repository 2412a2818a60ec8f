"""How runs and workers are doing. Every figure comes from counters, so this is always quick."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

import orjson
from sqlalchemy import Connection, Row, exists, func, select

from platebank.core.errors import UsageError
from platebank.core.paths import printable
from platebank.store.fleet import is_live
from platebank.store.runs import LEASE_MS, is_open
from platebank.store.schema import configurations, daily_counts, runs, workers
from platebank.store.sql import Now


@dataclass(frozen=True)
class RunStatus:
    """A run's progress. A file may hold several images, so the two are counted apart.

    `state` is `running`; `waiting` for a worker; `stopped`, until the same command resumes it;
    or, once it is over, `complete`, `incomplete` (a folder could not be listed) or `cancelled`.
    """

    id: int
    kind: str
    state: str
    sources: list[str]
    queue: str | None
    settings: dict[str, Any]
    provenance: dict[str, Any]
    fingerprint: str
    detector_version: str
    started_at: datetime
    finished_at: datetime | None
    #: Whether the listing is complete. Until it is, the counts of files still grow.
    listed: bool
    files_found: int
    #: Files without an image extension.
    files_skipped: int
    folders_unreadable: int
    files_unchanged: int
    files_queued: int
    files_done: int
    files_owed: int
    images_stored: int
    images_failed: int
    failures: dict[str, int]
    plates_found: int
    #: Files a second: lately while running, and overall once finished.
    rate: float | None
    seconds_left: float | None


@dataclass(frozen=True)
class WorkerStatus:
    id: int
    name: str
    jobs: int
    #: Null for a local scan's pool. A worker refuses the runs of any other queue.
    queue: str | None
    problem: str | None


@dataclass(frozen=True)
class Totals:
    """Over the latest result of every image."""

    images: int
    failed: int
    plates: int


@dataclass(frozen=True)
class Overview:
    runs: list[RunStatus]
    workers: list[WorkerStatus]
    files_owed: int
    totals: Totals


_RECENT_RUNS = 3
_RUNS = select(
    runs,
    *configurations.c["settings", "provenance", "fingerprint", "detector_version"],
    exists().where(is_live, workers.c.queue == runs.c.queue).label("served"),
    Now().label("now"),
).join(configurations)


def run_statuses(
    connection: Connection,
    limit: int | None = None,
    before: int | None = None,
    run_id: int | None = None,
    unfinished: bool = False,
) -> list[RunStatus]:
    """Newest first. `before` is a run's id."""
    query = _RUNS.order_by(runs.c.id.desc()).limit(limit)
    if before is not None:
        query = query.where(runs.c.id < before)
    if run_id is not None:
        query = query.where(runs.c.id == run_id)
    if unfinished:
        query = query.where(is_open)
    return [_run_status(row) for row in connection.execute(query)]


def require_run(connection: Connection, run_id: int) -> RunStatus:
    found = run_statuses(connection, run_id=run_id) if 0 < run_id < 2**31 else []
    if not found:
        raise UsageError(f"there is no run {run_id}; `platebank status` lists the runs")
    return found[0]


def overview(connection: Connection, run_id: int | None = None) -> Overview:
    """With this run, or else with the last few and all that are unfinished."""
    if run_id is None:
        shown = run_statuses(connection, _RECENT_RUNS)
        shown += run_statuses(connection, before=shown[-1].id, unfinished=True) if shown else []
    else:
        shown = [require_run(connection, run_id)]
    return Overview(shown, live_workers(connection), files_owed(connection), totals(connection))


def live_workers(connection: Connection) -> list[WorkerStatus]:
    query = select(*workers.c["id", "name", "jobs", "queue", "problem"]).where(is_live)
    return [WorkerStatus(*row) for row in connection.execute(query.order_by(workers.c.id))]


def files_owed(connection: Connection) -> int:
    owed = select(func.sum(runs.c.files_queued - runs.c.files_done)).where(is_open)
    return int(connection.scalar(owed) or 0)


def totals(connection: Connection) -> Totals:
    sums = select(*map(func.sum, daily_counts.c["images", "failed", "plates"]))
    return Totals(*(int(total or 0) for total in connection.execute(sums).one()))


def source_name(uri: str) -> str:
    """One of `RunStatus.sources` as its user would write it."""
    location = uri if uri.startswith("s3:") else uri.partition("://")[2]
    return printable(unquote(location, errors="surrogateescape")) or "listed files"


def _run_status(run: Row[Any]) -> RunStatus:
    state = _state(run)
    owed = 0 if run.finished_at else run.files_queued - run.files_done
    rate = None
    if run.finished_at:
        rate = 1000 * run.files_done / max(run.finished_at - run.started_at, 1)
    elif state == "running" and run.now - run.sampled_at < LEASE_MS:
        rate = run.rate
    failures = orjson.loads(run.failures)
    return RunStatus(
        id=run.id,
        kind=run.kind,
        state=state,
        sources=orjson.loads(run.sources),
        queue=run.queue,
        settings=orjson.loads(run.settings),
        provenance=orjson.loads(run.provenance),
        fingerprint=run.fingerprint,
        detector_version=run.detector_version,
        started_at=datetime.fromtimestamp(run.started_at / 1000, UTC),
        finished_at=run.finished_at and datetime.fromtimestamp(run.finished_at / 1000, UTC),
        listed=run.listed_at is not None,
        files_found=run.files_found,
        files_skipped=run.files_skipped,
        folders_unreadable=run.folders_unreadable,
        files_unchanged=max(run.files_found - run.files_queued, 0),
        files_queued=run.files_queued,
        files_done=run.files_done,
        files_owed=owed,
        images_stored=run.images_stored,
        images_failed=sum(failures.values()),
        failures=failures,
        plates_found=run.plates_found,
        rate=rate and round(rate, 2),
        seconds_left=round(owed / rate, 1) if rate and owed and run.listed_at else None,
    )


def _state(run: Row[Any]) -> str:
    if run.cancelled_at:
        return "cancelled"
    if run.finished_at:
        return "incomplete" if run.folders_unreadable else "complete"
    attended = run.attended_until > run.now
    if run.queue is None:
        return "running" if attended else "stopped"
    listing = (run.listing_expires_at or 0) > run.now or (run.listing_expires_at and run.relistable)
    if run.files_done == run.files_queued and not listing and not attended:
        return "stopped"
    return "running" if run.served else "waiting"
